// Seeded falls on every course, each handed to every respawn rule.
import { at } from '../../core/at.ts';
import { seededRandom } from '../../core/math.ts';
import { defaultsOf } from '../../core/params.ts';
import {
  distance,
  EAST,
  turn,
  UP,
  ZERO,
  type Vector,
} from '../../core/space/vector.ts';
import { toTicks } from '../../core/time.ts';
import { AIRBORNE, marbleAt, stepMarble } from '../marble.ts';
import { MARBLE_PARAMS } from '../params.ts';
import type { Course } from '../pieces.ts';
import type { RespawnRule } from '../respawn.ts';
import { copyRoll, SINKING_TICKS, stepRoll, type Roll } from '../roll.ts';
import { COURSES } from './courses.ts';
import { drive } from './routes.ts';

const TUNING = defaultsOf(MARBLE_PARAMS);
const HANDS_OFF = toTicks(2);
const LONGEST_BLUNDER = toTicks(4);
const DRIVING = toTicks(1);
/** Metres that count as having driven away. */
const AWAY = 0.75;
/** Metres. To be sent to the start from nearer than this is no hardship. */
const FAR = 15;

export type Fate = 'fine' | 'fell' | 'stuck';

/** What becomes of a marble that is put here: two seconds with no input, then a try in each direction. */
export function fateAt(place: Vector, course: Course, from: number): Fate {
  const marble = marbleAt(place);
  for (let tick = from; tick < from + HANDS_OFF; tick++) {
    stepMarble(marble, course.pieces, tick, ZERO, TUNING);
    if (marble.position.y < course.lava) return 'fell';
  }
  const drivesAway = (degrees: number): boolean => {
    const [driven, stick] = [{ ...marble }, turn(EAST, UP, degrees)];
    for (let tick = 0; tick < DRIVING; tick++) {
      stepMarble(
        driven,
        course.pieces,
        from + HANDS_OFF + tick,
        stick,
        TUNING,
      );
      if (
        driven.floor !== AIRBORNE &&
        distance(driven.position, marble.position) > AWAY
      )
        return true;
    }
    return false;
  };
  return [0, 180, 90, 270].some(drivesAway) ? 'fine' : 'stuck';
}

/** From a moment of a good run, the stick is held some wrong way. Undefined if the marble survives that. */
function blunder(
  good: Roll[],
  course: Course,
  random: () => number,
): Roll[] | undefined {
  const path = good.slice(0, 1 + Math.floor(random() * good.length));
  const roll = copyRoll(at(path, -1));
  const stick = turn(EAST, UP, 360 * random());
  for (
    let left = LONGEST_BLUNDER;
    left > 0 && roll.finishedAt === undefined;
    left--
  ) {
    stepRoll(roll, stick, { course, tuning: TUNING });
    path.push(copyRoll(roll));
    if (roll.falls > 0) return path;
  }
  return undefined;
}

function placeAfter(
  path: Roll[],
  course: Course,
  rule: RespawnRule,
): Vector {
  const { tick: sunkAt, marble } = at(path, -1);
  const interval = toTicks(TUNING.saveInterval);
  let points: readonly Vector[] = [];
  for (let tick = interval; tick < sunkAt; tick += interval)
    points = rule.save(points, at(path, tick).marble, {
      course,
      tick,
      tuning: TUNING,
    });
  return rule.choose(
    points,
    { course, tick: sunkAt + SINKING_TICKS, tuning: TUNING },
    marble.position,
  ).place;
}

export interface Tally extends Record<Fate, number> {
  /** Of those that were fine, how many were sent all the way back. */
  restarted: number;
  /** The mean metres from the lava to the place, measured along the course. */
  setback: number;
}

/** One tally for each rule, all from the same falls. */
export function tallyFalls(
  rules: RespawnRule[],
  count: number,
  seed = 1,
): Tally[] {
  const random = seededRandom(seed);
  const runs = Object.entries(COURSES).map(([id, course]) => ({
    course,
    good: drive(id, TUNING).rolls,
  }));
  const tallies = rules.map(() => ({
    fine: 0,
    fell: 0,
    stuck: 0,
    restarted: 0,
    setback: 0,
  }));
  for (let made = 0; made < count;) {
    const { course, good } = at(runs, made % runs.length);
    const path = blunder(good, course, random);
    if (!path) continue;
    made++;
    const { tick, marble } = at(path, -1);
    const fates = new Map<Vector, Fate>();
    rules.forEach((rule, index) => {
      const [tally, place] = [
        at(tallies, index),
        placeAfter(path, course, rule),
      ];
      const fate =
        fates.get(place) ?? fateAt(place, course, tick + SINKING_TICKS);
      fates.set(place, fate);
      tally[fate]++;
      if (place === course.start && distance(place, marble.position) > FAR)
        tally.restarted++;
      tally.setback += Math.max(marble.position.x - place.x, 0) / count;
    });
  }
  return tallies;
}
