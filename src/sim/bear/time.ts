import { toTicks } from '../core/time.ts';

/** The bear's drag factors are per tick, so they mean nothing without this rate. */
export const BEAR_RATE = 50;

/** The length of one tick, in seconds. */
export const STEP = 1 / BEAR_RATE;

export const ticksIn = (seconds: number): number =>
  toTicks(seconds, BEAR_RATE);
