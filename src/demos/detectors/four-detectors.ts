import { withDefaults } from '../../sim/core/params.ts';
import { SIDES } from '../../sim/snowball/detectors.ts';
import { block, ENDLESS_FLOOR, slab, walls } from '../../sim/snowball/level.ts';
import { SNOWBALL_PARAMS } from '../../sim/snowball/params.ts';
import { SIZES } from '../../sim/snowball/sizes.ts';
import { flagStrips } from '../kit/charts.ts';
import { hold, JUMP, LEFT, RIGHT, RIGHT_JUMP } from '../kit/script.ts';
import { snowballDemo } from '../snowball-kit/solo/demo.ts';
import { drawDetectors } from '../snowball-kit/solo/player.ts';
import { rollTo, untilLanded, untilStopped } from '../snowball-kit/scripts.ts';

export default snowballDemo({
  revision: '21634d9f',
  title: 'Four detectors',
  description:
    'A snowball bumps a ceiling, a step and another ball. Its detectors light up as they touch, and a strip for each shows when.',
  params: withDefaults(SNOWBALL_PARAMS, { groundSpeed: 5, acceleration: 30, idleBraking: 40, reach: 0.12 }),
  sliders: ['reach'],
  level: {
    solids: [ENDLESS_FLOOR, ...walls(0, 12), slab(1.2, 3.6, 1.9, 2.5), block(5.2, 7.2, 1)],
    player: { x: 0.9, y: 0 },
    others: [{ x: 10.3, y: 0, size: SIZES.medium }],
  },
  *script(now) {
    yield* rollTo(now, 2);
    yield* untilStopped(now);
    yield* untilLanded(now, JUMP);
    yield* rollTo(now, 4.75);
    yield* hold(RIGHT, 0.4);
    yield* hold(RIGHT_JUMP, 0.03);
    yield* rollTo(now, 9);
    yield* hold(RIGHT, 0.3);
    yield* rollTo(now, 7.65, LEFT);
    yield* hold(LEFT, 0.5);
  },
  poster: 0.38,
  scene: {
    window: { left: 0, right: 12, bottom: -0.5, top: 3.3 },
    camera: 'walled',
    moving: ({ setup }, frame) => drawDetectors(frame, setup),
  },
  charts: [
    flagStrips(
      SIDES.map((side) => ({ label: side, colour: 'teal', on: ({ contacts }) => contacts[side] !== 0 })),
    ),
  ],
});
