// The rotations of the rig: a body that turns toward down, a head that yaws and an eye that pitches.
import { clamp } from '../core/math.ts';
import {
  angleBetween,
  cross,
  EAST,
  unit,
  UP,
  type Vector,
} from '../core/space/vector.ts';
import {
  multiply,
  rightOf,
  rotation,
  upOf,
  type Arc,
  type Quaternion,
} from './quaternion.ts';

export interface Turn extends Arc {
  seconds: number;
  elapsed: number;
}

export interface Rig {
  /** The body, before the turns that are under way. */
  base: Quaternion;
  /** The oldest first. */
  turns: Turn[];
  /** Degrees to the right. */
  yaw: number;
  /** Degrees up. */
  pitch: number;
  /** Only the first tries have one: a pose that they chase. */
  goal?: Quaternion;
}

export const MAX_PITCH = 88;

export const newRig = (base: Quaternion, yaw = 0, pitch = 0): Rig => ({
  base,
  turns: [],
  yaw,
  pitch,
});

// #region rig-levels
export function headOf(body: Quaternion, { yaw }: Rig): Quaternion {
  return multiply(body, rotation(UP, -yaw));
}

export function eyeOf(body: Quaternion, rig: Rig): Quaternion {
  return multiply(headOf(body, rig), rotation(EAST, rig.pitch));
}

export function look(rig: Rig, right: number, up: number): void {
  rig.yaw += right;
  rig.pitch = clamp(rig.pitch + up, -MAX_PITCH, MAX_PITCH);
}
// #endregion

// #region fold-yaw
export function foldYaw(rig: Rig): void {
  rig.base = headOf(rig.base, rig);
  rig.yaw = 0;
}
// #endregion

// #region shortest-arc
export function shortestArc(body: Quaternion, newUp: Vector): Arc {
  const oldUp = upOf(body);
  return {
    // Opposite ups have no cross product. Then use the body's right.
    axis: unit(cross(oldUp, newUp), rightOf(body)),
    degrees: angleBetween(oldUp, newUp),
  };
}
// #endregion

// #region timed-turn
export function progressOf({ elapsed, seconds }: Turn): number {
  const share = elapsed < seconds ? elapsed / seconds : 1;
  return share * share * (3 - 2 * share);
}

function turned(body: Quaternion, turn: Turn, share: number): Quaternion {
  return multiply(rotation(turn.axis, turn.degrees * share), body);
}
// #endregion

// #region stacked-turns
export function bodyOf({ base, turns }: Rig): Quaternion {
  let body = base;
  for (const turn of turns) body = turned(body, turn, progressOf(turn));
  return body;
}

/** Where the body will be when every turn is over. */
export function settled({ base, turns }: Rig): Quaternion {
  return turns.reduce((body, turn) => turned(body, turn, 1), base);
}

export function switchDown(rig: Rig, newUp: Vector, seconds: number): void {
  foldYaw(rig);
  const arc = shortestArc(settled(rig), newUp);
  rig.turns.push({ ...arc, seconds, elapsed: 0 });
}
// #endregion

/** Sums of ticks are a hair off the times that they add up to. */
const HAIR = 1e-9;

export function advanceTurns(rig: Rig, seconds: number): void {
  for (const turn of rig.turns) turn.elapsed += seconds;
  while (
    rig.turns[0] &&
    rig.turns[0].elapsed >= rig.turns[0].seconds - HAIR
  ) {
    rig.base = turned(rig.base, rig.turns[0], 1);
    rig.turns.shift();
  }
}

export const viewOf = (rig: Rig): Quaternion => eyeOf(bodyOf(rig), rig);
