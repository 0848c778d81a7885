import { layer } from '../../draw/arctic.ts';
import { scatter } from '../../draw/scenery.ts';
import { circle, multiples, point, polygon, type Shape, type Window } from '../../draw/shapes.ts';
import { lerp, type Point } from '../../sim/core/math.ts';

/** A low sun, and long ribbons that are cloud by day and the northern lights by night. */
export function drawSky(window: Window): Shape[] {
  const { left, right, bottom, top } = window;
  const height = top - bottom;
  const sun = point(lerp(left, right, 0.8), height * 0.42);
  const drift = left * 0.92;
  const xs = multiples(left - drift - 0.6, right - drift + 0.6, 0.6);
  const ribbon = (level: number, phase: number, depth: number): Shape => {
    const hem = (x: number): number =>
      height * (level + 0.045 * Math.sin(x * 0.42 + phase) + 0.015 * Math.sin(x * 1.1 + 2 * phase));
    const crest = (x: number): number => hem(x) + height * depth * (1.1 + Math.sin(x * 0.3 + 3 * phase));
    const edge = (y: typeof hem): Point[] => xs.map((x) => point(x + drift, y(x)));
    return polygon([...edge(hem), ...edge(crest).reverse()], { fill: 'aurora', alpha: 0.13 });
  };
  return [
    ...[1.15, 0.8].map((radius) => circle(sun, radius, { fill: 'sun', alpha: 0.14 })),
    circle(sun, 0.52, { fill: 'sun' }),
    ...[0.012, 0.03, 0.055].flatMap((depth) => [ribbon(0.48, 0.6, depth), ribbon(0.61, 2.4, depth * 0.7)]),
  ];
}

export function drawSnowfall(window: Window, seconds: number): Shape[] {
  return layer(window, 0.8, 0.7).map(({ id, x }) => {
    const fallen = (scatter(id, 41) + seconds * lerp(0.05, 0.1, scatter(id, 42))) % 1;
    const flake = point(x + 0.25 * Math.sin(seconds + id * 3), window.top * (1 - fallen));
    return circle(flake, lerp(0.02, 0.045, scatter(id, 43)), { fill: 'snow', alpha: 0.85 });
  });
}
