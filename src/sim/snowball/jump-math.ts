import { coast } from '../core/kinematics.ts';
import { STEP, toTicks } from '../core/time.ts';
import type { Tuning } from './params.ts';

export type JumpNumbers = Pick<
  Tuning,
  'impulse' | 'holdAcceleration' | 'maxHold' | 'gravity'
>;

export interface HeldJump {
  /** Ticks of hold force on the way up. */
  holdTicks: number;
  /** Height and upward speed when the hold ends. */
  holdHeight: number;
  holdSpeed: number;
  /** Ticks from then to the apex. */
  coastTicks: number;
  apex: number;
}

/** A fully held jump, exactly as a fixed step that updates velocity first will play it. */
export function heldJump({
  impulse,
  holdAcceleration,
  maxHold,
  gravity,
}: JumpNumbers): HeldJump {
  const pull = gravity - holdAcceleration;
  const hold = coast(impulse, pull, toTicks(maxHold));
  const holdSpeed = impulse - pull * STEP * hold.ticks;
  const rest = coast(Math.max(holdSpeed, 0), gravity);
  return {
    holdTicks: hold.ticks,
    holdHeight: hold.distance,
    holdSpeed,
    coastTicks: rest.ticks,
    apex: hold.distance + rest.distance,
  };
}

/** The apex of the same jump if time were continuous. */
export function textbookApex({
  impulse,
  holdAcceleration,
  maxHold,
  gravity,
}: JumpNumbers): number {
  const pull = gravity - holdAcceleration;
  const time = pull > 0 ? Math.min(maxHold, impulse / pull) : maxHold;
  const speed = impulse - pull * time;
  return ((impulse + speed) / 2) * time + (speed * speed) / (2 * gravity);
}

export interface JumpGoal {
  /** Tiles. */
  height: number;
  /** Seconds to the apex. */
  time: number;
  /** The hold force as a share of gravity, from 0 to under 1. */
  lift: number;
  maxHold: number;
}

// #region solve-jump
export function solveJump({
  height,
  time,
  lift,
  maxHold,
}: JumpGoal): JumpNumbers {
  // First with a gravity of 1: the impulse that runs out on time.
  // Aim for the middle of the tick, so rounding cannot move the apex.
  const ticks = toTicks(time) + 0.5;
  const heldTicks = Math.min(toTicks(maxHold), ticks);
  const impulse = (ticks - lift * heldTicks) * STEP;
  const unit = { impulse, holdAcceleration: lift, maxHold, gravity: 1 };
  // Scaling all three changes the height and leaves the timing.
  const scale = height / heldJump(unit).apex;
  return {
    impulse: impulse * scale,
    holdAcceleration: lift * scale,
    gravity: scale,
    maxHold,
  };
}
// #endregion
