import { DOTTED, label, point } from '../../draw/shapes.ts';
import { drawStar } from '../../draw/snowball.ts';
import { at } from '../../sim/core/at.ts';
import { length, type Point } from '../../sim/core/math.ts';
import { positionOf } from '../../sim/core/matter/world.ts';
import { withDefaults } from '../../sim/core/params.ts';
import { withExtra } from '../../sim/core/simulation.ts';
import { STEP } from '../../sim/core/time.ts';
import type { Frame } from '../../sim/snowball/frame.ts';
import { block, ENDLESS_FLOOR, mound, PICKUP_RADIUS, slab, walls } from '../../sim/snowball/level.ts';
import { SNOWBALL_PARAMS } from '../../sim/snowball/params.ts';
import { SIZES } from '../../sim/snowball/sizes.ts';
import { snowfield, type Snowfield } from '../../sim/snowball/snowfield.ts';
import { hold, NOTHING, RIGHT, RIGHT_JUMP } from '../kit/script.ts';
import { snowballDemo } from '../snowball-kit/solo/demo.ts';
import { rollTo, untilLanded } from '../snowball-kit/scripts.ts';
import { drawPath } from '../snowball-kit/trails.ts';

const STARS = [point(4.6, 2.6), point(7.9, 4), point(11.2, 3.9), point(14.5, 1.2)];

interface Haul {
  /** The tick on which each star was taken, or 0. */
  taken: number[];
}

function collect({ player, tick }: Snowfield, before?: Haul): Haul {
  const { x, y } = positionOf(player.body);
  const touches = (star: Point): boolean => length(star.x - x, star.y - y) < player.radius + PICKUP_RADIUS;
  return { taken: STARS.map((star, index) => before?.taken[index] || (touches(star) ? tick : 0)) };
}

function tally(taken: number[]): string {
  if (taken.every(Boolean)) return `All ${taken.length} stars in ${(Math.max(...taken) * STEP).toFixed(2)} s`;
  return `${taken.filter(Boolean).length} of ${taken.length} stars`;
}

export default snowballDemo<never, Frame & Haul>({
  revision: 'a2f3b2e2',
  title: 'A snowball to play with',
  description: 'A snowball rolls over a hill and jumps between ledges to collect four stars.',
  params: withDefaults(SNOWBALL_PARAMS, { groundSpeed: 6, airSpeed: 5, acceleration: 30, idleBraking: 30 }),
  sliders: ['impulse', 'gravity', 'acceleration'],
  level: {
    solids: [
      ENDLESS_FLOOR,
      ...walls(0, 16),
      mound([2.2, 0], [3.8, 0.55], [4.8, 0.55], [6.4, 0]),
      block(7, 9.4, 2),
      slab(10.6, 12.6, 2.1, 2.7),
    ],
    player: { x: 1, y: 0 },
    others: [{ x: 11.4, y: 0, size: SIZES.medium }],
  },
  variants: [{ simulation: (setup) => withExtra(snowfield(setup), collect) }],
  *script(now) {
    yield* hold(NOTHING, 0.3);
    yield* rollTo(now, 2.9);
    yield* hold(RIGHT_JUMP, 0.05);
    yield* untilLanded(now, RIGHT);
    yield* untilLanded(now, RIGHT_JUMP);
    yield RIGHT;
    yield* rollTo(now, 8.9);
    yield* hold(RIGHT_JUMP, 0.05);
    yield* untilLanded(now, RIGHT);
    yield* rollTo(now, 14.4);
    yield* hold(NOTHING, 1);
  },
  poster: 0.4,
  scene: {
    window: { left: 0, right: 16, bottom: -0.7, top: 5.6 },
    camera: 'walled',
    still: (lane) => drawPath({ ...lane, dash: DOTTED }),
    moving: (_, { taken }, time) => [
      ...STARS.flatMap((star, index) => {
        const since = taken[index] ? Math.max(time - at(taken, index), 0) / 12 : 0;
        return since < 1 ? drawStar(point(star.x, star.y + since * 0.6), 0.34 * (1 - since)) : [];
      }),
      label(point(0.2, 5.25), tally(taken), 'ink', { anchor: 'start' }),
    ],
  },
});
