import type { Tuning } from './params.ts';

export interface Size {
  /** Tiles. */
  diameter: number;
  /** Multiplies the speed limits. */
  pace: number;
  /** Multiplies the acceleration and both brakes. */
  agility: number;
}

// #region sizes
export const SIZES = {
  small: { diameter: 0.8, pace: 1, agility: 1 },
  medium: { diameter: 1.8, pace: 0.8, agility: 0.6 },
  large: { diameter: 2.6, pace: 0.6, agility: 0.3 },
};
// #endregion

export function tuningForSize(
  tuning: Tuning,
  { pace, agility }: Size,
): Tuning {
  return {
    ...tuning,
    groundSpeed: tuning.groundSpeed * pace,
    airSpeed: tuning.airSpeed * pace,
    acceleration: tuning.acceleration * agility,
    idleBraking: tuning.idleBraking * agility,
    reverseBraking: tuning.reverseBraking * agility,
  };
}
