// A course seen from above, with north at the top.
import type { Point } from '../../sim/core/math.ts';
import { vector, type Vector } from '../../sim/core/space/vector.ts';
import { toWorld, type Piece } from '../../sim/marble/pieces.ts';
import type { Roll } from '../../sim/marble/roll.ts';
import { box, circle, multiples, point, polygon, type Colour, type Shape, type Window } from '../shapes.ts';
import { drawMarble } from './ball.ts';

export const fromAbove = ({ x, z }: Vector): Point => point(x, -z);

export const drawLavaFromAbove = ({ left, right, bottom, top }: Window): Shape[] => [
  box(left, bottom, right, top, { fill: 'lava' }),
  ...multiples(left, right, 2.3).flatMap((x) =>
    multiples(bottom, top, 2.1).map((y) =>
      circle(point(x + Math.sin(7 * y + x), y + Math.sin(5 * x)), 0.3 + 0.15 * Math.sin(x * y), {
        fill: 'ember',
        alpha: 0.5,
      }),
    ),
  ),
];

export function drawPieceFromAbove(piece: Piece, time: number): Shape[] {
  const { half, gadget, motion } = piece;
  const patch = (west: number, east: number, north: number, south: number): Point[] =>
    [vector(west, 0, north), vector(east, 0, north), vector(east, 0, south), vector(west, 0, south)].map(
      (corner) => fromAbove(toWorld(piece, time, corner)),
    );
  const whole = patch(-half.x, half.x, -half.z, half.z);
  const stripes = multiples(-half.x, half.x - 0.5, 1).map((x) =>
    polygon(patch(x, x + 0.5, -half.z, half.z), { fill: 'snow', alpha: 0.3 }),
  );
  const quarters = [1, -1].map((side) =>
    polygon(patch(0, side * half.x, 0, side * half.z), { fill: 'stone-deep' }),
  );
  return [
    polygon(whole, { fill: 'stone' }),
    ...(gadget ? [polygon(whole, { fill: 'purple', alpha: 0.8 }), ...stripes] : []),
    ...(motion ? [...quarters, polygon(whole, { stroke: 'teal', width: 3 })] : []),
  ];
}

export function drawRollFromAbove(
  { marble: { position, radius, axes }, sunkAt }: Roll,
  colour?: Colour,
): Shape[] {
  const place = fromAbove(position);
  if (sunkAt !== undefined) return [circle(place, radius, { stroke: 'ember', width: 3 })];
  return [
    circle(point(place.x + 0.08, place.y - 0.1), radius, { fill: 'coal', alpha: 0.2 }),
    ...drawMarble(place, radius, Math.atan2(axes[0].y, axes[0].x), colour),
  ];
}
