// What stands on the floes, so that a long run has places in it. None of it can be touched.
import { ageOf } from '../../draw/bear-pose.ts';
import { onTop } from '../../draw/bear-xray.ts';
import { pairs, placer, rounded } from '../../draw/curves.ts';
import { scatter } from '../../draw/scenery.ts';
import {
  circle,
  label,
  multiples,
  point,
  polygon,
  segment,
  type Colour,
  type Shape,
} from '../../draw/shapes.ts';
import type { Frame } from '../../sim/bear/sea.ts';
import type { Point } from '../../sim/core/math.ts';

export const FLAG_EVERY = 5;

const POINT_SECONDS = 0.7;
/** A puffin takes off when the bear is this many tiles away. */
const SHYNESS = 3.2;

export function drawLandmarks({ near, firstNear, furthest, x }: Frame, time: number): Shape[] {
  return near.flatMap(({ floe }, index) => {
    const place = firstNear + index;
    const middle = onTop(floe, (floe.left + floe.right) / 2);
    if (place > 0 && place % FLAG_EVERY === 0) return drawPennant(middle, place, place <= furthest, time);
    return place > 1 && scatter(floe.left, 51) < 0.4
      ? drawPuffin(middle, Math.max(x + SHYNESS - middle.x, 0), time)
      : [];
  });
}

function drawPennant({ x, y }: Point, number: number, reached: boolean, time: number): Shape[] {
  const edge = (height: number): Point[] =>
    multiples(0, 1, 0.25).map((share) =>
      point(x + 0.95 * share, y + height + 0.05 * share * Math.sin(time * 0.15 - 4 * share)),
    );
  return [
    segment(x, y, x, y + 1.9, { stroke: 'muted', width: 2 }),
    polygon([...edge(1.88), ...edge(1.28).reverse()], {
      fill: reached ? 'star' : 'snow',
      stroke: 'snow-line',
      width: 1,
    }),
    label(point(x + 0.47, y + 1.57), String(number), 'coal', { quiet: true }),
  ];
}

const PUFFIN = rounded(
  pairs(-0.24, 0.03, -0.12, 0.3, -0.1, 0.56, 0.15, 0.56, 0.16, 0.34, 0.2, 0.14, 0.08, 0.03),
);
const BIB = rounded(pairs(-0.04, 0.05, 0.02, 0.32, 0.15, 0.32, 0.19, 0.14, 0.08, 0.04), 1);

/** `fright` is how many tiles the bear has come past the puffin's limit. */
function drawPuffin({ x, y }: Point, fright: number, time: number): Shape[] {
  const flying = fright > 0;
  const put = placer(
    point(x + 0.6 * fright, y + 0.5 * fright + 0.07 * fright * fright),
    -Math.min(fright * 1.5, 0.8),
  );
  const on = (local: Point): Point => put(point(flying ? local.x : -local.x, local.y));
  const shape = (numbers: number[], fill: Colour): Shape => polygon(pairs(...numbers).map(on), { fill });
  const flap = Math.sin(time * 0.9);
  return [
    shape([0, 0.08, -0.05, 0, 0.14, 0], 'carrot'),
    polygon(PUFFIN.map(on), { fill: 'coal', stroke: 'snow-line', width: 1 }),
    polygon(BIB.map(on), { fill: 'snow' }),
    circle(on(point(0.06, 0.44)), 0.075, { fill: 'snow' }),
    circle(on(point(0.07, 0.455)), 0.02, { fill: 'coal' }),
    shape([0.12, 0.51, 0.22, 0.48, 0.28, 0.41, 0.13, 0.37], 'carrot'),
    ...(flying ? [shape([-0.02, 0.34, -0.04 - 0.42 * flap, 0.16, -0.06, 0.14], 'snow-line')] : []),
  ];
}

/** A ring of sparks where the last point was won. */
export function drawPoint({ scored }: Frame, time: number): Shape[] {
  const age = ageOf(scored, time) / POINT_SECONDS;
  if (!scored || age >= 1) return [];
  const spread = 0.5 + 0.9 * Math.sqrt(age);
  return multiples(0.1, 0.9, 0.1).map((share) =>
    circle(
      point(
        scored.x + spread * Math.cos(share * Math.PI),
        scored.y + 0.5 + spread * Math.sin(share * Math.PI),
      ),
      0.085 * (1 - age),
      { fill: 'star' },
    ),
  );
}
