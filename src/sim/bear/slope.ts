import { clamp } from '../core/math.ts';
import type { Floe } from './floe.ts';
import type { Tuning } from './params.ts';
import { STEP } from './time.ts';

/** The speed along a floe after one more tick. `move` is from −1 (slower) to 1 (faster). */
export type Slide = (
  speed: number,
  move: number,
  floe: Floe,
  tuning: Tuning,
) => number;

export const slide: Slide = (
  speed,
  move,
  floe,
  { gravity, grip, push, keepAlong },
) => {
  // #region bear-slide
  const pulled = speed - gravity * floe.sin * STEP;
  const brake = move * pulled > 0 ? 0 : -pulled;
  const wanted = move * push * STEP + brake;
  const limit = grip * floe.grip * floe.cos * STEP;
  return keepAlong * (pulled + clamp(wanted, -limit, limit));
  // #endregion
};
