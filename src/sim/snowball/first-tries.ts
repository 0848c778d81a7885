// The obvious versions of the rules, faults and all. Only the figures that show those faults use them.
import { clamp, rotate } from '../core/math.ts';
import { STEP } from '../core/time.ts';
import { clearContacts, uprightDetectors } from './detectors.ts';
import { takeOff, type TakeOff } from './jump.ts';
import { steer, type Steer } from './momentum.ts';
import type { Rules } from './rules.ts';

export const rollingDetectors: Rules['placeDetectors'] = (reach, angle) => {
  const { down, up, left, right } = uprightDetectors(reach);
  return {
    down: rotate(down, angle),
    up: rotate(up, angle),
    left: rotate(left, angle),
    right: rotate(right, angle),
  };
};

export const clearEvenAsleep: Rules['clearContacts'] = (contacts) =>
  clearContacts(contacts, false);

export const keepTolerance: Rules['spendFooting'] = (footing) => {
  footing.pressTicks = 0;
};

export const addImpulse: TakeOff = (jump, vy, tuning) =>
  vy + takeOff(jump, vy, tuning);

// #region overwrite
export const overwrite: Steer = (_vx, direction, cap) => direction * cap;
// #endregion

export const pushThenClamp: Steer = (vx, direction, cap, stats) => {
  const pushed = steer(vx, direction, cap, stats);
  return direction === 0 ? pushed : clamp(pushed, -cap, cap);
};

/** Unity's Mathf.Sign, which calls zero positive. */
export const unitySign = (value: number): number => (value >= 0 ? 1 : -1);

/** Chooses its case by the sign of the velocity, so the ball's start depends on the sign of zero. */
export function steerBySign(
  sign: (value: number) => number,
  step = STEP,
): Steer {
  return (vx, direction, cap, stats) => {
    // #region steer-by-sign
    const heading = sign(vx);
    let speed = Math.abs(vx);
    if (direction === 0) {
      speed = Math.max(speed - stats.idleBraking * step, 0);
    } else if (heading === direction) {
      speed += clamp(cap - speed, 0, stats.acceleration * step);
    } else {
      speed -= stats.reverseBraking * step;
    }
    return heading * speed;
    // #endregion
  };
}
