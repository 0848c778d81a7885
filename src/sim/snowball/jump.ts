import { STEP, toTicks } from '../core/time.ts';
import type { Tuning } from './params.ts';

export interface Jump {
  /** Ticks of hold force left. */
  holdTicks: number;
  /** The key has stayed down since take-off. */
  holding: boolean;
}

/** What a jump knows about the present tick. */
export interface JumpSenses {
  held: boolean;
  pushingWall: boolean;
}

export const createJump = (): Jump => ({ holdTicks: 0, holding: false });

/** Both return the new vertical velocity. The engine adds gravity afterwards. */
export type TakeOff = (jump: Jump, vy: number, tuning: Tuning) => number;
export type Rise = (
  jump: Jump,
  vy: number,
  now: JumpSenses,
  tuning: Tuning,
) => number;

// #region take-off
export const takeOff: TakeOff = (jump, _vy, tuning) => {
  jump.holding = true;
  jump.holdTicks = toTicks(tuning.maxHold);
  // Whatever the vertical speed was, it is this now.
  return tuning.impulse;
};
// #endregion

// #region hold-force
export const holdForce: Rise = (jump, vy, now, tuning) => {
  // Once released, a hold cannot be picked up again.
  if (!now.held || jump.holdTicks === 0) jump.holding = false;
  if (!jump.holding) return vy;
  jump.holdTicks -= 1;
  const boost = now.pushingWall ? tuning.wallBoost : 0;
  return vy + (tuning.holdAcceleration + boost) * STEP;
};
// #endregion
