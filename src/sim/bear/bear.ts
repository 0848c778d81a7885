import { surfaceAt, type Floe } from './floe.ts';

/** The box that the bear collides as. */
export const HALF_WIDTH = 0.5;
export const HEIGHT = 0.85;

export interface Bear {
  /** The middle of the box's bottom edge. */
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** Along the floe, while it stands on one. */
  speed: number;
  /** Ticks for which the jump key has been held. */
  charge: number;
  floe: Floe | undefined;
  /** What ended the run. */
  fate: 'side' | 'water' | undefined;
}

/** All that matters about a bear that has just come down on a floe. */
export interface Landing {
  x: number;
  speed: number;
}

export function airborne(
  x: number,
  y: number,
  vx: number,
  vy: number,
): Bear {
  return {
    x,
    y,
    vx,
    vy,
    speed: 0,
    charge: 0,
    floe: undefined,
    fate: undefined,
  };
}

export function standing(floe: Floe, { x, speed }: Landing): Bear {
  const bear = airborne(x, 0, 0, 0);
  place(bear, floe, speed);
  return bear;
}

/** Sets the bear on the floe's top, moving along it. */
export function place(bear: Bear, floe: Floe, speed: number): void {
  bear.floe = floe;
  bear.y = surfaceAt(floe, bear.x);
  bear.speed = speed;
  bear.vx = speed * floe.cos;
  bear.vy = speed * floe.sin;
}

/** Whether any of the box is above or below the floe. */
export const overlaps = (x: number, floe: Floe): boolean =>
  x + HALF_WIDTH >= floe.left && x - HALF_WIDTH <= floe.right;
