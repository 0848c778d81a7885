import type { Hue } from '../../sim/core/params.ts';
import { STEP } from '../../sim/core/time.ts';
import type { Frame } from '../../sim/snowball/frame.ts';
import type { Meter, Readout } from '../kit/demo.ts';
import { count, timeBetween } from '../kit/meters.ts';

type Measure = Readout<never, Frame>;

/** The highest that any jump has risen above its take-off. */
export function apexMeter(): Meter<Frame> {
  let from = Infinity;
  let best = 0;
  return (frame, previous) => {
    if (frame.jumped && previous.contacts.down !== 0) from = previous.y;
    else if (frame.jumped) from = Math.min(from, previous.y);
    return (best = Math.max(best, frame.y - from));
  };
}

/** Seconds from the first take-off to its highest tick. */
export function riseTimeMeter(): Meter<Frame> {
  const untilFalling = timeBetween<Frame>(
    ({ jumped }) => jumped,
    (frame, previous) => frame.y < previous.y,
  );
  return (frame, previous) => {
    const time = untilFalling(frame, previous);
    return typeof time === 'number' ? time - STEP : time;
  };
}

export function apex(key = 'apex', label = 'Apex', variant?: number, colour: Hue = 'blue'): Measure {
  return { key, label, variant, colour, symbol: 'H', unit: 'tiles', meter: apexMeter };
}

export function jumps(key = 'jumps', label = 'Jumps', variant?: number): Measure {
  return {
    key,
    label,
    variant,
    colour: 'ink',
    unit: '',
    whole: true,
    meter: () => count(({ jumped }) => jumped),
  };
}

/** Seconds from the first push in a direction until the ball moves that way at this speed. */
export const timeToSpeed = (speed: number, direction = 1): Meter<Frame> =>
  timeBetween(
    ({ input }) => input.move * direction > 0,
    ({ vx }) => vx * direction >= speed - 1e-6,
  );

export const jumpCount = (trace: Frame[]): number => trace.filter(({ jumped }) => jumped).length;

export const peakOf = (trace: Frame[]): number => Math.max(...trace.map(({ y, radius }) => y - radius));

/** The ball counted as grounded on this tick, though its detector had found nothing. */
export const onTolerance = (frame: Frame, previous: Frame): boolean =>
  frame.grounded && previous.contacts.down === 0;
