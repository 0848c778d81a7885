import { circle, line, point, type Shape } from '../../draw/shapes.ts';
import { drawPuff, drawSnowball } from '../../draw/snowball.ts';
import { at } from '../../sim/core/at.ts';
import { clamp } from '../../sim/core/math.ts';
import { DETECTOR_INSET, SIDES, type Side } from '../../sim/snowball/detectors.ts';
import { heightOf, type Frame } from '../../sim/snowball/frame.ts';
import type { Setup } from '../../sim/snowball/snowfield.ts';

const PUFF_TICKS = 16;
const SQUASH_TICKS = 7;
/** Tiles per second. A softer landing raises no snow. */
const HARD_LANDING = 5;

/** The player's ball, with the squash and the puff of its last take-off or landing. */
export function drawPlayer(frame: Frame, trace: Frame[], time: number): Shape[] {
  const { vx, vy, input, contacts } = frame;
  const thud = lastThud(trace, frame.tick - at(trace, 0).tick);
  const age = thud ? Math.max(time - thud.tick, 0) : Infinity;
  const squash = contacts.down !== 0 && !frame.holding ? 0.16 * Math.max(1 - age / SQUASH_TICKS, 0) : 0;
  const stretch = 1 + Math.min(Math.abs(vy) / 220, 0.07) - squash;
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

/** The part of each detector that sticks out of the ball, lit while it touches something. */
export function drawDetectors(
  frame: Frame,
  { rules, tuning }: Setup,
  sides: readonly Side[] = SIDES,
): Shape[] {
  const layout = rules.placeDetectors(tuning.reach, frame.angle);
  const radius = frame.radius - DETECTOR_INSET;
  return sides.flatMap((side) => {
    const { x, y } = layout[side];
    const centre = point(frame.x + x, frame.y + y);
    const rim = Array.from({ length: 11 }, (_, index) => {
      const angle = Math.atan2(y, x) + (index - 5) * 0.17;
      return point(centre.x + radius * Math.cos(angle), centre.y + radius * Math.sin(angle));
    });
    if (frame.contacts[side] === 0) return line(rim, { stroke: 'muted', width: 2 });
    return [circle(centre, radius, { fill: 'teal', alpha: 0.09 }), line(rim, { stroke: 'teal', width: 5 })];
  });
}
