import { NO_INPUT, type Input } from '../../core/input.ts';
import type { Steer } from '../momentum.ts';
import { tuningForSize } from '../sizes.ts';
import { control } from '../snowball.ts';
import type { Ball, Crowd } from './ball.ts';
import type { CrowdSetup } from './rules.ts';
import { sideToward, type Stack } from './stacks.ts';

// #region driven-ball
export function drivenBall(head: Ball, bottom: Stack, input: Input): Ball {
  const leaving = head.jump.holding || input.down;
  // With nothing below, the end of the stack is the head itself.
  return leaving ? head : bottom.end;
}
// #endregion

export const carryOf = (base: Ball): number => base.stage.carry;

// #region last-jumps
export function isLastInRow(back: Stack): boolean {
  return back.balls.every((ball) => ball.inert);
}
// #endregion

const coast: Steer = (vx) => vx;

/** Runs every ball's own controls once, with the keys and the steering that its place in the crowd gives it. */
export function drive(
  { balls, input }: Crowd,
  { rules, tuning }: CrowdSetup,
): void {
  const active = balls.filter(({ inert }) => !inert);
  const driven = active.map((head) =>
    rules.drivenBall(head, rules.walkStack(head, 'down'), input),
  );
  const resting: Steer = (vx, direction, cap, stats) =>
    rules.steer(vx, direction, cap, {
      ...stats,
      idleBraking: tuning.inertBraking,
    });

  for (const ball of balls) {
    const isDriven = driven.includes(ball);
    let steer = coast;
    if (isDriven)
      steer = ball.inert
        ? withCarry(rules.steer, ball, rules.carryOf(ball))
        : rules.steer;
    else if (ball.contacts.down !== 0 && !ball.touching.down)
      steer = resting;

    let keys = isDriven ? { ...NO_INPUT, move: input.move } : NO_INPUT;
    if (!ball.inert) {
      const mayJump = rules.mayJump(
        rules.walkStack(ball, sideToward(-input.move)),
      );
      keys = { ...input, pressed: input.pressed && mayJump };
    }
    control(ball, keys, { ...rules, steer });
  }
}

function withCarry(steer: Steer, base: Ball, carry: number): Steer {
  const stats = tuningForSize(base.tuning, {
    ...base.stage,
    pace: 1,
    agility: carry,
  });
  return (vx, direction, cap) => steer(vx, direction, cap, stats);
}
