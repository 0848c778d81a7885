import { drawFlag } from '../../draw/scenery.ts';
import { point } from '../../draw/shapes.ts';
import { withDefaults } from '../../sim/core/params.ts';
import { CROWD_PARAMS } from '../../sim/snowball/crowd/params.ts';
import { block, ENDLESS_FLOOR, FAR, walls } from '../../sim/snowball/level.ts';
import { crowdDemo } from '../crowd-kit/demo.ts';
import { column } from '../crowd-kit/tower.ts';
import { hold, holdUntil, NOTHING, RIGHT, RIGHT_JUMP } from '../kit/script.ts';
import { ballOf, rollTo, untilLanded } from '../snowball-kit/scripts.ts';

const LEDGE = { x: 2.4, height: 3 };
const SHELF = { x: 13, height: 6.2 };

export default crowdDemo({
  revision: '459f653b',
  title: 'Become a snowman',
  description:
    'A small ball jumps from a ledge on to two stacked balls and becomes their head. It drives the snowman to a cliff, and jumps from there to a flag on top.',
  params: withDefaults(CROWD_PARAMS, { snowDepth: 0 }),
  sliders: ['magnetLimit', 'magnetFrequency'],
  level: {
    solids: [
      ENDLESS_FLOOR,
      block(-FAR, LEDGE.x, LEDGE.height),
      block(SHELF.x, FAR, SHELF.height),
      ...walls(0, 16),
    ],
    player: { x: 1, y: LEDGE.height },
    others: column(4.6, 'large', 'medium'),
  },
  *script(now) {
    yield* hold(NOTHING, 0.3);
    yield* rollTo(now, 1.7);
    yield* hold(RIGHT_JUMP, 0.2);
    yield* rollTo(now, 3.9);
    yield* untilLanded(now, NOTHING);
    yield* hold(NOTHING, 0.6);
    yield* holdUntil(RIGHT, () => ballOf(now).x > 11.4, 3);
    yield* hold(NOTHING, 0.4);
    yield* hold(RIGHT_JUMP, 0.25);
    yield* untilLanded(now, RIGHT);
    yield* hold(NOTHING, 1);
  },
  poster: 0.5,
  scene: {
    window: { left: 0, right: 16, bottom: -0.6, top: 8.4 },
    camera: 'walled',
    still: () => drawFlag(point(15, SHELF.height), 'red'),
  },
});
