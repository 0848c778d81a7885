// The obvious versions of the crowd's rules, faults and all. Only figures and tests use them.
import { length } from '../../core/math.ts';
import { positionOf } from '../../core/matter/world.ts';
import { onGround } from './growth.ts';
import type { CrowdRules } from './rules.ts';
import type { Stack, Walk } from './stacks.ts';

// #region distance-moved
export const distanceMoved: CrowdRules['rolled'] = (ball) => {
  const { x, y } = positionOf(ball.body);
  return onGround(ball) ? length(x - ball.last.x, y - ball.last.y) : 0;
};
// #endregion

export const dropRemainder: CrowdRules['remainder'] = () => 0;

export const growAnyway: CrowdRules['roomToGrow'] = (_world, ball) =>
  positionOf(ball.body);

export const DEPTH_CAP = 20;

/** The cap ends a loop, but not before every lap has been weighed. */
export const walkToCap: Walk = (from, side) => {
  const stack: Stack = { balls: [], weight: 0, end: from };
  while (side && stack.balls.length < DEPTH_CAP) {
    const next = stack.end.touching[side];
    if (!next) break;
    stack.balls.push(next);
    stack.weight += next.stage.size;
    stack.end = next;
  }
  return stack;
};

export const driveSelf: CrowdRules['drivenBall'] = (head) => head;

export const allJump: CrowdRules['mayJump'] = () => true;
