import { withDefaults, type Param } from '../../sim/core/params.ts';
import { SNOWBALL_PARAMS } from '../../sim/snowball/params.ts';
import { snowballDemo } from '../snowball-kit/solo/demo.ts';
import { drawWallClimb, highWall, jumpAtWall, onTop } from '../snowball-kit/high-wall.ts';
import { drawForces } from '../snowball-kit/jump-scene.ts';
import { apex } from '../snowball-kit/readouts.ts';

const TAKE_OFF: Param = {
  label: 'Take-off from the wall',
  unit: 'tiles',
  colour: 'gold',
  min: 0,
  max: 3,
  step: 0.1,
  default: 0.6,
  meaning: 'How far from the wall the script jumps.',
};

export default snowballDemo<'takeOff'>({
  revision: '3c69d955',
  title: 'The wall boost',
  description:
    'Two snowballs jump at a wall four tiles high. Without the boost the ball slides back. With it, the ball rolls over the lip.',
  params: { ...withDefaults(SNOWBALL_PARAMS, { idleBraking: 40 }), takeOff: TAKE_OFF },
  sliders: ['wallBoost', 'takeOff', 'friction'],
  level: highWall(0, 7),
  variants: [
    { caption: 'No boost', tuning: () => ({ wallBoost: 0 }), fault: (trace) => !trace.some(onTop) },
    { caption: 'With the boost' },
  ],
  script: (now) => jumpAtWall(now, now.values.takeOff),
  rate: () => 0.6,
  poster: 0.53,
  scene: {
    window: { left: 0, right: 7, bottom: -0.45, top: 5.6 },
    arrange: 'side by side',
    camera: 'walled',
    still: drawWallClimb,
    moving: drawForces,
  },
  readouts: [apex('plainApex', 'Apex, no boost', 0), apex('apex', 'Apex, boosted')],
});
