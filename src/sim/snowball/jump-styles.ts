// Two other ways to let the key choose the height. Both start from a full jump and take some of it away.
import { STEP } from '../core/time.ts';
import type { Rise } from './jump.ts';

// #region jump-styles
export function velocityCut(keep: number): Rise {
  return (jump, vy, now) => {
    const letGo = jump.holding && !now.held;
    if (letGo) jump.holding = false;
    return letGo && vy > 0 ? vy * keep : vy;
  };
}

export function extraGravity(times: number): Rise {
  return (jump, vy, now, { gravity }) => {
    if (!now.held) jump.holding = false;
    if (jump.holding || vy <= 0) return vy;
    return Math.max(vy - (times - 1) * gravity * STEP, 0);
  };
}
// #endregion
