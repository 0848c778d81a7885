// What is infinitely far away. It never moves, so it shows how the player has turned.
import { face, project, type Eye } from '../../draw/gravity/eye.ts';
import { circle, type Colour, type Shape } from '../../draw/shapes.ts';
import { seededRandom, TURN } from '../../sim/core/math.ts';
import {
  add,
  along,
  cross,
  flatten,
  scale,
  unit,
  UP,
  vector,
  type Vector,
} from '../../sim/core/space/vector.ts';

const FAR = 1000;
const random = seededRandom(12);
const STARS = Array.from({ length: 260 }, () => ({
  way: scale(unit(vector(random() - 0.5, random() - 0.5, random() - 0.5)), FAR),
  size: 0.003 + 0.006 * random() ** 3,
}));

/** Points round a direction, from one share of a turn to another. */
function oval(way: Vector, wide: number, high: number, from = 0, to = 1): Vector[] {
  const right = unit(cross(way, along(UP, vector(1, 0, 0), 0.4)));
  const up = unit(flatten(cross(right, way), way));
  return Array.from({ length: 25 }, (_, index) => {
    const angle = TURN * (from + ((to - from) * index) / 24);
    return scale(along(along(way, right, wide * Math.cos(angle)), up, high * Math.sin(angle)), FAR);
  });
}

const PLANET = unit(vector(-0.6, 0.25, -0.75));
const MOON = unit(vector(0.7, -0.3, 0.6));
const ring = (from: number, to: number): Vector[] => [
  ...oval(PLANET, 0.5, 0.11, from, to),
  ...oval(PLANET, 0.37, 0.07, to, from),
];

const WORLDS: [Vector[], Colour, alpha: number][] = [
  [ring(0, 0.5), 'ground', 0.5],
  [oval(PLANET, 0.26, 0.26), 'cloud', 1],
  [ring(0.5, 1), 'ground', 0.5],
  [oval(MOON, 0.12, 0.12), 'cloud', 1],
  [oval(unit(along(MOON, UP, 0.05)), 0.03, 0.03), 'ground', 0.4],
];

export function drawSky(eye: Eye, aspect: number): Shape[] {
  return [
    ...STARS.flatMap(({ way, size }) => {
      const seen = project(eye, add(eye.place, way));
      return seen && Math.abs(seen.x) < aspect && Math.abs(seen.y) < 1
        ? [circle(seen, size, { fill: 'snow-line' })]
        : [];
    }),
    ...WORLDS.flatMap(([outline, fill, alpha]) =>
      face(
        eye,
        outline.map((way) => add(eye.place, way)),
        { fill, alpha },
      ),
    ),
  ];
}
