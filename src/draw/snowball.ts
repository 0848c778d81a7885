import { clamp, TURN, type Point } from '../sim/core/math.ts';
import { circle, ellipse, label, line, point, polygon, type Shape } from './shapes.ts';

export interface SnowballLook extends Point {
  radius: number;
  angle: number;
  /** Where it looks, each from −1 to 1. A ball with no gaze has no face. */
  gaze?: Point;
  /** Taller than 1, or flatter. */
  stretch?: number;
  asleep?: boolean;
}

/** Angle, distance from the centre and size, the last two as shares of the radius. */
const FLECKS = [
  [0.3, 0.76, 0.09],
  [0.72, 0.62, 0.05],
  [2.2, 0.78, 0.075],
  [3.5, 0.74, 0.055],
  [4.5, 0.72, 0.1],
] as const;

/** Snow is soft: drawn this much over size, it sits in the ground instead of balancing on it. */
export const RIM = 0.02;

export const PUFF_TICKS = 16;
const SQUASH_TICKS = 7;

/** The share of its height that a ball has lost, this many ticks after a hard landing. */
export const squashAfter = (ticks: number): number => 0.16 * Math.max(1 - ticks / SQUASH_TICKS, 0);

export const stretchAt = (vy: number): number => 1 + Math.min(Math.abs(vy) / 220, 0.07);

/** The flecks turn with the body and show its spin. The face stays upright. */
export function drawSnowball(look: SnowballLook): Shape[] {
  const { x, y, radius, angle, gaze, stretch = 1 } = look;
  const rx = (radius + RIM) / stretch;
  const ry = (radius + RIM) * stretch;
  const on = (u: number, v: number): Point => point(x + u * rx, y + v * ry);
  return [
    ellipse(look, rx, ry, { fill: 'snow-shade', stroke: 'snow-line', width: 1.25 }),
    ellipse(on(-0.07, 0.09), rx * 0.86, ry * 0.86, { fill: 'snow' }),
    ...FLECKS.map(([turn, out, size]) =>
      circle(on(out * Math.cos(turn + angle), out * Math.sin(turn + angle)), size * radius, {
        fill: 'snow-line',
        alpha: 0.55,
      }),
    ),
    ...(gaze ? face(look, (u, v) => on(u + gaze.x * 0.24, v + gaze.y * 0.14), gaze.x) : []),
  ];
}

function face(
  { x, y, radius, asleep }: SnowballLook,
  on: (u: number, v: number) => Point,
  turn: number,
): Shape[] {
  const eyes = [-0.27, 0.27].map((u) =>
    asleep
      ? line([on(u - 0.11, 0.2), on(u, 0.13), on(u + 0.11, 0.2)], { stroke: 'coal', width: 1.5 })
      : ellipse(on(u, 0.2), radius * 0.085, radius * 0.115, { fill: 'coal' }),
  );
  const nose = [
    circle(on(0, -0.08), radius * 0.11, { fill: 'carrot' }),
    polygon([on(0, 0.03), on(clamp(turn * 2 + 0.55, -1, 1) * 0.52, -0.13), on(0, -0.19)], { fill: 'carrot' }),
  ];
  const snore = asleep
    ? [label(point(x + radius, y + radius), 'z z', 'muted', { anchor: 'start', dy: 6 })]
    : [];
  return [...eyes, ...nose, ...snore];
}

/** Snow kicked up at a point. `age` runs from 0 to 1. */
export function drawPuff({ x, y }: Point, age: number): Shape[] {
  const spread = 0.25 + 0.5 * Math.sqrt(age);
  return [-1, -0.55, 0.6, 1].map((side) =>
    circle(point(x + side * spread, y + 0.05 + (1.3 - Math.abs(side)) * 0.35 * age), 0.1 * (1 - age), {
      fill: 'snow',
      stroke: 'snow-line',
      width: 0.75,
    }),
  );
}

export function drawStar({ x, y }: Point, radius: number): Shape[] {
  const points = Array.from({ length: 10 }, (_, index) => {
    const out = index % 2 === 0 ? radius : radius * 0.52;
    return point(x + out * Math.sin((index * TURN) / 10), y + out * Math.cos((index * TURN) / 10));
  });
  return [polygon(points, { fill: 'star', stroke: 'star', width: 3 })];
}
