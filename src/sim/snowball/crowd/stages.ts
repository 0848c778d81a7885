import { at } from '../../core/at.ts';
import { SIZES, type Size } from '../sizes.ts';

/** A size of snowball, with what growing and stacking need to know about it. */
export interface Stage extends Size {
  /** 1, 2 or 3. It is also the ball's weight in a stack. */
  size: number;
  /** Tiles of rolling from fresh to full. */
  growthDistance: number;
  /** Multiplies the acceleration and both brakes while a head drives this ball. */
  carry: number;
}

// #region stages
export const STAGES: Stage[] = [
  { ...SIZES.small, size: 1, growthDistance: 12, carry: 1.5 },
  { ...SIZES.medium, size: 2, growthDistance: 18, carry: 1.5 },
  { ...SIZES.large, size: 3, growthDistance: 24, carry: 2 },
];
// #endregion

export function stageFor({ diameter }: Size = at(STAGES, 0)): Stage {
  const stage = STAGES.find((one) => one.diameter === diameter);
  if (!stage)
    throw new RangeError(
      `No size of snowball is ${diameter} tiles across.`,
    );
  return stage;
}

/** Undefined after the largest. */
export const stageAfter = ({ size }: Stage): Stage | undefined =>
  STAGES[size];
