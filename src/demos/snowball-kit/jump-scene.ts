import { arrow } from '../../draw/marks.ts';
import { point, type Shape } from '../../draw/shapes.ts';
import { withDefaults } from '../../sim/core/params.ts';
import { toTicks } from '../../sim/core/time.ts';
import type { Frame } from '../../sim/snowball/frame.ts';
import { SNOWBALL_PARAMS } from '../../sim/snowball/params.ts';
import type { Live } from '../kit/demo.ts';
import { hold, RIGHT, RIGHT_JUMP, type Script } from '../kit/script.ts';
import type { Lane } from './scene.ts';
import { ballOf, untilLanded } from './scripts.ts';

/** Jumps over level ground at a steady speed, so that the path is also a plot of height against time. */
export const JUMP_PARAMS = withDefaults(SNOWBALL_PARAMS, { groundSpeed: 7, airSpeed: 7 });

export function* oneJump(now: Live<string, Frame>, heldFor = Infinity): Script {
  const start = ballOf(now).tick;
  const held = Math.max(toTicks(heldFor), 1);
  for (const keys of untilLanded(now, RIGHT_JUMP)) yield ballOf(now).tick - start < held ? keys : RIGHT;
  yield* hold(RIGHT, 0.12);
}

/** Tiles of arrow for each tile/s². */
const ARROW_SCALE = 0.022;

/** Gravity on the ball while it flies, and the hold force while it acts. */
export function drawForces({ setup: { tuning } }: Lane, frame: Frame): Shape[] {
  if (frame.contacts.down !== 0) return [];
  const { x, y, radius, holding, pushingWall } = frame;
  const lift = holding ? tuning.holdAcceleration * ARROW_SCALE : 0;
  return [
    ...arrow(point(x, y - radius), 0, -tuning.gravity * ARROW_SCALE, 'purple'),
    ...arrow(point(x, y + radius), 0, lift, 'green'),
    ...arrow(
      point(x, y + radius + lift),
      0,
      holding && pushingWall ? tuning.wallBoost * ARROW_SCALE : 0,
      'teal',
    ),
  ];
}
