import type { Hue } from '../../sim/core/params.ts';
import { angleBetween, dot } from '../../sim/core/space/vector.ts';
import { arcBetween, forwardOf, upOf } from '../../sim/gravity/quaternion.ts';
import type { SuitFrame } from '../../sim/gravity/suit.ts';
import type { Readout } from '../kit/demo.ts';
import { highest, total } from '../kit/meters.ts';
import type { Key } from './params.ts';

export type RigReadout = Readout<Key, SuitFrame>;
type Measure = (frame: SuitFrame, previous: SuitFrame) => number;

/** Degrees that the picture turned during a tick, about any axis. */
export const viewStep: Measure = (frame, previous) => arcBetween(previous.view, frame.view).degrees;

/** Degrees that a level turned during a tick about the way that it faces. */
export const rollOf =
  (level: 'head' | 'view'): Measure =>
  (frame, previous) => {
    const { axis, degrees } = arcBetween(previous[level], frame[level]);
    return Math.abs(degrees * dot(axis, forwardOf(frame[level])));
  };

/** Degrees between the body's up and gravity's. */
export const leanOf = ({ body, up }: SuitFrame): number => angleBetween(upOf(body), up);

const inDegrees =
  (meter: (measure: Measure) => ReturnType<RigReadout['meter']>) =>
  (key: string, label: string, colour: Hue, measure: Measure, variant?: number): RigReadout => ({
    key,
    label,
    unit: '°',
    colour,
    variant,
    meter: () => meter(measure),
  });

export const summed = inDegrees(total);
export const largest = inDegrees(highest);
export const atTheEnd = inDegrees((measure) => measure);

export const stepsOf = (trace: SuitFrame[], measure: Measure): number[] =>
  trace.map((frame, index) => measure(frame, trace[index - 1] ?? frame));
