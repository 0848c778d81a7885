// One solid ball among boxes: flight, contact and friction. It knows nothing of gadgets or of the player.
import { toDegrees } from '../core/space/angles.ts';
import {
  along,
  cross,
  dot,
  EAST,
  flatten,
  magnitude,
  scale,
  subtract,
  turn,
  unit,
  UP,
  ZERO,
  type Vector,
} from '../core/space/vector.ts';
import { STEP } from '../core/time.ts';
import type { Tuning } from './params.ts';
import {
  gapBetween,
  mayReach,
  RADIUS,
  type Gap,
  type Piece,
} from './pieces.ts';

export interface Body {
  position: Vector;
  velocity: Vector;
  /** Radians a second, about its own direction. */
  spin: Vector;
  radius: number;
  /** Two of its own axes, which show how it has turned. */
  axes: [Vector, Vector];
}

export const bodyAt = (
  position: Vector,
  velocity = ZERO,
  radius = RADIUS,
): Body => ({
  position,
  velocity,
  spin: scale(cross(UP, velocity), 1 / radius),
  radius,
  axes: [EAST, UP],
});

export interface Touches {
  /** The piece that holds it up. */
  floor?: Piece;
  wall: boolean;
  /** The speed of the hardest knock. */
  impact: number;
}

/** The velocity that the solver believes a piece to have at a point. */
export type SurfaceVelocity = (piece: Piece, point: Vector) => Vector;

/** The cosine of the steepest slope that counts as a floor. */
const STEEPEST = 0.7;
/** Metres a second. A softer landing does not bounce. */
const SOFT = 3;
/** The furthest that a ball moves between two looks for contact, in radii. This is what keeps it out of floors. */
const STRIDE = 0.4;
/** A corner has three faces. */
const MOST_CONTACTS = 3;

/** Moves a body through the tick that ends at `tick`. */
export function advance(
  body: Body,
  pieces: readonly Piece[],
  tick: number,
  tuning: Tuning,
  surface: SurfaceVelocity,
): Touches {
  const travel = (magnitude(body.velocity) + tuning.gravity * STEP) * STEP;
  const near = pieces.filter((piece) =>
    mayReach(piece, tick, body.position, 2 * body.radius + travel),
  );
  const parts = Math.ceil(travel / (STRIDE * body.radius));
  const step = STEP / parts;
  const touches: Touches = { wall: false, impact: 0 };
  for (let part = 0; part < parts; part++) {
    // The mean velocity over the step, so that a flight is an exact parabola.
    body.position = along(
      body.position,
      along(body.velocity, UP, (-tuning.gravity * step) / 2),
      step,
    );
    body.velocity = along(body.velocity, UP, -tuning.gravity * step);
    for (let contact = 0; contact < MOST_CONTACTS; contact++) {
      const deepest = deepestOverlap(body, near, tick);
      if (!deepest) break;
      const [piece, { normal, distance }] = deepest;
      const surfaceVelocity = surface(piece, body.position);
      body.position = along(body.position, normal, body.radius - distance);
      touches.impact = Math.max(
        touches.impact,
        collide(body, normal, surfaceVelocity, tuning),
      );
      if (normal.y > STEEPEST) touches.floor = piece;
      else touches.wall = true;
    }
  }
  const [axis, degrees] = [
    unit(body.spin, UP),
    toDegrees(magnitude(body.spin) * STEP),
  ];
  body.axes = [
    turn(body.axes[0], axis, degrees),
    turn(body.axes[1], axis, degrees),
  ];
  return touches;
}

/** Taking the deepest first lifts a ball clear of the next floor's edge, so that seams are smooth. */
function deepestOverlap(
  { position, radius }: Body,
  pieces: Piece[],
  tick: number,
): [Piece, Gap] | undefined {
  let deepest: [Piece, Gap] | undefined;
  for (const piece of pieces) {
    const gap = gapBetween(piece, tick, position);
    if (gap.distance < (deepest?.[1].distance ?? radius - 1e-9))
      deepest = [piece, gap];
  }
  return deepest;
}

/** Returns the speed of the knock. */
function collide(
  body: Body,
  normal: Vector,
  surface: Vector,
  { bounce, grip }: Tuning,
): number {
  const closing = dot(subtract(surface, body.velocity), normal);
  if (closing <= 0) return 0;
  const load = closing * (closing > SOFT ? 1 + bounce : 1);
  body.velocity = along(body.velocity, normal, load);
  // Walls are slick. A ball that gripped wall and floor at once could roll on neither.
  if (normal.y > STEEPEST) rub(body, normal, surface, grip * load);
  return closing;
}

// #region rolling-friction
function rub(
  body: Body,
  normal: Vector,
  surface: Vector,
  most: number,
): void {
  const underside = along(
    body.velocity,
    cross(normal, body.spin),
    body.radius,
  );
  const slip = flatten(subtract(surface, underside), normal);
  // Two sevenths of the slip is mended by moving the ball, and five by spinning it.
  const change = scale(
    unit(slip),
    Math.min((2 / 7) * magnitude(slip), most),
  );
  body.velocity = along(body.velocity, change, 1);
  body.spin = along(body.spin, cross(change, normal), 5 / 2 / body.radius);
}
// #endregion
