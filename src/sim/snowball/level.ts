import type { Point } from '../core/math.ts';
import type { Size } from './sizes.ts';

/** A convex polygon, anticlockwise. */
export type Solid = Point[];

/** Where a ball starts. `y` is the height of its underside. */
export interface Spawn extends Point {
  size?: Size;
  /** It starts rolling at this speed. */
  vx?: number;
}

/** A strip of floor that throws the player to the right. */
export interface Pad {
  from: number;
  to: number;
  speed: number;
}

export interface Level {
  solids: Solid[];
  player: Spawn;
  /** Balls that nobody steers. */
  others?: Spawn[];
  /** Centres. */
  pickups?: Point[];
  pads?: Pad[];
  /** Lets the engine put resting balls to sleep. */
  sleeping?: boolean;
}

/** Further than a ball can roll in the longest run. */
export const FAR = 50_000;

/** Solids reach this deep, so that the fastest fall cannot cross them in a tick. */
const BEDROCK = -50;

export const PICKUP_RADIUS = 0.4;

export function slab(
  left: number,
  right: number,
  bottom: number,
  top: number,
): Solid {
  return [
    { x: left, y: bottom },
    { x: right, y: bottom },
    { x: right, y: top },
    { x: left, y: top },
  ];
}

/** Ground with a level top. Use one block for a whole stretch: seams between tiles make a ball hop. */
export const block = (left: number, right: number, top: number): Solid =>
  slab(left, right, BEDROCK, top);

/** Ground under a line of points, given from left to right. The line must not bend upward. */
export function mound(...line: [x: number, y: number][]): Solid {
  const top = line.map(([x, y]) => ({ x, y })).reverse();
  const xs = top.map(({ x }) => x);
  return [
    { x: Math.min(...xs), y: BEDROCK },
    { x: Math.max(...xs), y: BEDROCK },
    ...top,
  ];
}

export const ENDLESS_FLOOR: Solid = block(-FAR, FAR, 0);

/** Walls that no jump can clear, outside the two positions. */
export const walls = (left: number, right: number): Solid[] => [
  block(left - 50, left, FAR),
  block(right, right + 50, FAR),
];

export function pickupOutline({ x, y }: Point): Solid {
  return [
    { x: x - PICKUP_RADIUS, y },
    { x, y: y - PICKUP_RADIUS },
    { x: x + PICKUP_RADIUS, y },
    { x, y: y + PICKUP_RADIUS },
  ];
}
