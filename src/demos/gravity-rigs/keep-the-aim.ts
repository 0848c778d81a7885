import { angleBetween, vector } from '../../sim/core/space/vector.ts';
import { dipEye, keepAim } from '../../sim/gravity/aim.ts';
import { forwardOf } from '../../sim/gravity/quaternion.ts';
import type { SuitFrame } from '../../sim/gravity/suit.ts';
import { rigDemo } from '../gravity-kit/demo.ts';
import { outside, sightLine, throughTheEye } from '../gravity-kit/panels.ts';
import { PARAMS } from '../gravity-kit/params.ts';
import { rollOf, summed } from '../gravity-kit/readouts.ts';
import { room } from '../gravity-kit/room.ts';

const NAMES = ['Turn with the body', 'Keep the aim', 'Dip the eye'];

const sightStep = (frame: SuitFrame, previous: SuitFrame): number =>
  angleBetween(forwardOf(frame.view), forwardOf(previous.view));

export default rigDemo({
  revision: '82394c7d',
  title: 'Three things to do with the aim',
  description:
    'Three players switch to the same wall. The first view swings up with the body. The second stays on the spot that it aimed at, but rolls. The third looks down at the wall, and does not roll much.',
  sliders: ['yaw', 'pitch'],
  params: {
    yaw: { ...PARAMS.yaw, min: -30, max: 30, default: 10 },
    pitch: { ...PARAMS.pitch, min: -15, max: 30 },
  },
  defaults: { turnTime: 1.5, gravity: 6 },
  stage: ({ yaw, pitch }) => ({
    ...room({ x: -0.6, z: 1.8, yaw, pitch }),
    camera: { target: vector(-0.6, 1.5, -0.5), yaw: 70, pitch: 14, reach: 2.5 },
  }),
  lanes: [{}, { rules: { aim: keepAim } }, { rules: { aim: dipEye } }],
  poster: 0.42,
  panels: [
    ...NAMES.map((caption, lane) => outside({ lane, across: 3, aspect: 1.35, caption, under: sightLine })),
    ...NAMES.map((_, lane) => throughTheEye({ lane, across: 3, aspect: 1.2, caption: '' })),
  ],
  readouts: [
    summed('swing', 'First: aim swings', 'orange', sightStep, 0),
    summed('keptRoll', 'Second: picture rolls', 'pink', rollOf('view'), 1),
    summed('dipSwing', 'Third: aim swings', 'orange', sightStep, 2),
    summed('dipRoll', 'Third: picture rolls', 'pink', rollOf('view'), 2),
  ],
});
