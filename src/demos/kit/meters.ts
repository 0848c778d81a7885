import { STEP } from '../../sim/core/time.ts';
import type { Meter, Result, Ticked } from './demo.ts';

type Test<Frame> = (frame: Frame, previous: Frame) => boolean;
type Value<Frame> = (frame: Frame, previous: Frame) => number;

/** For a readout that follows from the tuning alone. */
export const constant = (result: Result) => (): Result => result;

export function total<Frame>(value: Value<Frame>): Meter<Frame> {
  let sum = 0;
  return (frame, previous) => (sum += value(frame, previous));
}

export const count = <Frame>(test: Test<Frame>): Meter<Frame> =>
  total((frame, previous) => (test(frame, previous) ? 1 : 0));

export function highest<Frame>(value: Value<Frame>): Meter<Frame> {
  let best = -Infinity;
  return (frame, previous) => (best = Math.max(best, value(frame, previous)));
}

/** The value on the first tick that passes the test. */
export function first<Frame>(test: Test<Frame>, value: Value<Frame>, otherwise = 'never'): Meter<Frame> {
  let found: number | undefined;
  return (frame, previous) => {
    if (found === undefined && test(frame, previous)) found = value(frame, previous);
    return found ?? otherwise;
  };
}

/** Seconds from the start of the first tick that passes one test to the end of the next that passes the other. */
export function timeBetween<Frame extends Ticked>(
  start: Test<Frame>,
  end: Test<Frame>,
  step = STEP,
): Meter<Frame> {
  let from: number | undefined;
  const finish = first<Frame>(end, (frame) => (frame.tick - (from ?? 0)) * step);
  return (frame, previous) => {
    if (from === undefined && start(frame, previous)) from = previous.tick;
    return from === undefined ? 'never' : finish(frame, previous);
  };
}

/** A result as a number, for comparing. NaN fails every comparison. */
export const amount = (result: Result | undefined): number => (typeof result === 'number' ? result : NaN);
