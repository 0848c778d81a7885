import { byForce } from '../../sim/marble/first-tries.ts';
import { param } from '../../sim/marble/params.ts';
import { hold, NOTHING } from '../kit/script.ts';
import { marbleDemo } from '../marble-kit/demo.ts';
import { drawSeat, raft, RAFT_WINDOW, RAFT_SPEEDS, withRaft } from '../marble-kit/ferry-ride.ts';
import { topSpeed } from '../marble-kit/readouts.ts';

export default marbleDemo({
  revision: '93adb678',
  title: 'Velocity as a force',
  description:
    'A long platform moves at a steady speed and pushes its marble with a force. The marble settles at a speed that depends on its mass and drag.',
  params: {
    mass: param(['Mass', 'm', 'kg', 'orange'], [0.25, 2, 0.05], 1, 'The marble’s mass.'),
    drag: param(
      ['Drag', 'c', '/s', 'purple'],
      [2.5, 5, 0.1],
      2.5,
      'The share of its velocity that it loses each second.',
    ),
    platformSpeed: param(
      ['Platform speed', 'u', 'm/s', 'teal'],
      [0.5, 2, 0.1],
      2,
      'The platform’s steady speed.',
    ),
  },
  defaults: { rollingDrag: 0 },
  sliders: ['mass', 'drag', 'platformSpeed'],
  course: ({ platformSpeed }) => raft(platformSpeed),
  setup: ({ mass, drag }) => ({ rules: byForce(mass, drag) }),
  script: () => hold(NOTHING, 3.7),
  view: { window: RAFT_WINDOW, pan: withRaft, marks: drawSeat },
  plots: [RAFT_SPEEDS],
  readouts: [
    {
      ...topSpeed('speed', 'Settles at', 'blue'),
      symbol: 'v',
      predict: ({ platformSpeed, mass, drag }) => platformSpeed / (mass * drag),
    },
  ],
});
