import { cos, sin, TURN } from '../core/math.ts';

/** A slab of ice with a straight top. The water is at height zero. */
export interface Floe {
  left: number;
  right: number;
  /** Of the middle of its top. */
  height: number;
  /** Of its tilt, which is positive when it climbs to the right. */
  sin: number;
  cos: number;
  /** The share of the bear's grip that it allows: 1 on snow, and less on bare ice. */
  grip: number;
}

export interface FloePlan {
  left: number;
  length: number;
  height?: number;
  /** Degrees. */
  tilt?: number;
  grip?: number;
}

export const FREEBOARD = 0.6;

export function makeFloe({
  left,
  length,
  height = FREEBOARD,
  tilt = 0,
  grip = 1,
}: FloePlan): Floe {
  const angle = (tilt * TURN) / 360;
  return {
    left,
    right: left + length,
    height,
    sin: sin(angle),
    cos: tilt === 0 ? 1 : cos(angle),
    grip,
  };
}

/** The height of the floe's top, or of the line that continues it. */
export const surfaceAt = (floe: Floe, x: number): number =>
  floe.height + ((x - (floe.left + floe.right) / 2) * floe.sin) / floe.cos;
