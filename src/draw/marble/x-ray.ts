// The respawn list in 3D.
import { along, UP, type Vector } from '../../sim/core/space/vector.ts';
import { RADIUS } from '../../sim/marble/pieces.ts';
import { footprint, isFirm, type Scene } from '../../sim/marble/respawn.ts';
import type { Roll } from '../../sim/marble/roll.ts';
import { dot, DOTTED, type Shape } from '../shapes.ts';
import type { Lens } from '../space/camera.ts';
import { pathIn } from '../space/marks.ts';
import { drawCross } from './side.ts';

const onFloor = (point: Vector): Vector => along(point, UP, -RADIUS);

/** The saved points in order, with a cross on each that the last search turned down. */
export function drawList(lens: Lens, { points, search }: Roll): Shape[] {
  return [
    pathIn(lens, points.map(onFloor), { stroke: 'green', width: 2, dash: DOTTED }),
    ...points.flatMap((point) => {
      const place = lens.project(onFloor(point));
      if (search?.refused.includes(point)) return drawCross(place, 0.2 * lens.scaleAt(point), 'red');
      return dot(place, point === search?.place ? 7 : 5, { fill: 'green', stroke: 'page', width: 1.5 });
    }),
  ];
}

/** The five probes that decide whether a point has room. */
export const drawProbes = (lens: Lens, point: Vector, scene: Scene): Shape[] =>
  footprint(point, scene.tuning.margin)
    .slice(1)
    .flatMap((foot) => {
      const colour = isFirm(foot, scene) ? 'green' : 'red';
      return [
        pathIn(lens, [foot, onFloor(foot)], { stroke: 'page', width: 4.5 }),
        pathIn(lens, [foot, onFloor(foot)], { stroke: colour, width: 2 }),
        dot(lens.project(onFloor(foot)), 2.5, { fill: colour }),
      ];
    });
