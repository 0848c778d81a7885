// Saved points and the search through them, in a side view.
import { drawCross, drawOutline } from '../../draw/marble/side.ts';
import { circle, DASHED, dot, segment, type Shape } from '../../draw/shapes.ts';
import { probe } from '../../sim/marble/pieces.ts';
import { SINKING_TICKS, type Roll } from '../../sim/marble/roll.ts';
import type { Shown } from './side-view.ts';

export const drawPoints = (_: unknown, { points, search }: Roll): Shape[] =>
  points.flatMap((point) =>
    search?.refused.includes(point)
      ? drawCross(point, 0.13, 'red')
      : dot(point, 4, { fill: 'green', stroke: 'page', width: 1.5 }),
  );

/** A search takes no time. This shows it slowly, one probe after another, with each platform where it was. */
export function drawSearch({ setup: { course } }: Pick<Shown, 'setup'>, roll: Roll, time: number): Shape[] {
  const { search } = roll;
  if (!search) return drawPoints(undefined, roll);
  const probed = [...search.refused, search.place].slice(
    0,
    1 + Math.floor((3 * (time - search.tick + 1)) / SINKING_TICKS),
  );
  return [
    ...course.pieces.filter(({ motion }) => motion).map((piece) => drawOutline(piece, search.tick, 'teal')),
    ...probed.flatMap((point) => {
      const hit = probe(course.pieces, search.tick, point, point.y - course.lava);
      const stroke = hit ? 'green' : 'red';
      return [
        segment(point.x, point.y, point.x, hit ? point.y - hit.depth : course.lava, {
          stroke,
          dash: hit ? undefined : DASHED,
        }),
        ...(hit ? [circle(point, 0.62, { stroke })] : []),
      ];
    }),
    ...drawPoints(undefined, {
      ...roll,
      search: { ...search, refused: search.refused.slice(0, probed.length) },
    }),
  ];
}
