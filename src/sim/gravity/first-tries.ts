// The obvious ways to build the rig. Each is shown beside its fix.
import {
  along,
  cross,
  EAST,
  scale,
  unit,
  type Vector,
} from '../core/space/vector.ts';
import { sphereContact } from './collider.ts';
import {
  arcBetween,
  forwardOf,
  lookRotation,
  multiply,
  rotation,
  slerp,
  upOf,
  type Quaternion,
} from './quaternion.ts';
import {
  bodyOf,
  foldYaw,
  headOf,
  look,
  settled,
  shortestArc,
  switchDown,
  type Rig,
} from './rig.ts';
import type { Rules } from './suit.ts';

function turnTo(rig: Rig, goal: Quaternion, seconds: number): void {
  rig.base = bodyOf(rig);
  rig.turns = [{ ...arcBetween(rig.base, goal), seconds, elapsed: 0 }];
}

// #region the-recipe
export function recipe(head: Quaternion): Quaternion {
  const newForward = upOf(head);
  const newDown = forwardOf(head);
  return lookRotation(newForward, scale(newDown, -1));
}
// #endregion

export const YAW_LEFT_IN_HEAD: Partial<Rules> = {
  switchDown: (rig, _, seconds) =>
    turnTo(rig, recipe(headOf(bodyOf(rig), rig)), seconds),
};

export const RECIPE: Partial<Rules> = {
  switchDown(rig, _, seconds) {
    foldYaw(rig);
    turnTo(rig, recipe(bodyOf(rig)), seconds);
  },
};

/** Falls back on an axis that takes no notice of where the player faces. */
export const WORLD_AXIS: Partial<Rules> = {
  switchDown(rig, newUp, seconds) {
    switchDown(rig, newUp, seconds);
    const turn = rig.turns.pop();
    const oldUp = upOf(settled(rig));
    const across = unit(
      cross(cross(oldUp, EAST), oldUp),
      forwardOf(settled(rig)),
    );
    if (turn)
      rig.turns.push({ ...turn, axis: unit(cross(oldUp, newUp), across) });
  },
};

/** Takes it for granted that the last turn is over. */
export const ONE_TURN_AT_A_TIME: Partial<Rules> = {
  switchDown(rig, newUp, seconds) {
    Object.assign(rig, { base: settled(rig), turns: [] });
    switchDown(rig, newUp, seconds);
  },
};

const SHARE_PER_TICK = 0.08;
/** Degrees. A chase never quite arrives, so it is called over this near its goal. */
const NEAR_ENOUGH = 0.5;

export const SHARE_EACH_TICK = {
  switchDown(rig: Rig, newUp: Vector): void {
    foldYaw(rig);
    const { axis, degrees } = shortestArc(rig.base, newUp);
    rig.goal = multiply(rotation(axis, degrees), rig.base);
  },
  advanceTurns(rig: Rig): void {
    if (!rig.goal) return;
    // #region chase-the-goal
    rig.base = slerp(rig.base, rig.goal, SHARE_PER_TICK);
    // #endregion
    if (arcBetween(rig.base, rig.goal).degrees < NEAR_ENOUGH)
      Object.assign(rig, { base: rig.goal, goal: undefined });
  },
};

export const ONE_TRANSFORM: Partial<Rules> = {
  ...SHARE_EACH_TICK,
  look(rig, right, up) {
    look(rig, right, up);
    foldYaw(rig);
  },
};

export const BARE_SPHERE: Partial<Rules> = {
  contact: (platform, { centre }) => sphereContact(platform, centre),
};

/** Metres: its radius, and the way from its middle to the centre of each cap. */
export const CAPSULE_SIZE = { radius: 0.35, reach: 0.55 };

/** Against broad faces, a capsule touches where the deeper of its caps does. */
export const CAPSULE: Partial<Rules> = {
  contact(platform, { centre, rig }) {
    const { radius, reach } = CAPSULE_SIZE;
    const up = upOf(bodyOf(rig));
    const head = sphereContact(platform, along(centre, up, reach), radius);
    const feet = sphereContact(platform, along(centre, up, -reach), radius);
    return head.depth > feet.depth ? head : feet;
  },
};
