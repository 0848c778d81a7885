// The cast: a technician in a gravity suit.
import { TURN, type Point } from '../../sim/core/math.ts';
import {
  add,
  along,
  cross,
  distance,
  dot,
  flatten,
  scale,
  subtract,
  unit,
  vector,
  type Vector,
} from '../../sim/core/space/vector.ts';
import { forwardOf, rightOf, rotate, upOf, type Quaternion } from '../../sim/gravity/quaternion.ts';
import { eyePlace } from '../../sim/gravity/suit.ts';
import { circle, polygon, type Colour, type Shape, type Style } from '../shapes.ts';
import { face, project, type Eye } from './eye.ts';

export interface Figure {
  centre: Vector;
  body: Quaternion;
  view: Quaternion;
  /** Metres that a foot is ahead of its hip. */
  stride?: number;
}

const HELMET = 0.33;
const OUTLINE: Style = { stroke: 'snow-line', width: 1 };

export function capsule(eye: Eye, from: Vector, to: Vector, radius: number, style: Style): Shape[] {
  const [start, end] = [project(eye, from), project(eye, to)];
  if (!start || !end) return [];
  const heading = Math.atan2(end.y - start.y, end.x - start.x);
  const parts = radius > 0.2 ? 8 : 4;
  const outline = [end, start].flatMap(({ x, y, scale }, side) =>
    Array.from({ length: parts + 1 }, (_, part): Point => {
      const angle = heading + Math.PI * (side + part / parts - 0.5);
      return { x: x + radius * scale * Math.cos(angle), y: y + radius * scale * Math.sin(angle) };
    }),
  );
  return [polygon(outline, style)];
}

export function globe(eye: Eye, centre: Vector, radius: number, style: Style): Shape[] {
  const seen = project(eye, centre);
  return seen ? [circle(seen, radius * seen.scale, style)] : [];
}

/** A patch of the helmet round a direction. What lies round the back is drawn on the rim. */
function patch(eye: Eye, centre: Vector, toward: Vector, right: Vector, size: Point, style: Style): Shape[] {
  const outward = unit(subtract(eye.place, centre));
  const up = cross(right, toward);
  const rim = Array.from({ length: 16 }, (_, index) => {
    const angle = (index * TURN) / 16;
    return unit(along(along(toward, right, size.x * Math.cos(angle)), up, size.y * Math.sin(angle)));
  });
  if (rim.every((point) => dot(point, outward) < 0)) return [];
  const shown = rim.map((point) => (dot(point, outward) < 0 ? unit(flatten(point, outward)) : point));
  return face(
    eye,
    shown.map((point) => along(centre, point, HELMET * 0.97)),
    style,
  );
}

export function drawHelmet(eye: Eye, centre: Vector, view: Quaternion): Shape[] {
  const [forward, right] = [forwardOf(view), rightOf(view)];
  const glint = unit(add(along(forward, right, 0.45), scale(upOf(view), 0.25)));
  return [
    ...globe(eye, centre, HELMET, { fill: 'snow', ...OUTLINE }),
    ...patch(eye, centre, forward, right, { x: 1.7, y: 0.7 }, { fill: 'coal' }),
    ...patch(eye, centre, glint, right, { x: 0.24, y: 0.13 }, { fill: 'ice' }),
  ];
}

type Part = [place: Vector, shapes: Shape[]];

function bodyParts(eye: Eye, { centre, body, stride = 0 }: Omit<Figure, 'view'>): Part[] {
  const place = (x: number, y: number, z: number): Vector => add(centre, rotate(body, vector(x, y, z)));
  const limb = (from: Vector, to: Vector, radius: number, fill: Colour): Shape[] =>
    capsule(eye, from, to, radius, { fill, ...(fill !== 'carrot' && OUTLINE) });
  return [
    ...[-1, 1].flatMap((side): Part[] => {
      const [step, hand] = [side * stride, place(side * 0.42, -0.26, side * stride * 0.7 - 0.06)];
      return [
        [
          place(side * 0.14, -0.1, 0.01),
          [
            ...limb(place(side * 0.13, -0.35, 0), place(side * 0.15, -0.72, -step), 0.115, 'snow-shade'),
            ...limb(
              place(side * 0.15, -0.79, 0.02 - step),
              place(side * 0.16, -0.79, -0.13 - step),
              0.11,
              'carrot',
            ),
          ],
        ],
        [
          place(side * 0.4, 0, 0),
          [
            ...limb(place(side * 0.28, 0.12, 0), hand, 0.09, 'snow-shade'),
            ...globe(eye, hand, 0.1, { fill: 'carrot' }),
          ],
        ],
      ];
    }),
    [place(0, 0, 0.3), limb(place(0, -0.13, 0.27), place(0, 0.12, 0.27), 0.21, 'carrot')],
    [centre, limb(place(0, -0.2, 0), place(0, 0.05, 0), 0.27, 'snow')],
    [place(0, 0, -0.25), globe(eye, place(0, -0.02, -0.23), 0.075, { fill: 'cornflower' })],
  ];
}

const farFirst = (eye: Eye, parts: Part[]): Shape[] =>
  parts.sort(([a], [b]) => distance(b, eye.place) - distance(a, eye.place)).flatMap(([, shapes]) => shapes);

export const drawBody = (eye: Eye, figure: Omit<Figure, 'view'>): Shape[] =>
  farFirst(eye, bodyParts(eye, figure));

export function drawSuit(eye: Eye, figure: Figure): Shape[] {
  const head = eyePlace(figure.centre, figure.body);
  return farFirst(eye, [...bodyParts(eye, figure), [head, drawHelmet(eye, head, figure.view)]]);
}
