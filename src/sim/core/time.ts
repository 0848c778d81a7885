/** Unless a demo declares its own. */
export const TICKS_PER_SECOND = 60;

/** The length of one tick, in seconds. */
export const STEP = 1 / TICKS_PER_SECOND;

export const toTicks = (
  seconds: number,
  ticksPerSecond = TICKS_PER_SECOND,
): number => Math.round(seconds * ticksPerSecond);
