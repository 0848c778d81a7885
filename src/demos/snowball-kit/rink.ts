import { withDefaults } from '../../sim/core/params.ts';
import { ENDLESS_FLOOR, type Level } from '../../sim/snowball/level.ts';
import { SNOWBALL_PARAMS, type Tuning } from '../../sim/snowball/params.ts';

/** With no friction, only the steering rule changes the ball's speed. */
export const ICE_PARAMS = withDefaults(SNOWBALL_PARAMS, { friction: 0 });

/** Level ground for ever, with the ball at the origin. */
export const RINK: Level = { solids: [ENDLESS_FLOOR], player: { x: 0, y: 0 } };

/** The same, with the ball already at top speed. */
export const runningStart = ({ groundSpeed }: Tuning): Level => ({
  ...RINK,
  player: { x: 0, y: 0, vx: groundSpeed },
});
