import { STEP } from './time.ts';

/**
 * How long and how far something goes while a steady pull slows it, until it stops or `limit` ticks pass.
 * It is the exact sum for a fixed step that updates velocity first.
 */
export function coast(
  speed: number,
  pull: number,
  limit = Infinity,
  step = STEP,
): { ticks: number; distance: number } {
  const ticks =
    pull > 0 ? Math.min(Math.floor(speed / (pull * step)), limit) : limit;
  return {
    ticks,
    distance: ticks * step * (speed - (pull * step * (ticks + 1)) / 2),
  };
}

/** One tick of free fall, in the order that matter-js uses. */
export function fall(
  body: { y: number; vy: number },
  gravity: number,
  step: number,
): void {
  // #region velocity-first
  body.vy -= gravity * step;
  body.y += body.vy * step;
  // #endregion
}
