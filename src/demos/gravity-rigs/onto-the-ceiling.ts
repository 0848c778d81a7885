import { vector } from '../../sim/core/space/vector.ts';
import { WORLD_AXIS } from '../../sim/gravity/first-tries.ts';
import { rigDemo } from '../gravity-kit/demo.ts';
import { outside, throughTheEye } from '../gravity-kit/panels.ts';
import { rollOf, stepsOf, summed } from '../gravity-kit/readouts.ts';
import { room } from '../gravity-kit/room.ts';

const cartwheel = rollOf('head');

export default rigDemo({
  revision: 'a18d583c',
  title: 'Onto the ceiling',
  description:
    'Two suits switch to the ceiling. One turns about a fixed axis of the world, and does a cartwheel. The other turns about its own right, and does a backflip whichever way it faces.',
  sliders: ['yaw'],
  defaults: { yaw: -90, turnTime: 1.4, gravity: 6 },
  stage: ({ yaw }) => ({
    ...room({ z: 0, yaw, pitch: 55 }),
    camera: { target: vector(0, 2.3, 0), yaw: 35, pitch: 6, reach: 2.45 },
  }),
  lanes: [
    { rules: WORLD_AXIS, fault: (trace) => stepsOf(trace, cartwheel).some((degrees) => degrees > 1) },
    {},
  ],
  poster: 0.39,
  panels: [
    outside({ lane: 0, aspect: 1.75, caption: 'About the world’s x', verdict: 'broken' }),
    throughTheEye({ lane: 0, aspect: 1.75 }),
    outside({ aspect: 1.75, caption: 'About the body’s right', verdict: 'fixed' }),
    throughTheEye({ aspect: 1.75 }),
  ],
  readouts: [
    summed('worldRoll', 'Cartwheel, world’s x', 'red', cartwheel, 0),
    summed('roll', 'Cartwheel, body’s right', 'green', cartwheel),
  ],
});
