import { TURN } from '../../sim/core/math.ts';
import { withDefaults } from '../../sim/core/params.ts';
import { rollingDetectors } from '../../sim/snowball/first-tries.ts';
import { ENDLESS_FLOOR, walls } from '../../sim/snowball/level.ts';
import { SNOWBALL_PARAMS } from '../../sim/snowball/params.ts';
import { flagStrips } from '../kit/charts.ts';
import { hold, holdUntil, JUMP, NOTHING, RIGHT } from '../kit/script.ts';
import { snowballDemo } from '../snowball-kit/solo/demo.ts';
import { groundedFlag, JUMP_KEY } from '../snowball-kit/flags.ts';
import { drawDetectors } from '../snowball-kit/solo/player.ts';
import { jumpCount, jumps } from '../snowball-kit/readouts.ts';
import { ballOf } from '../snowball-kit/scripts.ts';

export default snowballDemo({
  revision: 'd07f2944',
  title: 'Rolling and upright detectors',
  description:
    'Two snowballs roll half a turn and try to jump. One has rolled its ground detector to the top, and stays down. The other keeps its detector upright, and jumps.',
  params: withDefaults(SNOWBALL_PARAMS, {
    groundSpeed: 2,
    airSpeed: 2,
    idleBraking: 40,
    impulse: 9,
    maxHold: 0,
    reach: 0.12,
    tolerance: 0,
    buffer: 0,
  }),
  sliders: [],
  level: { solids: [ENDLESS_FLOOR, ...walls(0, 4.6)], player: { x: 1, y: 0 } },
  variants: [
    {
      caption: 'Rolls with the ball',
      rules: { placeDetectors: rollingDetectors },
      fault: (trace) => jumpCount(trace) < 2,
    },
    { caption: 'Stays upright' },
  ],
  *script(now) {
    for (const turns of [0.5, 1]) {
      yield* holdUntil(RIGHT, () => -ballOf(now).angle > turns * TURN - 0.2);
      yield* hold(NOTHING, 0.35);
      yield* hold(JUMP, 0.2);
      yield* hold(NOTHING, 0.5);
    }
  },
  poster: 0.38,
  scene: {
    window: { left: 0, right: 4.6, bottom: -0.45, top: 2.15 },
    arrange: 'side by side',
    camera: 'walled',
    moving: ({ setup }, frame) => drawDetectors(frame, setup, ['down']),
  },
  charts: [
    flagStrips([JUMP_KEY, groundedFlag('Grounded, rolling', 0), groundedFlag('Grounded, upright', 1)]),
  ],
  readouts: [jumps('rollingJumps', 'Jumps, rolling', 0), jumps('jumps', 'Jumps, upright')],
});
