// A marble on a course, from start to goal, with its falls. The figures and the game both run this.
import type { Input } from '../core/input.ts';
import type { Simulation } from '../core/simulation.ts';
import {
  between,
  coordinates,
  flatten,
  magnitude,
  scale,
  subtract,
  turn,
  unit,
  UP,
  vector,
  ZERO,
  type Vector,
} from '../core/space/vector.ts';
import { toDegrees } from '../core/space/angles.ts';
import { decodeTeam } from '../core/team-input.ts';
import { STEP, toTicks } from '../core/time.ts';
import {
  groundSpeed,
  marbleAt,
  stepMarble,
  type Marble,
  type Rules,
} from './marble.ts';
import type { Tuning } from './params.ts';
import type { Course } from './pieces.ts';
import { SAFE_LIST, type RespawnRule, type Search } from './respawn.ts';

/** Nothing in it is changed in place but the marble, so a copy is cheap. */
export interface Roll {
  tick: number;
  marble: Marble;
  points: readonly Vector[];
  falls: number;
  /** The tick on which it met the lava, while it is still there. */
  sunkAt?: number;
  /** The latest respawn. */
  search?: Search & { tick: number; fellAt: Vector };
  finishedAt?: number;
}

export interface Setup {
  course: Course;
  tuning: Tuning;
  rules?: Rules;
  respawn?: RespawnRule;
  /** After this many falls it stays in the lava. */
  lives?: number;
  /** At the start. */
  velocity?: Vector;
  radius?: number;
  /** Steers in place of the player. */
  pilot?(roll: Roll): Vector;
}

export const SINKING_TICKS = toTicks(0.45);
/** Metres from the goal to each end of the finish line. */
export const GOAL_HALF_WIDTH = 3;

/** Past the line, between its ends, and not underneath it. */
const isHome = ({ x, y, z }: Vector, goal: Vector): boolean =>
  x >= goal.x &&
  y > goal.y - 0.5 &&
  Math.abs(z - goal.z) <= GOAL_HALF_WIDTH + 0.5;

export const startRoll = ({ course, velocity, radius }: Setup): Roll => ({
  tick: 0,
  marble: marbleAt(course.start, velocity, radius),
  points: [],
  falls: 0,
});

export const copyRoll = (roll: Roll): Roll => ({
  ...roll,
  marble: { ...roll.marble },
});

/** No longer than one, so that a diagonal is no faster. */
export const limited = (stick: Vector): Vector =>
  scale(stick, 1 / Math.max(magnitude(stick), 1));

/** The stick that brings a marble to this velocity over its floor. */
export const stickFor = (
  { velocity, carried }: Marble,
  wanted = ZERO,
): Vector =>
  limited(flatten(subtract(wanted, subtract(velocity, carried)), UP));

export function stepRoll(roll: Roll, stick: Vector, setup: Setup): void {
  const {
    course,
    tuning,
    rules,
    respawn = SAFE_LIST,
    lives = Infinity,
  } = setup;
  const { marble } = roll;
  const scene = { course, tuning, tick: ++roll.tick };
  if (roll.sunkAt !== undefined) {
    if (roll.tick < roll.sunkAt + SINKING_TICKS || roll.falls >= lives)
      return;
    const search = respawn.choose(roll.points, scene, marble.position);
    roll.search = { ...search, tick: roll.tick, fellAt: marble.position };
    // A new marble, so that no speed, spin or gadget outlives the fall.
    roll.marble = marbleAt(search.place, ZERO, setup.radius);
    roll.sunkAt = undefined;
    return;
  }
  const finished = roll.finishedAt !== undefined;
  stepMarble(
    marble,
    course.pieces,
    roll.tick - 1,
    finished ? stickFor(marble) : stick,
    tuning,
    rules,
  );
  if (marble.position.y < course.lava) {
    roll.falls++;
    roll.sunkAt = roll.tick;
    roll.marble = {
      ...marbleAt(marble.position, ZERO, marble.radius),
      axes: marble.axes,
    };
  } else if (roll.tick % toTicks(tuning.saveInterval) === 0)
    roll.points = respawn.save(roll.points, marble, scene);
  if (course.goal && !finished && isHome(marble.position, course.goal))
    roll.finishedAt = roll.tick;
}

export function stickOf(input: Input): Vector {
  const [{ move, depth }] = decodeTeam(input);
  return limited(vector(move, 0, -depth));
}

export const rolling = (setup: Setup): Simulation<Roll, Roll> => ({
  create: () => startRoll(setup),
  step: (roll, input) =>
    stepRoll(roll, setup.pilot?.(roll) ?? stickOf(input), setup),
  observe: copyRoll,
  fingerprint: ({ marble, falls, points }) => [
    ...[marble.position, marble.velocity, marble.spin].flatMap(coordinates),
    falls,
    points.length,
  ],
});

export function blendRolls(from: Roll, to: Roll, share: number): Roll {
  if (from.search !== to.search && from.sunkAt !== undefined) return to;
  const { spin, axes, position } = to.marble;
  const back = (axis: Vector): Vector =>
    turn(
      axis,
      unit(spin, UP),
      toDegrees(magnitude(spin) * STEP) * (share - 1),
    );
  return {
    ...to,
    marble: {
      ...to.marble,
      position: between(from.marble.position, position, share),
      axes: [back(axes[0]), back(axes[1])],
    },
  };
}

export const speedOf = ({ marble }: Roll): number => groundSpeed(marble);
