import type { Frame } from '../../sim/snowball/frame.ts';
import type { Flag } from '../kit/charts.ts';

export const JUMP_KEY: Flag<Frame> = { label: 'Jump key', colour: 'gold', on: ({ input }) => input.held };

export const groundedFlag = (label: string, variant?: number): Flag<Frame> => ({
  label,
  variant,
  colour: 'teal',
  on: ({ grounded }) => grounded,
});
