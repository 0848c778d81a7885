// Figures in which the marble runs inside a game loop of its own, on a display of any frame rate.
import { at } from '../../sim/core/at.ts';
import type { Values } from '../../sim/core/params.ts';
import { vector } from '../../sim/core/space/vector.ts';
import { MARBLE_PARAMS } from '../../sim/marble/params.ts';
import { deck, piston } from '../../sim/marble/pieces.ts';
import type { Roll, Setup } from '../../sim/marble/roll.ts';
import { displaying, type Display, type Displayed } from '../../sim/marble/timing/fixed-step.ts';
import type { Demo, Panel } from '../kit/demo.ts';
import { memo } from '../kit/memo.ts';
import type { Key, Staged } from './demo.ts';
import { courseOf } from './places.ts';
import { FRAME_RATE } from './shove.ts';
import { sidePanels, type SideView } from './side-view.ts';

export type DisplayKey = Key<'frameRate'>;
type Whole = Demo<DisplayKey, Displayed>;

export const LAUNCH_PAD = courseOf([deck([-20, 2.5]), piston(deck([2.5, 4])), deck([4, 4000])]);

export interface DisplayDemo extends Omit<Whole, 'params' | 'variants' | 'blend' | 'panels' | 'playable'> {
  frameRate: number;
  lanes: (Pick<Staged, 'caption' | 'verdict'> &
    Omit<Display, 'frameRate'> &
    Pick<Whole['variants'][number], 'fault'>)[];
  setup: Omit<Setup, 'tuning'>;
  view: SideView<'frameRate'>;
  plots?: Panel<DisplayKey, Displayed>[];
}

export const ROLLING_IN = { course: LAUNCH_PAD, velocity: vector(4, 0, 0) };

export function displayDemo({ frameRate, lanes, setup, view, plots = [], ...demo }: DisplayDemo): Whole {
  const setupOf = memo((tuning: Values<DisplayKey>) => ({ ...setup, tuning }));
  const clock = (roll: Roll): number => (roll as Displayed).steps;
  return {
    playable: false,
    params: {
      ...MARBLE_PARAMS,
      rollingDrag: { ...MARBLE_PARAMS.rollingDrag, default: 0 },
      frameRate: { ...FRAME_RATE, default: frameRate },
    },
    variants: lanes.map(({ fault }, index) => ({
      simulation: (values) =>
        displaying(setupOf(values), { ...at(lanes, index), frameRate: values.frameRate }),
      fault,
    })),
    // The simulated display holds each frame until its next.
    blend: (from) => from,
    panels: [
      ...sidePanels(
        { ...view, clock },
        lanes.map(({ caption, verdict }) => ({ caption, verdict, setupOf })),
      ),
      ...plots,
    ],
    ...demo,
  };
}
