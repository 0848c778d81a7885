// What the course would like each floe to be, before anyone asks whether it can be reached.
import { lerp, seededRandom } from '../core/math.ts';
import { HALF_WIDTH } from './bear.ts';
import { FREEBOARD, makeFloe, surfaceAt, type Floe } from './floe.ts';
import type { Tuning } from './params.ts';

export interface Wish {
  gap: number;
  length: number;
  /** Degrees. */
  tilt: number;
  grip: number;
}

/** The gap is just too wide to run over without a jump. */
export const EASIEST: Wish = { gap: 1.85, length: 9, tilt: 0, grip: 1 };
export const HARDEST = { length: 2.4, tilt: 13, grip: 0.3 };

// #region bear-ramp
export function difficulty(number: number, { halfway }: Tuning): number {
  return number / (number + halfway);
}

export function wishFor(
  number: number,
  seed: number,
  tuning: Tuning,
): Wish {
  const random = diceFor(number, seed);
  const hard = difficulty(number, tuning);
  const roll = (least: number): number => hard * lerp(least, 1, random());
  return {
    gap: lerp(EASIEST.gap, tuning.widestGap, roll(0.3)),
    length: lerp(EASIEST.length, HARDEST.length, roll(0.75)),
    tilt: HARDEST.tilt * roll(-1),
    grip: lerp(EASIEST.grip, HARDEST.grip, roll(0)),
  };
}
// #endregion

/** Each floe has dice of its own, so a change to one leaves the wishes for the rest alone. */
function diceFor(number: number, seed: number): () => number {
  const course = Math.floor(seededRandom(seed)() * 0x1_0000_0000);
  return seededRandom(course + Math.imul(number, 0x9e3779b1));
}

/** It floats high enough to keep its low end out of the water. */
export function floeAfter(
  last: Floe,
  { gap, length, tilt, grip }: Wish,
): Floe {
  const floe = makeFloe({ left: last.right + gap, length, tilt, grip });
  const dip = Math.abs(
    surfaceAt(floe, floe.right + HALF_WIDTH) - floe.height,
  );
  return { ...floe, height: Math.max(FREEBOARD, dip + FREEBOARD / 2) };
}
