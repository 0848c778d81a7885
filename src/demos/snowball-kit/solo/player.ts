import { drawDetectorRims } from '../../../draw/detectors.ts';
import { point, type Shape } from '../../../draw/shapes.ts';
import { drawPuff, drawSnowball, PUFF_TICKS, squashAfter, stretchAt } from '../../../draw/snowball.ts';
import { at } from '../../../sim/core/at.ts';
import { clamp } from '../../../sim/core/math.ts';
import type { Side } from '../../../sim/snowball/detectors.ts';
import { HARD_LANDING, heightOf, type Frame } from '../../../sim/snowball/frame.ts';
import type { Setup } from '../../../sim/snowball/snowfield.ts';

/** The player's ball, with the squash and the puff of its last take-off or landing. */
export function drawPlayer(frame: Frame, trace: Frame[], time: number): Shape[] {
  const { vx, vy, input, contacts } = frame;
  const thud = lastThud(trace, frame.tick - at(trace, 0).tick);
  const age = thud ? Math.max(time - thud.tick, 0) : Infinity;
  const squash = contacts.down !== 0 && !frame.holding ? squashAfter(age) : 0;
  const stretch = stretchAt(vy) - squash;
  const gaze = point(clamp(input.move * 0.7 + vx / 24, -1, 1), clamp(vy / 9, -1, 1));
  return [
    ...(thud && age < PUFF_TICKS ? drawPuff(point(thud.x, heightOf(thud)), age / PUFF_TICKS) : []),
    ...drawSnowball({ ...frame, y: frame.y - squash * frame.radius, gaze, stretch }),
  ];
}

function lastThud(trace: Frame[], now: number): Frame | undefined {
  for (let index = Math.min(now, trace.length - 1); index > Math.max(now - PUFF_TICKS, 0); index--) {
    const [before, frame] = [at(trace, index - 1), at(trace, index)];
    if (frame.jumped) return before;
    if (frame.contacts.down !== 0 && frame.vy - before.vy > HARD_LANDING) return frame;
  }
  return undefined;
}

export const drawDetectors = (frame: Frame, { rules, tuning }: Setup, sides?: readonly Side[]): Shape[] =>
  drawDetectorRims(frame, rules.placeDetectors(tuning.reach, frame.angle), sides);
