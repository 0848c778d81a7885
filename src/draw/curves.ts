import { at } from '../sim/core/at.ts';
import { lerp, type Point } from '../sim/core/math.ts';
import { point } from './shapes.ts';

export const between = (from: Point, to: Point, share: number): Point =>
  point(lerp(from.x, to.x, share), lerp(from.y, to.y, share));

/** Points from a flat list of x and y. */
export const pairs = (...numbers: number[]): Point[] =>
  numbers.flatMap((x, index) => (index % 2 ? [] : point(x, at(numbers, index + 1))));

/** Rounds a closed outline by cutting off its corners, again and again (Chaikin's method). */
export function rounded(outline: Point[], passes = 2): Point[] {
  if (passes === 0) return outline;
  const cut = outline.flatMap((corner, index) =>
    [0.25, 0.75].map((share) => between(corner, at(outline, (index + 1) % outline.length), share)),
  );
  return rounded(cut, passes - 1);
}

/** Turns points about the origin, and then moves them. */
export function placer({ x, y }: Point, radians: number): (local: Point) => Point {
  const [sin, cos] = [Math.sin(radians), Math.cos(radians)];
  return (local) => point(x + local.x * cos - local.y * sin, y + local.x * sin + local.y * cos);
}
