import { STEP } from '../core/time.ts';
import type { Tuning } from './params.ts';

export type Handling = Pick<
  Tuning,
  'acceleration' | 'idleBraking' | 'reverseBraking'
>;

/** The new horizontal velocity. `direction` is −1, 0 or 1, and `cap` is where pushing stops. */
export type Steer = (
  vx: number,
  direction: number,
  cap: number,
  stats: Handling,
) => number;

// #region steer
export const steer: Steer = (vx, direction, cap, stats) => {
  if (direction === 0) {
    const slower = Math.abs(vx) - stats.idleBraking * STEP;
    return Math.sign(vx) * Math.max(slower, 0);
  }
  // Speed along the held direction: negative means reversing.
  let speed = vx * direction;
  let time = STEP;
  if (speed < 0) {
    const braking = Math.min(time, -speed / stats.reverseBraking);
    speed += stats.reverseBraking * braking;
    time -= braking;
  }
  // Push up to the cap, but never pull down to it.
  const room = Math.max(cap - speed, 0);
  speed += Math.min(stats.acceleration * time, room);
  return speed * direction;
};
// #endregion

// #region speed-cap
export function speedCap(
  grounded: boolean,
  tilt: number,
  tuning: Tuning,
): number {
  const cap = grounded ? tuning.groundSpeed : tuning.airSpeed;
  // A key is a full tilt; a stick can ask for less.
  return cap * Math.abs(tilt);
}
// #endregion

export type SteeringCase = 'push' | 'idle' | 'reverse';

/** Which branch of `steer` a tick starts in. */
export function steeringCase(vx: number, direction: number): SteeringCase {
  if (direction === 0) return 'idle';
  return vx * direction < -1e-9 ? 'reverse' : 'push';
}

/** The share of a push that moves a rolling solid disc. The rest spins it up. */
export const ROLLING_SHARE = 2 / 3;
