import { drawBackdrop } from '../../draw/scenery.ts';
import { line, multiples, point, polygon, type Shape, type Window } from '../../draw/shapes.ts';
import { tileAt, type PuzzleMap, type Strip } from '../../sim/snowball/puzzle/map.ts';
import { WATER_DEPTH } from '../../sim/snowball/puzzle/rules.ts';

/** Where each peak stands, and its height, in tiles. */
const PEAKS = [
  [-4, 6],
  [4, 7.5],
  [10, 5.2],
  [17, 8.4],
  [24, 6],
  [31, 7.4],
] as const;

/** Mountains behind the usual hills, which stand on the floor of the start. */
export function drawFarLand(window: Window, floor: number): Shape[] {
  const drift = window.left * 0.75;
  const mountains = PEAKS.flatMap(([place, height]) => {
    const on = (u: number, v: number): ReturnType<typeof point> =>
      point(place + drift + u * height, floor + v * height);
    return [
      polygon([on(-1.2, -0.5), on(0, 1), on(1.2, -0.5)], { fill: 'fir', alpha: 0.4 }),
      polygon([on(0, 1), on(0.2, 0.75), on(0.08, 0.8), on(0.01, 0.71), on(-0.08, 0.8), on(-0.2, 0.75)], {
        fill: 'snow',
        alpha: 0.28,
      }),
    ];
  });
  return [...mountains, ...drawBackdrop(window, floor, 2.6)];
}

/** Deep snow on a strip of rock. */
export function drawDrift({ left, right, y }: Strip): Shape[] {
  const xs = multiples(left, right, 0.125);
  const taper = (x: number): number => Math.sqrt(Math.min((x - left) * 2, (right - x) * 2, 1));
  const top = xs.map((x) => point(x, y + 1 + taper(x) * (0.13 + 0.04 * Math.sin(x * 3.3))));
  const under = xs.map((x) =>
    point(x, y + 1 - taper(x) * (0.36 + 0.08 * Math.sin(x * 4.1) + 0.05 * Math.sin(x * 1.7))),
  );
  return [
    polygon([...top, ...under.reverse()], { fill: 'snow' }),
    line(top, { stroke: 'snow-line', width: 1 }),
  ];
}

/** It goes over the balls, so that a wader is seen to be in it. */
export function drawPool({ left, right, y }: Strip, map: PuzzleMap, time: number): Shape[] {
  const surface = multiples(left, right, 0.25).map((x) =>
    point(x, y + WATER_DEPTH + 0.04 * Math.sin(x * 2.6 + time * 0.05)),
  );
  const bed = multiples(left, right - 1, 1).flatMap((x) => {
    let floor = y;
    while (tileAt(map, x, floor - 1) === '~') floor -= 1;
    return [point(x, floor), point(x + 1, floor)];
  });
  return [
    polygon([...surface, ...bed.reverse()], { fill: 'blue', alpha: 0.45 }),
    line(surface, { stroke: 'blue', width: 1.5 }),
  ];
}
