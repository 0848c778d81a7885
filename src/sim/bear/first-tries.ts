// Rules that look right and are not. Figures run them beside the real ones.
import { clamp } from '../core/math.ts';
import { slide, type Slide } from './slope.ts';
import { STEP } from './time.ts';

/** The equation as the devlog prints it. Its friction term has no sign. */
export const slideAsPublished: Slide = (
  speed,
  move,
  floe,
  { gravity, grip, push, keepAlong },
) => {
  // #region bear-slide-as-published
  const pull = gravity * floe.sin;
  const friction = grip * floe.grip * floe.cos;
  return keepAlong * (speed + (-pull + friction + move * push) * STEP);
  // #endregion
};

/** Brakes against the speed that the tick began with, so each tick's pull gets through. */
export const slideBrakingFirst: Slide = (speed, move, floe, tuning) => {
  if (move !== 0) return slide(speed, move, floe, tuning);
  const { gravity, grip, keepAlong } = tuning;
  const limit = grip * floe.grip * floe.cos * STEP;
  // #region bear-brake-first
  const braked = speed - clamp(speed, -limit, limit);
  return keepAlong * (braked - gravity * floe.sin * STEP);
  // #endregion
};
