import {
  drawLavaFromAbove,
  drawPieceFromAbove,
  drawRollFromAbove,
  fromAbove,
} from '../../draw/marble/top.ts';
import { DOTTED, line, type Shape, type Window } from '../../draw/shapes.ts';
import { at } from '../../sim/core/at.ts';
import type { Roll } from '../../sim/marble/roll.ts';
import type { Panel, PanelLayout } from '../kit/demo.ts';
import type { Key, Staged } from './demo.ts';

/** Some of the lanes together, seen from above, each with its path so far. */
export function topPanel<Extra extends string>(
  lanes: Staged<Extra>[],
  shown: number[],
  window: Window,
  layout: Omit<PanelLayout, 'size'> = {},
  marks?: (roll: Roll) => Shape[],
): Panel<Key<Extra>, Roll> {
  return {
    layout: { ...layout, size: { aspect: (window.right - window.left) / (window.top - window.bottom) } },
    draw: ({ values, traces }) => ({
      window: () => window,
      still: () => drawLavaFromAbove(window),
      moving: ({ frames, time }) => [
        ...at(lanes, 0)
          .setupOf(values)
          .course.pieces.flatMap((piece) => drawPieceFromAbove(piece, time)),
        ...shown.flatMap((index) => {
          const [{ colour }, roll] = [at(lanes, index), at(frames, index)];
          const path = at(traces, index).filter(({ tick }) => tick <= time && tick % 4 === 0);
          return [
            line(
              path.map(({ marble }) => fromAbove(marble.position)),
              { stroke: 'coal', dash: DOTTED, alpha: 0.6 },
            ),
            ...drawRollFromAbove(roll, colour),
            ...(marks?.(roll) ?? []),
          ];
        }),
      ],
    }),
  };
}
