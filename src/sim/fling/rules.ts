// Which way a fling goes, and how fast. p1 is flung, and p2 flings.
import {
  add,
  angleBetween,
  cross,
  distance,
  EAST,
  flatten,
  magnitude,
  SOUTH,
  subtract,
  turn,
  unit,
  UP,
  ZERO,
  type Vector,
} from '../core/space/vector.ts';
import { evaluate, type Curve } from './curve.ts';

export interface Situation {
  p1: Vector;
  p2: Vector;
  mid: Vector;
  /** The normal of the ground under p1, if it stands on any. */
  ground?: Vector;
  /** The rope is caught round a pole. */
  snagged?: boolean;
}

/** Gives a unit vector. */
export type Rule = (situation: Situation, curve: Curve) => Vector;

/** Metres by which p1 must be below p2 for a prototype to add "up". */
const WELL_BELOW = 1;

// #region first-tries
function aim(target: Vector, { p1, p2 }: Situation): Vector {
  const toward = subtract(target, p1);
  return unit(p2.y - p1.y > WELL_BELOW ? add(toward, UP) : toward);
}

export const towardPartner: Rule = (now) => aim(now.p2, now);
export const towardMidLink: Rule = (now) => aim(now.mid, now);
// #endregion

/** Toward the partner, with no "up" however far below p1 is. */
export const straightAtPartner: Rule = ({ p1, p2 }) =>
  unit(subtract(p2, p1));

// #region turn-away
/** Degrees from A. Past 180 it would be on the rope's wrong side. */
export const WIDEST = 175;

export function turnAngle(theta: number, curve: Curve): number {
  const phi = theta + evaluate(curve, theta);
  return Math.max(Math.min(phi, WIDEST - theta), 0);
}

export function turnAway(a: Vector, b: Vector, curve: Curve): Vector {
  const axis = unit(cross(a, b));
  return turn(unit(b), axis, turnAngle(angleBetween(a, b), curve));
}
// #endregion

/** The rule with no guards. Where there is no axis it would give NaN, and here gives no fling at all. */
export const unguarded: Rule = ({ p1, p2, mid }, curve) => {
  const [a, b] = [subtract(p2, p1), subtract(mid, p1)];
  return unit(cross(a, b)) === ZERO ? ZERO : turnAway(a, b, curve);
};

// #region guards
/** Degrees. A narrower bend is only noise. */
export const LEAST_BEND = 1;

function isBent(a: Vector, b: Vector): boolean {
  if (magnitude(cross(a, b)) < 1e-6) return false;
  const theta = angleBetween(a, b);
  return Math.min(theta, 180 - theta) > LEAST_BEND;
}

export const guarded: Rule = ({ p1, p2, mid, ground, snagged }, curve) => {
  const a = subtract(p2, p1);
  const b = subtract(mid, p1);
  if (ground) {
    // Seen from above, the sag is gone. With nothing to go round, lob.
    const [flatA, flatB] = [flatten(a, ground), flatten(b, ground)];
    if (snagged && isBent(flatA, flatB))
      return turnAway(flatA, flatB, curve);
    return unit(add(unit(a), ground), ground);
  }
  if (isBent(a, b)) return turnAway(a, b, curve);

  // A straight rope lies in every plane. Take the upright one.
  const rope = unit(a, UP);
  const axis = unit(cross(rope, UP), unit(cross(rope, EAST), SOUTH));
  return turn(rope, axis, turnAngle(0, curve));
};
// #endregion

export interface Strength {
  baseSpeed: number;
  speedPerMetre: number;
}

// #region fling-speed
export function flingSpeed(
  { p1, mid }: Situation,
  tuning: Strength,
): number {
  return tuning.baseSpeed + tuning.speedPerMetre * distance(mid, p1);
}
// #endregion
