import type { Bear } from './bear.ts';
import type { Tuning } from './params.ts';
import { BEAR_RATE, STEP } from './time.ts';

export function fly(bear: Bear, { gravity, keepX, keepY }: Tuning): void {
  // #region bear-fly
  bear.vx = keepX * bear.vx;
  bear.vy = keepY * (bear.vy - gravity * STEP);
  bear.x += bear.vx * STEP;
  bear.y += bear.vy * STEP;
  // #endregion
}

/** The speed at which a drag factor takes away just what a steady pull adds. */
export const settledSpeed = (keep: number, pull: number): number =>
  (keep * pull * STEP) / (1 - keep);

/** How far a bear could drift if it never came down. */
export const driftLimit = (speed: number, keep: number): number =>
  (speed * STEP * keep) / (1 - keep);

// #region bear-factor-at
/** The factor that drags as much in a second, at another tick rate. */
export function factorAt(rate: number, keep: number): number {
  return power(keep, BEAR_RATE / rate);
}
// #endregion

/** By the binomial series, since `Math.pow` is not portable. For a base within 0.2 of 1. */
function power(base: number, exponent: number): number {
  let sum = 1;
  for (let n = 24; n > 0; n--)
    sum = 1 + (sum * (base - 1) * (exponent - n + 1)) / n;
  return sum;
}
