// What turns a pile of snowballs into a snowman, and what is left of a crushed one.
import { seededRandom, TURN, type Point } from '../sim/core/math.ts';
import type { Pose } from '../sim/snowball/frame.ts';
import { circle, line, point, polygon, type Shape } from './shapes.ts';

type Outline = [u: number, v: number][];

/** Places an outline given in radii on a ball, tipped about the ball's centre. */
function placer({ x, y, radius }: Pose, tilt: number): (outline: Outline) => Point[] {
  const [sin, cos] = [Math.sin(tilt) * radius, Math.cos(tilt) * radius];
  return (outline) => outline.map(([u, v]) => point(x + u * cos - v * sin, y + u * sin + v * cos));
}

const band = (half: number, low: number, high: number): Outline => [
  [-half, low],
  [half, low],
  [half, high],
  [-half, high],
];

/** A top hat and a scarf. `wind` runs from −1 to 1 with the speed; the hat leans and the scarf trails. */
export function drawHatAndScarf(head: Pose, wind: number, time: number): Shape[] {
  const hat = placer(head, 0.1 + wind * 0.22);
  const neck = placer(head, 0);
  const felt = { fill: 'coal', stroke: 'snow-line', width: 1 } as const;
  const tail = Array.from({ length: 6 }, (_, index): Outline[number] => {
    const along = index / 5;
    const flutter = Math.sin(time * 0.4 - index * 1.2) * 0.1 * wind;
    return [0.3 - wind * (0.6 + along * 1.2), -0.72 - along * (0.8 * (1 - Math.abs(wind)) + flutter)];
  });
  const wrap = (drop: number): Outline =>
    [-1, -0.5, 0, 0.5, 1].map((u) => [u * (0.86 - drop / 2), -0.62 - drop + 0.14 * u * u]);
  const [wide, high] = [0.13 * Math.abs(wind), 0.14 * (1 - Math.abs(wind))];
  const edge = (side: number): Outline =>
    tail.map(([u, v]) => [u + side * high, v + side * wide * Math.sign(-wind)]);
  return [
    polygon(hat(band(0.46, 0.85, 1.62)), felt),
    polygon(hat(band(0.46, 0.95, 1.14)), { fill: 'red' }),
    polygon(hat(band(0.78, 0.8, 0.95)), felt),
    polygon(neck([...edge(1), ...edge(-1).reverse()]), { fill: 'red' }),
    polygon(neck([...wrap(0), ...wrap(0.3).reverse()]), { fill: 'red', stroke: 'red', width: 1.5 }),
  ];
}

/** Twigs for the ball under the head. They go behind it. */
export function drawArms(chest: Pose, wind: number): Shape[] {
  const on = placer(chest, wind * 0.25);
  const twig = { stroke: 'gold', width: 2.5 } as const;
  return [-1, 1].flatMap((side) => [
    line(
      on([
        [side * 0.9, 0.2],
        [side * 1.4, 0.42],
        [side * 1.68, 0.72],
      ]),
      twig,
    ),
    line(
      on([
        [side * 1.4, 0.42],
        [side * 1.72, 0.42],
      ]),
      twig,
    ),
  ]);
}

export const drawButtons = ({ x, y, radius }: Pose, turn: number): Shape[] =>
  [0.36, 0, -0.36].map((v) =>
    circle(point(x + turn * 0.25 * radius, y + v * radius), 0.035 + radius * 0.04, { fill: 'coal' }),
  );

const LUMPS = 16;

/** A ball flying apart. `age` runs from 0 to 1, and the same seed gives the same lumps. */
export function drawBurst({ x, y, radius }: Pose, age: number, seed: number): Shape[] {
  const random = seededRandom(seed);
  return Array.from({ length: LUMPS }, (_, index) => {
    const angle = ((index + random()) * TURN) / LUMPS;
    const out = radius * 0.6 + (0.8 + 1.6 * random()) * (1 - (1 - age) ** 2);
    const height = Math.sin(angle) * out * 0.6 + 2.4 * age - 3.6 * age * age;
    const size = (0.07 + radius * 0.24 * random()) * (1 - age * age);
    return circle(point(x + Math.cos(angle) * out, y + Math.max(height, size - radius)), size, {
      fill: 'snow',
      stroke: 'snow-line',
      width: 1,
    });
  });
}
