// A course seen from the south.
import { clamp, type Point } from '../../sim/core/math.ts';
import { vector } from '../../sim/core/space/vector.ts';
import { STEP } from '../../sim/core/time.ts';
import { toWorld, type Piece } from '../../sim/marble/pieces.ts';
import type { Roll } from '../../sim/marble/roll.ts';
import {
  box,
  circle,
  DASHED,
  line,
  multiples,
  point,
  polygon,
  segment,
  type Colour,
  type Shape,
  type Style,
  type Window,
} from '../shapes.ts';
import { drawMarble } from './ball.ts';
import { treadsAt } from '../../sim/marble/treads.ts';

/** Metres of a piece's top that are drawn in its own colour. */
const SKIN = 0.16;

/** Far cones, which slide by at half speed behind a camera that moves. */
export function drawVolcanoes({ left, right, bottom, top }: Window): Shape[] {
  const drift = left / 2;
  return multiples(left - drift - 6, right - drift + 6, 7).map((place) => {
    const x = place + drift + 2;
    const high = Math.min(top - bottom, 5) * (place % 14 === 0 ? 0.8 : 0.55);
    const outline = [
      [-2, 0],
      [-0.8, 0.45],
      [-0.22, 1],
      [0, 0.95],
      [0.2, 1],
      [0.8, 0.42],
      [2, 0],
    ] as const;
    return polygon(
      outline.map(([dx, dy]) => point(x + dx * high, bottom + dy * high)),
      { fill: 'ground', alpha: 0.3 },
    );
  });
}

export function drawLava({ left, right, bottom }: Window, level: number, time: number): Shape[] {
  const wave = (drop: number, pace: number): Point[] => [
    ...multiples(left - 0.8, right + 0.8, 0.8).map((x) =>
      point(x, level - drop + 0.045 * Math.sin(1.7 * x + pace * time * STEP)),
    ),
    point(right + 1, bottom),
    point(left - 1, bottom),
  ];
  return [polygon(wave(0, 1.3), { fill: 'ember' }), polygon(wave(0.13, -0.9), { fill: 'lava' })];
}

/** A rectangle in a piece's own axes, measured down from its top. */
function patch(
  piece: Piece,
  tick: number,
  [west, east]: [number, number],
  [from, to]: [number, number],
  style: Style,
): Shape {
  const corners = [
    [west, from],
    [east, from],
    [east, to],
    [west, to],
  ] as const;
  return polygon(
    corners.map(([x, down]) => toWorld(piece, tick, vector(x, piece.half.y - down, 0))),
    style,
  );
}

export const drawOutline = (piece: Piece, tick: number, stroke: Colour): Shape =>
  patch(piece, tick, [-piece.half.x, piece.half.x], [0, 2 * piece.half.y], {
    stroke,
    width: 1.25,
    dash: DASHED,
  });

export function drawPillars({ centre, half, motion, wall }: Piece, window: Window): Shape[] {
  if (motion || wall) return [];
  const count = Math.ceil(half.x / 2);
  return Array.from({ length: count }, (_, index) => centre.x + half.x * ((2 * index + 1) / count - 1))
    .filter((x) => x > window.left - 1 && x < window.right + 1)
    .map((x) => box(x - 0.35, window.bottom, x + 0.35, centre.y, { fill: 'basalt', alpha: 0.55 }));
}

export interface Pose {
  /** Usually between two ticks. */
  time: number;
  /** Of a belt's treads, at full power. */
  treadSpeed: number;
  /** Of a piston. */
  stroke: number;
}

