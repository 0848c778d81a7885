export const TICKS_PER_SECOND = 60;

/** The length of one tick, in seconds. */
export const STEP = 1 / TICKS_PER_SECOND;

export const toTicks = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);
