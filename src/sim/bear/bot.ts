// A player made of code. It sees what the screen shows, never the proofs, and has only the player's keys.
import { canWalk } from './course.ts';
import type { Tuning } from './params.ts';
import { findJump, middleOf, type Jump } from './proof.ts';
import type { Frame } from './sea.ts';
import { STEP } from './time.ts';

/**
 * Holds "faster" throughout, and yields for each tick whether the jump key is down, until the run ends.
 * `choose` picks which of a jump's releases to use.
 */
export function* bot(
  look: () => Frame,
  tuning: Tuning,
  choose: (jump: Jump) => number = middleOf,
): Generator<boolean, void> {
  while (!look().fate) {
    const jump = plan(look(), tuning);
    const release = jump ? jump.firstRelease + choose(jump) : 0;
    for (let tick = 0; jump && tick < release; tick++)
      yield tick >= jump.press;
    while (look().floe) yield false;
    while (!look().floe && !look().fate) yield false;
  }
}

function plan(frame: Frame, tuning: Tuning): Jump | undefined {
  const { floe, near } = frame;
  const next =
    floe && near.find((laid) => laid.floe.left > floe.left)?.floe;
  if (!next || canWalk(floe, next)) return undefined;
  return (
    findJump(floe, frame, next, tuning) ??
    findJump(floe, frame, next, { ...tuning, margin: STEP })
  );
}
