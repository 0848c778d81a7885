import { edgesOf } from '../sim/core/geometry.ts';
import { clamp, lerp, seededRandom, type Point } from '../sim/core/math.ts';
import {
  ellipse,
  label,
  line,
  multiples,
  point,
  polygon,
  segment,
  type Colour,
  type Shape,
  type Window,
} from './shapes.ts';
import { roundStride } from './axes.ts';

export type Surface = 'snow' | 'ice' | 'ground-deep';

/** The same number in [0, 1) for the same place, so that scenery holds still as the window moves. */
export const scatter = (x: number, salt: number): number =>
  seededRandom(Math.round(x * 16) * 7919 + salt * 104_729)();

/** Far hills and firs. They drift at half the camera's speed. */
export function drawBackdrop({ left, right, bottom, top }: Window, floor = 0, tallest = 1.7): Shape[] {
  const drift = left / 2;
  const rise = Math.min((top - Math.max(bottom, -1)) * 0.3, tallest);
  const skyline = (x: number): number =>
    floor + rise * (0.62 + 0.26 * Math.sin(x * 0.47 + 0.8) + 0.12 * Math.sin(x * 1.13));
  const stride = (right - left) / 32;
  const ridge = multiples(left - drift - stride, right - drift + stride, stride).map((x) =>
    point(x + drift, skyline(x)),
  );
  const firs = multiples(left - drift - 1, right - drift + 1, 0.75)
    .filter((x) => rise > 0.9 && right - left < 60 && scatter(x, 1) < 0.3)
    .map((x) =>
      fir(
        point(x + drift, skyline(x) - rise * (0.1 + 0.25 * scatter(x, 2))),
        rise * (0.45 + 0.3 * scatter(x, 3)),
      ),
    );
  return [
    polygon([point(left - stride, bottom), ...ridge, point(right + stride, bottom)], { fill: 'hill' }),
    ...firs,
  ];
}

const FIR_SIDE = [
  [0.05, 0],
  [0.05, 0.1],
  [0.33, 0.1],
  [0.14, 0.4],
  [0.25, 0.4],
  [0.09, 0.68],
  [0.16, 0.68],
] as const;

function fir({ x, y }: Point, height: number): Shape {
  const side = (sign: number): Point[] =>
    FIR_SIDE.map(([u, v]) => point(x + sign * u * height, y + v * height));
  return polygon([...side(1), point(x, y + height), ...side(-1).reverse()], { fill: 'fir' });
}

/** Convex solids with a cap on each upward face. Taller ones are drawn last, and hide the caps that they bury. */
export function drawTerrain(solids: readonly Point[][], window: Window, surface: Surface): Shape[] {
  const top = (solid: Point[]): number => Math.max(...solid.map(({ y }) => y));
  const seen = solids
    .filter((solid) => solid.some(({ x }) => x > window.left) && solid.some(({ x }) => x < window.right))
    .sort((a, b) => top(a) - top(b));
  const outlineOf = (solid: Point[]): Point[] => solid.map((corner) => keepNear(corner, window));
  // Outlined first and filled after, so that only the rim of the whole landscape shows.
  const rims = seen.map((solid) => polygon(outlineOf(solid), { stroke: 'snow-line', width: 2.2 }));
  const bodies = seen.flatMap((solid) => [
    polygon(outlineOf(solid), { fill: 'ground' }),
    ...stones(solid, window),
    ...edgesOf(solid)
      .filter(({ ny, y }) => ny > 0.5 && y < window.top + 60)
      .flatMap(({ x, y, nx, ny, span }) =>
        cap(point(x - ny * span, y + nx * span), point(x, y), window, surface),
      ),
  ]);
  return [...rims, ...bodies];
}

/** Endless floors and walls would overflow a painter's precision. */
function keepNear({ x, y }: Point, { left, right, bottom, top }: Window): Point {
  return point(clamp(x, left - 60, right + 60), clamp(y, bottom - 60, top + 60));
}

function cap(from: Point, to: Point, window: Window, surface: Surface): Shape[] {
  const [left, right] = [Math.max(from.x, window.left - 1), Math.min(to.x, window.right + 1)];
  if (left >= right) return [];
  const under = (x: number, depth: number): Point =>
    point(x, lerp(from.y, to.y, (x - from.x) / (to.x - from.x)) - depth);
  const stride = roundStride(window.right - window.left, 80);
  const xs = surface !== 'snow' ? [left, right] : [left, ...multiples(left, right, stride), right];
  const depth = (x: number): number =>
    surface !== 'snow' ? 0.13 : 0.15 + 0.03 * Math.sin(x * 4.1) + 0.025 * Math.sin(x * 1.7);
  return [
    polygon([under(right, 0), under(left, 0), ...xs.map((x) => under(x, depth(x)))], { fill: surface }),
  ];
}

function stones(solid: Point[], { left, right, bottom, top }: Window): Shape[] {
  if (right - left > 40) return [];
  const edges = edgesOf(solid);
  const buried = ({ x, y }: Point): boolean =>
    edges.every((edge) => (x - edge.x) * edge.nx + (y - edge.y) * edge.ny < (edge.ny > 0.5 ? -0.65 : -0.2));
  return multiples(left - 1, right, 1)
    .flatMap((x) =>
      multiples(bottom - 1, top, 1).map((y) => point(x + scatter(x, y + 40), y + scatter(x, y + 90))),
    )
    .filter((stone) => scatter(stone.x, 5) < 0.55 && buried(stone))
    .map((stone) => ellipse(stone, 0.07 + 0.08 * scatter(stone.x, 6), 0.055, { fill: 'ground-deep' }));
}

/** Tile numbers along the floor. */
export function drawRuler({ left, right }: Window): Shape[] {
  const margin = (right - left) / 40;
  return multiples(left + margin, right - margin, roundStride(right - left, 9)).map((x) =>
    label(point(x, -0.39), String(x).replace('-', '−'), 'ink', { quiet: true }),
  );
}

export function drawFlag({ x, y }: Point, colour: Colour): Shape[] {
  return [
    segment(x, y, x, y + 1.25, { stroke: 'muted', width: 2 }),
    polygon([point(x, y + 1.25), point(x + 0.55, y + 1.05), point(x, y + 0.85)], { fill: colour }),
  ];
}

/** Chevrons set into the floor. */
export function drawPad(from: number, to: number, y = 0): Shape[] {
  return [
    polygon([point(from, y + 0.02), point(to, y + 0.02), point(to, y - 0.22), point(from, y - 0.22)], {
      fill: 'orange',
    }),
    ...[0.2, 0.45, 0.7].map((share) => {
      const x = lerp(from, to, share);
      return line([point(x, y - 0.03), point(x + 0.1, y - 0.1), point(x, y - 0.17)], {
        stroke: 'page',
        width: 1.5,
      });
    }),
  ];
}
