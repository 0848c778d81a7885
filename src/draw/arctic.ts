// Floes, the sea and its far shore.
import { surfaceAt, type Floe } from '../sim/bear/floe.ts';
import { lerp, type Point } from '../sim/core/math.ts';
import { pairs } from './curves.ts';
import { scatter } from './scenery.ts';
import { box, line, multiples, point, polygon, segment, type Shape, type Window } from './shapes.ts';

/** Things that stand every so often along a layer, which slides by at a share of the camera's speed. */
export function layer({ left, right }: Window, pace: number, spacing: number): { id: number; x: number }[] {
  const drift = left * (1 - pace);
  return multiples(left - drift - spacing, right - drift + spacing, spacing).map((id) => ({
    id,
    x: id + drift,
  }));
}

const BERG = pairs(-1, 0, -0.72, 0.42, -0.5, 0.5, -0.16, 1, 0.14, 0.72, 0.36, 0.78, 0.7, 0.26, 1, 0);
const BERG_SHADE = pairs(-0.16, 1, 0.14, 0.72, 0.36, 0.78, 0.7, 0.26, 1, 0, 0.12, 0, -0.08, 0.45);

/** Icebergs on the horizon. */
export function drawBergs(window: Window, tallest = 2.2): Shape[] {
  if (window.bottom > tallest) return [];
  return layer(window, 0.25, 3).flatMap(({ id, x }) => {
    if (scatter(id, 11) > 0.7) return [];
    const height = tallest * lerp(0.4, 1, scatter(id, 12));
    const width = lerp(1, 1.9, scatter(id, 13));
    const place = (corner: Point): Point => point(x + scatter(id, 14) + corner.x * width, corner.y * height);
    return [
      polygon(BERG.map(place), { fill: 'hill' }),
      polygon(BERG_SHADE.map(place), { fill: 'berg', alpha: 0.6 }),
    ];
  });
}

/** Snow lies as deep as the grip is good, and bare ice glints. */
export function drawFloe(floe: Floe, window: Window): Shape[] {
  const [left, right] = [Math.max(floe.left, window.left - 2), Math.min(floe.right, window.right + 2)];
  if (left >= right) return [];
  const under = (x: number, depth: number): Point => point(x, surfaceAt(floe, x) - depth);
  const keel = multiples(left + 0.7, right - 0.7, 0.9).map((x) => point(x, -0.4 - 0.4 * scatter(x, 21)));
  const outline = [
    under(right, 0),
    under(left, 0),
    point(left, -0.1),
    point(left + 0.2, -0.4),
    ...keel,
    point(right - 0.25, -0.35),
    point(right, -0.1),
  ];
  const icy = floe.grip < 0.7;
  const depth = (x: number): number =>
    icy ? 0.16 : (floe.grip - 0.4) * (0.36 + 0.06 * Math.sin(x * 4.1) + 0.05 * Math.sin(x * 1.7));
  const edge = icy ? [left, right] : [left, ...multiples(left, right, 0.25), right];
  const spots = multiples(left + 0.4, right - 0.6, icy ? 0.9 : 1.3).filter((x) => scatter(x, 22) < 0.7);
  return [
    polygon(outline, { fill: 'floe' }),
    ...spots.map((x) =>
      polygon([under(x, 0.1), point(x + 0.2 + 0.4 * scatter(x, 23), -0.3), point(x - 0.15, -0.3)], {
        fill: 'sea',
        alpha: 0.2,
      }),
    ),
    polygon([under(right, 0), under(left, 0), ...edge.map((x) => under(x, depth(x)))], {
      fill: icy ? 'ice' : 'snow',
    }),
    ...(icy ? spots : []).flatMap((x) =>
      [0, 0.14].map((step) =>
        line([under(x + step, 0.12), under(x + step + 0.1, 0.04)], { stroke: 'snow', width: 1.5 }),
      ),
    ),
    polygon(outline, { stroke: 'snow-line', width: 1.1 }),
  ];
}

/** Drawn last, over whatever is in it. */
export function drawWater(window: Window, seconds: number): Shape[] {
  const { left, right, bottom } = window;
  if (bottom > 0.1) return [];
  const swell = multiples(left - 0.4, right + 0.4, 0.4).map((x) =>
    point(x, 0.03 * Math.sin(x * 2.2 + seconds * 2)),
  );
  const ripples = multiples(left - 1, right + 1, 1.25).map((x) => {
    const [from, y] = [x + 0.15 * Math.sin(seconds + x), lerp(-0.2, bottom, scatter(x, 31))];
    return segment(from, y, from + 0.2 + 0.4 * scatter(x, 32), y, { stroke: 'floe', width: 1.5, alpha: 0.4 });
  });
  return [
    polygon([point(left - 0.4, bottom), ...swell, point(right + 0.4, bottom)], { fill: 'sea', alpha: 0.72 }),
    ...[0.35, 0.9]
      .filter((depth) => -depth > bottom)
      .map((depth) => box(left, bottom, right, -depth, { fill: 'sea-deep', alpha: 0.22 })),
    ...ripples,
  ];
}
