import { ALWAYS_LIMITED } from '../../sim/marble/first-tries.ts';
import { marbleDemo } from '../marble-kit/demo.ts';
import { fell, topSpeed } from '../marble-kit/readouts.ts';
import { JUMP_WINDOW, jumpAndBrake, skiJump } from '../marble-kit/ski-jump.ts';

export default marbleDemo({
  revision: 'bf12195a',
  title: 'Waiving the limit',
  description:
    'Two marbles take a fast belt to a ramp. One is held to the speed limit and falls short. The other keeps the belt’s speed and clears the gap.',
  sliders: ['speedLimit', 'beltSpeed'],
  course: skiJump([13.5, 60]),
  setup: () => ({ lives: 1 }),
  lanes: [
    { caption: 'Always limited', setup: () => ({ rules: ALWAYS_LIMITED }), fault: fell },
    { caption: 'Waived for gadgets' },
  ],
  script: jumpAndBrake,
  rate: () => 0.7,
  poster: 0.41,
  view: { window: JUMP_WINDOW, path: true },
  readouts: [
    topSpeed('limited', 'Upper: top speed', 'blue', 0),
    topSpeed('waived', 'Lower: top speed', 'blue'),
  ],
});
