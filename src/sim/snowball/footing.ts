import { toTicks } from '../core/time.ts';

export interface Footing {
  /** Ticks for which the ball still counts as grounded, this one included. */
  groundTicks: number;
  /** Ticks for which a press still asks for a jump, this one included. */
  pressTicks: number;
  /** The ball has jumped, but its detector has not yet left the ground. */
  takingOff: boolean;
}

export const createFooting = (): Footing => ({
  groundTicks: 0,
  pressTicks: 0,
  takingOff: false,
});

// #region tolerance
export function countDown(
  left: number,
  refill: boolean,
  seconds: number,
): number {
  return refill ? 1 + toTicks(seconds) : Math.max(left - 1, 0);
}

export function updateGround(
  footing: Footing,
  touching: boolean,
  vy: number,
  tolerance: number,
): boolean {
  if (!touching || vy <= 0) footing.takingOff = false;
  const standing = touching && !footing.takingOff;
  footing.groundTicks = countDown(footing.groundTicks, standing, tolerance);
  return footing.groundTicks > 0;
}
// #endregion

// #region spend
export function spendFooting(footing: Footing): void {
  footing.groundTicks = 0;
  footing.pressTicks = 0;
  footing.takingOff = true;
}
// #endregion

// #region buffer
export function shouldJump(
  footing: Footing,
  pressed: boolean,
  buffer: number,
): boolean {
  footing.pressTicks = countDown(footing.pressTicks, pressed, buffer);
  return footing.pressTicks > 0 && footing.groundTicks > 0;
}
// #endregion
