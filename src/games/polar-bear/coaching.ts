// The first floes teach the game with no words: which key, when to hold it, and what letting go would do.
import { drawCharge } from '../../draw/bear-effects.ts';
import { onTop } from '../../draw/bear-xray.ts';
import { pairs, placer, rounded } from '../../draw/curves.ts';
import { circle, ellipse, line, multiples, point, polygon, type Shape } from '../../draw/shapes.ts';
import type { Floe } from '../../sim/bear/floe.ts';
import type { Tuning } from '../../sim/bear/params.ts';
import { flightOf } from '../../sim/bear/reach.ts';
import type { Frame } from '../../sim/bear/sea.ts';
import { at } from '../../sim/core/at.ts';
import type { Point } from '../../sim/core/math.ts';

/** The keys are shown until this many points, and the aim fades out until this many. */
const KEYS_UNTIL = 2;
const AIM_UNTIL = 8;
/** Ticks in one showing of "hold, then let go". */
const LESSON = 80;

// The same signs as on the touch pads.
const FASTER = [pairs(-0.08, 0.17, 0.1, 0, -0.08, -0.17)];
const LEAP = [pairs(0, -0.17, 0, 0.17), pairs(-0.14, 0.03, 0, 0.17, 0.14, 0.03)];
const CAP = rounded(
  pairs(-0.36, -0.36, 0, -0.36, 0.36, -0.36, 0.36, 0, 0.36, 0.36, 0, 0.36, -0.36, 0.36, -0.36, 0),
);

export function drawCoaching(frame: Frame, time: number, tuning: Tuning): Shape[] {
  const { floe, score } = frame;
  if (!floe || score >= AIM_UNTIL) return [];
  const floes = frame.near.map((laid) => laid.floe);
  const flight = frame.charge > 0 ? flightOf(frame, frame.charge, floes, tuning) : undefined;
  const good = (flight?.end.floe?.left ?? -Infinity) > floe.left;
  return [
    ...(score < KEYS_UNTIL ? drawKeys(frame, floe, time, good) : []),
    ...(flight ? drawAim(flight.path, good, score) : []),
  ];
}

/** The sign acts the jump out. Once the player charges, its key stays down until letting go would work. */
function drawKeys({ x, y, move, charge }: Frame, floe: Floe, time: number, good: boolean): Shape[] {
  const lesson = (time % LESSON) / LESSON;
  const held = lesson < 0.6;
  const edge = onTop(floe, floe.right);
  const sign = point(edge.x - 1, edge.y + 2.3);
  // The hop that follows the key's release, drawn a dot at a time.
  const hop = multiples(0.1, held ? 0 : Math.min((lesson - 0.6) / 0.25, 1), 0.1).map((share) =>
    circle(point(edge.x - 0.5 + 3 * share, edge.y + 5 * share * (1 - share)), 0.06, { fill: 'star' }),
  );
  return [
    line([onTop(floe, floe.right - 2), edge], { stroke: 'star', width: 5 }),
    ...(move > 0 ? [] : drawKey(point(x + 1.7, y + 0.75), FASTER, time % 50 < 35)),
    ...(charge > 0
      ? drawKey(sign, LEAP, !good)
      : [
          ...drawKey(sign, LEAP, held),
          ...(held ? drawCharge(point(sign.x, sign.y + 0.7), Math.min(lesson / 0.5, 1)) : []),
          ...hop,
        ]),
  ];
}

function drawKey({ x, y }: Point, sign: Point[][], down: boolean): Shape[] {
  const top = placer(point(x, down ? y - 0.08 : y), 0);
  return [
    polygon(CAP.map(placer(point(x, y - 0.11), 0)), { fill: 'snow-line' }),
    polygon(CAP.map(top), { fill: down ? 'star' : 'snow', stroke: 'snow-line', width: 1.25 }),
    ...sign.map((stroke) => line(stroke.map(top), { stroke: 'coal', width: 2.5 })),
  ];
}

/** Where the bear would come down if the key were let go now. It turns green over a new floe. */
function drawAim(path: Point[], good: boolean, score: number): Shape[] {
  const alpha = Math.min((AIM_UNTIL - score) / 4, 1) * (good ? 1 : 0.5);
  const colour = good ? 'green' : 'muted';
  return [
    ...path
      .filter((_, tick) => tick % 3 === 0)
      .map((spot) => circle(spot, good ? 0.065 : 0.045, { fill: colour, alpha })),
    ...(good ? [ellipse(at(path, -1), 0.5, 0.1, { stroke: colour, width: 3, alpha })] : []),
  ];
}
