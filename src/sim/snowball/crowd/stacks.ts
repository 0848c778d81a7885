import type { Side } from '../detectors.ts';
import type { Ball } from './ball.ts';

export interface Stack {
  /** The other balls, nearest first. Its length is the stack's depth. */
  balls: Ball[];
  /** Their sizes, summed. */
  weight: number;
  /** The furthest ball, or the one that is looking if it sees none. */
  end: Ball;
}

export type StackName = 'top' | 'bottom' | 'forward' | 'back';
export type Stacks = Record<StackName, Stack>;

/** Follows one detector from ball to ball. With no side, the stack is empty. */
export type Walk = (from: Ball, side?: Side) => Stack;

// #region walk-stack
export const walkStack: Walk = (from, side) => {
  const stack: Stack = { balls: [], weight: 0, end: from };
  let next = side && from.touching[side];
  // Each ball once, so that a loop ends where it began.
  while (next && next !== from && !stack.balls.includes(next)) {
    stack.balls.push(next);
    stack.weight += next.stage.size;
    stack.end = next;
    next = side && next.touching[side];
  }
  return stack;
};
// #endregion

// #region four-stacks
export const sideToward = (move: number): Side | undefined =>
  move > 0 ? 'right' : move < 0 ? 'left' : undefined;

export function stacksOf(ball: Ball, move: number, walk: Walk): Stacks {
  return {
    top: walk(ball, 'up'),
    bottom: walk(ball, 'down'),
    forward: walk(ball, sideToward(move)),
    back: walk(ball, sideToward(-move)),
  };
}
// #endregion
