import { FRICTION_ONLY } from '../../sim/marble/first-tries.ts';
import { param } from '../../sim/marble/params.ts';
import { hold, NOTHING } from '../kit/script.ts';
import { marbleDemo } from '../marble-kit/demo.ts';
import { drawSeat, raft, RAFT_WINDOW, RAFT_SPEEDS, withRaft } from '../marble-kit/ferry-ride.ts';
import { topSpeed } from '../marble-kit/readouts.ts';

export default marbleDemo({
  revision: '94d81203',
  title: 'Two sevenths',
  description:
    'A platform sets off under a marble. Friction spins the marble backwards, and gives it only two sevenths of the platform’s speed.',
  params: {
    platformSpeed: param(
      ['Platform speed', 'u', 'm/s', 'teal'],
      [0.5, 3.5, 0.1],
      2.8,
      'The platform’s steady speed.',
    ),
  },
  defaults: { rollingDrag: 0, grip: 0.3 },
  sliders: ['grip', 'platformSpeed'],
  course: ({ platformSpeed }) => raft(platformSpeed),
  setup: () => ({ rules: FRICTION_ONLY }),
  script: () => hold(NOTHING, 3),
  view: { window: RAFT_WINDOW, pan: withRaft, marks: drawSeat },
  plots: [RAFT_SPEEDS],
  readouts: [
    {
      ...topSpeed('speed', 'Settles at', 'blue'),
      symbol: 'v',
      predict: ({ platformSpeed }) => (2 / 7) * platformSpeed,
    },
  ],
});
