// Annotations at places in space.
import { length } from '../../sim/core/math.ts';
import { along, turn, type Vector } from '../../sim/core/space/vector.ts';
import { arrow } from '../marks.ts';
import { label, line, polygon, type Colour, type Shape, type Style } from '../shapes.ts';
import type { Lens } from './camera.ts';

export const pathIn = (lens: Lens, points: readonly Vector[], style: Style): Shape =>
  line(points.map(lens.project), style);

export const faceIn = (lens: Lens, points: readonly Vector[], style: Style): Shape =>
  polygon(points.map(lens.project), style);

export function arrowIn(lens: Lens, from: Vector, to: Vector, colour: Colour, head = 0.085): Shape[] {
  const [tail, tip] = [lens.project(from), lens.project(to)];
  return arrow(tail, tip.x - tail.x, tip.y - tail.y, colour, head);
}

/** Text beside a point, so many pixels out on the side that faces away from another. */
export function labelIn(
  lens: Lens,
  place: Vector,
  text: string,
  colour: Colour,
  awayFrom: Vector,
  pixels = 14,
): Shape {
  const [here, there] = [lens.project(place), lens.project(awayFrom)];
  const span = length(here.x - there.x, here.y - there.y);
  const [dx, dy] = span < 1e-6 ? [0, 1] : [(here.x - there.x) / span, (here.y - there.y) / span];
  const anchor = text.length < 3 || Math.abs(dx) < 0.5 ? 'middle' : dx > 0 ? 'start' : 'end';
  return label(here, text, colour, { anchor, dx: Math.round(dx * pixels), dy: Math.round(dy * pixels) });
}

/** The points swept by the tip of `arm` as it turns about an axis through `centre`. */
export function arcOf(centre: Vector, arm: Vector, axis: Vector, degrees: number): Vector[] {
  const parts = Math.max(Math.ceil(Math.abs(degrees) / 8), 1);
  return Array.from({ length: parts + 1 }, (_, part) =>
    along(centre, turn(arm, axis, (degrees * part) / parts), 1),
  );
}

/** A tinted wedge, with its rim and its name. */
export function angleIn(lens: Lens, centre: Vector, arc: Vector[], text: string, colour: Colour): Shape[] {
  const middle = arc[Math.floor((arc.length - 1) / 2)] ?? centre;
  return [
    faceIn(lens, [centre, ...arc], { fill: colour, alpha: 0.2 }),
    pathIn(lens, arc, { stroke: colour, width: 2 }),
    labelIn(
      lens,
      along(middle, along(arc[Math.floor(arc.length / 2)] ?? centre, middle, -1), 0.5),
      text,
      colour,
      centre,
      11,
    ),
  ];
}