export function drawPiece(piece: Piece, { time, treadSpeed, stroke }: Pose, window: Window): Shape[] {
  const { half, gadget, motion, centre } = piece;
  const whole: [number, number] = [-half.x, half.x];
  const part = (span: [number, number], depth: [number, number], fill: Colour): Shape =>
    patch(piece, time, span, depth, { fill });
  const body = part(whole, [0, 2 * half.y], 'basalt');
  const studs = (stride: number, fill: Colour): Shape[] =>
    multiples(0.3 - half.x, half.x - 0.3, stride).map((x) =>
      circle(toWorld(piece, time, vector(x, -0.07, 0)), 0.08, { fill }),
    );
  if (gadget?.kind === 'piston') {
    const lean = (stroke * gadget.axis.x) / gadget.axis.y;
    const foot = toWorld(piece, time, vector(0, half.y - 0.2, 0));
    const shaft = [-0.16, 0.16].map((dx) => point(foot.x + dx, foot.y));
    return [
      part(whole, [SKIN, 2 * half.y], 'basalt'),
      polygon([...shaft, ...shaft.toReversed().map(({ x, y }) => point(x + lean, y + stroke + 0.1))], {
        fill: 'snow-line',
      }),
      part([lean - half.x, lean + half.x], [-stroke, SKIN - stroke], 'berry'),
    ];
  }
  if (gadget?.kind === 'conveyor') {
    const treads = treadsAt(time * STEP, treadSpeed * gadget.power * gadget.heading.x, 2 * half.x)
      .map((far) => far - half.x)
      .filter((x) => motion || (centre.x + x > window.left - 1 && centre.x + x < window.right + 1));
    const cut = (x: number): number => clamp(x, ...whole);
    return [
      body,
      part(whole, [0, SKIN], 'coal'),
      ...treads.map((x) => part([cut(x - 0.3), cut(x + 0.3)], [0, SKIN], 'star')),
      ...studs(0.6, 'coal'),
    ];
  }
  if (gadget) return [body, part(whole, [0, SKIN], 'purple'), ...studs(0.6, 'purple')];
  if (piece.wall && !motion) return [body];
  if (piece.wall)
    return [
      part([-0.25, 0.25], [-9, 0], 'snow-line'),
      body,
      part(whole, [2 * half.y - SKIN, 2 * half.y], 'berry'),
    ];
  return motion
    ? [body, part(whole, [0, SKIN], 'teal'), ...studs(1, 'stone')]
    : [body, part(whole, [0, SKIN], 'stone-deep')];
}

export function drawFlag({ x, y }: Point, colour: Colour): Shape[] {
  return [
    segment(x, y - 0.5, x, y + 0.75, { stroke: 'muted', width: 2 }),
    polygon([point(x, y + 0.75), point(x + 0.65, y + 0.53), point(x, y + 0.31)], { fill: colour }),
  ];
}

/** The marble, sinking with a splash or arriving in a ring. */
export function drawRoll({ marble, sunkAt, search }: Roll, time: number, colour?: Colour): Shape[] {
  const { position, radius, axes } = marble;
  const angle = Math.atan2(axes[0].y, axes[0].x);
  if (sunkAt !== undefined) {
    const age = Math.max(time - sunkAt, 0) * STEP;
    const drops = [-1.6, -0.7, 0.5, 1.4].map((vx) =>
      circle(
        point(position.x + vx * age * 1.6, position.y + (6 - Math.abs(vx)) * age - 10 * age * age),
        0.1,
        { fill: 'ember' },
      ),
    );
    return age > 0.6
      ? []
      : [...drawMarble(point(position.x, position.y - 2 * age), radius, angle, colour), ...drops];
  }
  const age = search ? (time - search.tick) / 24 : 1;
  const ring =
    age >= 0 && age < 1 ? [circle(position, radius * (1 + age), { stroke: 'green', alpha: 1 - age })] : [];
  return [...drawMarble(position, radius, angle, colour), ...ring];
}

export const drawCross = ({ x, y }: Point, size: number, stroke: Colour): Shape[] =>
  [1, -1].map((side) =>
    line([point(x - size, y - side * size), point(x + size, y + side * size)], { stroke, width: 2 }),
  );
