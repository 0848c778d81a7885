import type { Frame } from '../../sim/bear/sea.ts';
import type { Meter, Readout } from '../kit/demo.ts';

/** The value on the last tick. */
export const atEnd = (value: (frame: Frame) => number | string) => (): Meter<Frame> => value;

export const POINTS: Readout<never, Frame> = {
  key: 'score',
  label: 'Floes crossed',
  unit: '',
  colour: 'ink',
  whole: true,
  meter: atEnd(({ score }) => score),
};

export function endingOf({ fate, score }: Frame): string {
  if (fate) return fate === 'side' ? 'hits the side' : 'falls in';
  return score > 0 ? 'lands' : '';
}

export const ENDING: Readout<never, Frame> = {
  key: 'ending',
  label: 'The bear',
  unit: '',
  colour: 'ink',
  meter: atEnd((frame) => endingOf(frame) || 'has not crossed'),
};
