import { at } from '../../sim/core/at.ts';
import type { CrowdFrame } from '../../sim/snowball/crowd/frame.ts';
import type { Readout } from '../kit/demo.ts';
import { first, highest } from '../kit/meters.ts';

type Measure = Readout<never, CrowdFrame>;

export const grew = ({ events }: CrowdFrame): boolean => events.some(({ kind }) => kind === 'grew');

export const rolling = (frame: CrowdFrame, previous: CrowdFrame): boolean =>
  frame.contacts.down !== 0 && previous.contacts.down !== 0;

export function grewAt(key: string, label: string, variant?: number): Measure {
  return { key, label, variant, unit: 'tiles', colour: 'teal', meter: () => first(grew, (_, { x }) => x) };
}

/** In a tower, how far the head is to the right of the base. */
export const leanOf = ({ x, balls }: CrowdFrame): number => x - at(balls, 0).x;

/** A hop is not a fall: the head has to come down beside the ball that was under it. */
export const fallen = ({ y, others }: CrowdFrame): boolean =>
  others.some((ball) => y < ball.y + ball.radius / 2);

export function greatestLean(key = 'lean', label = 'Greatest lean', variant?: number): Measure {
  return {
    key,
    label,
    variant,
    unit: 'tiles',
    colour: 'blue',
    meter() {
      const lean = highest<CrowdFrame>((frame) => Math.abs(leanOf(frame)));
      let down = false;
      return (frame, previous) => {
        down ||= fallen(frame);
        return down ? 'it falls' : lean(frame, previous);
      };
    },
  };
}
