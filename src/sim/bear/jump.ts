import { lerp } from '../core/math.ts';
import type { Bear } from './bear.ts';
import type { Floe } from './floe.ts';
import type { Tuning } from './params.ts';
import { STEP } from './time.ts';

/** From 0 to 1, after the key has been held for so many ticks. */
export const chargeShare = (
  ticks: number,
  { chargeTime }: Tuning,
): number => Math.min((ticks * STEP) / chargeTime, 1);

export function chargeOrJump(
  bear: Bear,
  floe: Floe,
  held: boolean,
  tuning: Tuning,
): void {
  // #region bear-charge
  if (held) bear.charge += 1;
  else if (bear.charge > 0) jump(bear, floe, tuning);
  // #endregion
}

function jump(bear: Bear, floe: Floe, tuning: Tuning): void {
  // #region bear-jump
  const share = chargeShare(bear.charge, tuning);
  const speed = lerp(tuning.tapSpeed, tuning.fullSpeed, share);
  bear.vx -= speed * floe.sin;
  bear.vy += speed * floe.cos;
  // #endregion
  bear.floe = undefined;
  bear.charge = 0;
}
