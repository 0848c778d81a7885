// What the other ball does when one person plays both.
import { positionOf } from '../../core/crashcat/world.ts';
import { groundNear } from '../../core/space/solids.ts';
import {
  along,
  flatten,
  magnitude,
  subtract,
  unit,
  UP,
  type Vector,
} from '../../core/space/vector.ts';
import { BALL } from '../sizes.ts';
import {
  FOOT_REACH,
  otherThan,
  type Intent,
  type Seat,
  type Team,
} from '../team.ts';

/** Metres. It trails by this much, which is a good run-up for a fling. */
const TRAIL = 4.8;
/** Both must cross the finish, so there it closes up. */
const HEELS = 1.3;
/** How far ahead it looks for ground. */
const STRIDE = 0.9;

/** It walks after the leader, stops at an edge, and braces while the leader hangs. */
export function follow(
  { players, solids }: Team,
  seat: Seat,
  finish: Vector,
): Intent {
  const leader = players[otherThan(seat)];
  const here = positionOf(players[seat].body);
  const toLeader = subtract(positionOf(leader.body), here);
  if (!leader.ground && toLeader.y < -BALL.radius) return { brace: true };
  if (!players[seat].ground) return {};

  const level = flatten(toLeader, UP);
  if (magnitude(level) < (here.x + level.x > finish.x ? HEELS : TRAIL))
    return {};
  const run = unit(level);
  return groundNear(solids, along(here, run, STRIDE), FOOT_REACH)
    ? { run }
    : { brace: true };
}
