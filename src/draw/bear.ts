// The bear's picture. It is drawn facing right, with its paws at the origin, and then put in its place.
import { length, type Point } from '../sim/core/math.ts';
import { between, pairs, placer, rounded } from './curves.ts';
import { circle, ellipse, line, point, polygon, type Shape } from './shapes.ts';

export interface BearPose extends Point {
  facing: 1 | -1;
  /** Of the whole bear, nose up, in radians. */
  pitch: number;
  /** Of the body over the paws. */
  lean: number;
  /** Of the head on the body. */
  nod: number;
  /** How far the body is lowered, in tiles. */
  squat: number;
  /** Near hind, near fore, far hind, far fore. */
  paws: Point[];
  /** From 0, when the scarf hangs, to 1, when it streams. */
  wind: number;
  /** The phase of the scarf's wave. */
  flutter: number;
  eye: 'open' | 'keen' | 'shut' | 'wide';
}

const BELLY = 0.52;
const BODY = rounded(
  pairs(
    -0.7,
    -0.12,
    -0.66,
    0.25,
    -0.34,
    0.37,
    0,
    0.29,
    0.24,
    0.33,
    0.5,
    0.2,
    0.5,
    -0.12,
    0.24,
    -0.27,
    -0.14,
    -0.3,
    -0.52,
    -0.28,
  ),
);
const NECK = point(0.36, 0.13);
const HEAD = rounded(
  pairs(
    -0.1,
    -0.14,
    -0.06,
    0.2,
    0.16,
    0.29,
    0.33,
    0.2,
    0.38,
    0.1,
    0.55,
    0.06,
    0.55,
    -0.11,
    0.32,
    -0.16,
    0.1,
    -0.21,
  ),
);
const COLLAR = rounded(
  pairs(-0.17, 0.21, -0.02, 0.25, 0.02, 0.02, 0.17, -0.21, 0.03, -0.31, -0.13, -0.06),
  1,
);
const HIPS = pairs(-0.4, -0.02, 0.25, -0.02);

export function drawBear(pose: BearPose): Shape[] {
  const turned = placer(point(0, 0), pose.pitch);
  const world = (local: Point): Point => {
    const { x, y } = turned(local);
    return point(pose.x + x * pose.facing, pose.y + y);
  };
  const body = placer(point(0, BELLY - pose.squat), pose.lean);
  const onBody = (local: Point): Point => world(body(local));
  const head = placer(NECK, pose.nod);
  const onHead = (local: Point): Point => onBody(head(local));

  const legs = pose.paws.map((paw, index) =>
    leg(body(HIPS[index % 2] as Point), paw, index % 2 === 0).map(world),
  );
  const ear = onHead(point(0.08, 0.27));
  const near = [
    circle(onBody(point(-0.68, 0.15)), 0.075, {}),
    circle(ear, 0.085, {}),
    ...[...legs.slice(0, 2), BODY.map(onBody), HEAD.map(onHead)].map((outline) => polygon(outline, {})),
  ];
  return [
    ...legs
      .slice(2)
      .map((outline) => polygon(outline, { fill: 'fur-shade', stroke: 'fur-line', width: 1.1 })),
    // Outlined first and filled after, so that only the rim of the whole animal shows.
    ...near.map((part) => ({ ...part, stroke: 'fur-line' as const, width: 2.4 })),
    ...near.map((part) => ({ ...part, fill: 'fur' as const })),
    circle(ear, 0.042, { fill: 'fur-shade' }),
    ...face(pose, onHead),
    polygon(scarfEnd(pose).map(onBody), { fill: 'scarf' }),
    polygon(COLLAR.map(onHead), { fill: 'scarf' }),
  ];
}

/** The knee of a hind leg bends forward and the elbow of a foreleg back, more as the paw nears the hip. */
function leg(hip: Point, paw: Point, hind: boolean): Point[] {
  const span = length(paw.x - hip.x, paw.y - hip.y);
  const bend = Math.max(0.54 - span, 0) * (hind ? 0.5 : -0.4);
  const thigh = hind ? 0.23 : 0.17;
  const swing = Math.atan2(paw.x - hip.x, hip.y - paw.y);
  const upper = placer(hip, swing);
  const knee = placer(between(hip, paw, 0.55), swing);
  const foot = placer(paw, swing * Math.min(paw.y * 6, 1));
  return rounded(
    [
      upper(point(-thigh, 0.1)),
      knee(point(bend - 0.14, 0)),
      ...pairs(-0.13, -0.02, 0.2, -0.02, 0.18, 0.11, 0.1, 0.12).map(foot),
      knee(point(bend + 0.13, 0)),
      upper(point(thigh, 0.1)),
    ],
    1,
  );
}

function face({ eye }: BearPose, on: (local: Point) => Point): Shape[] {
  const stroke = (...numbers: number[]): Shape =>
    line(pairs(...numbers).map(on), { stroke: 'coal', width: 1.1 });
  const pupil = ellipse(on(point(0.27, 0.09)), 0.03, eye === 'keen' ? 0.026 : 0.038, { fill: 'coal' });
  const eyes = {
    open: [pupil],
    keen: [pupil, stroke(0.21, 0.16, 0.32, 0.11)],
    shut: [stroke(0.22, 0.08, 0.265, 0.115, 0.31, 0.08)],
    wide: [circle(on(point(0.265, 0.1)), 0.06, { fill: 'snow', stroke: 'coal', width: 0.8 }), pupil],
  };
  return [
    circle(on(point(0.2, -0.03)), 0.05, { fill: 'scarf', alpha: 0.22 }),
    ...eyes[eye],
    ellipse(on(point(0.52, 0.02)), 0.055, 0.045, { fill: 'coal' }),
    eye === 'wide'
      ? circle(on(point(0.39, -0.08)), 0.032, { fill: 'coal' })
      : stroke(0.32, -0.05, 0.37, -0.08, 0.45, -0.08),
  ];
}

function scarfEnd({ wind, flutter }: BearPose): Point[] {
  const along = placer(point(0.29, 0.26), 1.2 - 1.6 * wind);
  const edge = (side: number): Point[] =>
    [0, 0.25, 0.5, 0.75, 1].map((share) =>
      along(
        point(
          -0.46 * share,
          side * (0.04 + 0.025 * share) + 0.06 * wind * share * Math.sin(flutter - 5 * share),
        ),
      ),
    );
  return [...edge(1), ...edge(-1).reverse()];
}
