// The bear, and what it stirs up.
import { chargeShare } from '../sim/bear/jump.ts';
import type { Tuning } from '../sim/bear/params.ts';
import type { Frame, Happening } from '../sim/bear/sea.ts';
import { lerp, TURN, type Point } from '../sim/core/math.ts';
import { ageOf, poseOf } from './bear-pose.ts';
import { drawBear } from './bear.ts';
import { scatter } from './scenery.ts';
import { circle, ellipse, line, multiples, point, type Shape } from './shapes.ts';

const SPRAY_SECONDS = 0.35;
const SPLASH_SECONDS = 0.9;

/** What goes under the water. `time` is in ticks. */
export function drawLiveBear(frame: Frame, time: number, tuning: Tuning): Shape[] {
  const spray = (happening?: Happening): Shape[] => {
    const age = ageOf(happening, time) / SPRAY_SECONDS;
    return happening && age < 1 ? drawSpray(happening, age) : [];
  };
  return [
    ...drawBear(poseOf(frame, time, tuning)),
    ...spray(frame.jumped),
    ...spray(frame.landed),
    ...(frame.charge > 0 ? drawCharge(point(frame.x, frame.y + 1.2), chargeShare(frame.charge, tuning)) : []),
  ];
}

/** Crumbs of ice, thrown to both sides. `age` runs from 0 to 1. */
const drawSpray = ({ x, y }: Point, age: number): Shape[] =>
  [-1, -0.7, -0.35, 0.45, 0.9].map((side) =>
    circle(
      point(x + side * (0.45 + 0.6 * age), y + (1.4 - Math.abs(side)) * age * (1.2 - age) * 1.3),
      0.08 * (1 - age),
      { fill: 'snow', stroke: 'snow-line', width: 0.75 },
    ),
  );

/** A dial that fills clockwise, and turns red when it is full. */
export function drawCharge(centre: Point, share: number): Shape[] {
  const radius = 0.17;
  const arc = [...multiples(0, share, 1 / 20), share].map((part) =>
    point(centre.x + radius * Math.sin(part * TURN), centre.y + radius * Math.cos(part * TURN)),
  );
  return [
    circle(centre, radius, { stroke: 'muted', width: 4, alpha: 0.25 }),
    line(arc, { stroke: share < 1 ? 'star' : 'scarf', width: 4 }),
  ];
}

/** What goes over the water: drops, and spreading rings. */
export function drawSplash({ splashed }: Frame, time: number): Shape[] {
  if (!splashed) return [];
  const age = ageOf(splashed, time);
  const drops = multiples(-1, 1, 1 / 7).flatMap((side) => {
    const rise = lerp(6.5, 3, Math.abs(side)) * lerp(0.6, 1.1, scatter(side, 3));
    const y = rise * age - 7 * age * age;
    if (y < 0 || age > SPLASH_SECONDS) return [];
    const size = lerp(0.06, 0.13, scatter(side, 4)) * (1 - age / 1.5);
    return circle(point(splashed.x + side * (0.45 + 1.7 * age), y), size, {
      fill: 'floe',
      stroke: 'sea-deep',
      width: 0.8,
    });
  });
  const rings = [0, 0.5].map((lag) => {
    const spread = (age * 0.7 + lag) % 1;
    return ellipse(point(splashed.x, -0.04), 0.5 + spread, 0.04 + 0.08 * spread, {
      stroke: 'snow',
      width: 1.5,
      alpha: 0.8 * (1 - spread),
    });
  });
  return [...rings, ...drops];
}
