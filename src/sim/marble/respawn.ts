// Where a fallen marble is put back.
import {
  add,
  distance,
  vector,
  type Vector,
} from '../core/space/vector.ts';
import { toTicks } from '../core/time.ts';
import { AIRBORNE, type Marble } from './marble.ts';
import type { Tuning } from './params.ts';
import { gapBetween, probe, RADIUS, type Course } from './pieces.ts';

/** All that a rule may look at. */
export interface Scene {
  course: Course;
  tick: number;
  tuning: Tuning;
}

export interface Search {
  /** The points that were looked at and turned down, in order. */
  refused: Vector[];
  place: Vector;
}

export interface RespawnRule {
  /** Called at each interval. Returns the list, with or without a new point. */
  save(
    points: readonly Vector[],
    marble: Marble,
    scene: Scene,
  ): readonly Vector[];
  choose(points: readonly Vector[], scene: Scene, fellAt: Vector): Search;
}

/** Metres. From a marble's centre, this reaches the floor under it and no other. */
export const PROBE_REACH = RADIUS + 0.1;
/** Metres between one saved point and the next, at the least. */
export const SPACING = 0.9;

/** The point itself, and the corners of a square round it. */
export const footprint = (point: Vector, margin: number): Vector[] => [
  point,
  ...[-margin, margin].flatMap((x) =>
    [-margin, margin].map((z) => add(point, vector(x, 0, z))),
  ),
];

// #region firm-ground
export function isFirm(point: Vector, { course, tick }: Scene): boolean {
  const floor = probe(course.pieces, tick, point, PROBE_REACH)?.piece;
  return (
    floor !== undefined &&
    floor.tilt === 0 &&
    !floor.motion &&
    !floor.gadget
  );
}

export const hasRoom = (point: Vector, scene: Scene): boolean =>
  footprint(point, scene.tuning.margin).every((foot) =>
    isFirm(foot, scene),
  );
// #endregion

/** Ticks between looks ahead, and the metres of slack that cover what can happen between two. */
const GLANCE = 3;
const SLACK = 0.3;

// #region stays-clear
function staysClear(
  point: Vector,
  { course, tick, tuning }: Scene,
): boolean {
  const movers = course.pieces.filter(({ motion }) => motion);
  for (let ahead = 0; ahead <= toTicks(tuning.foresight); ahead += GLANCE) {
    const gaps = movers.map(
      (piece) => gapBetween(piece, tick + ahead, point).distance,
    );
    if (Math.min(...gaps) < RADIUS + SLACK) return false;
  }
  return true;
}
// #endregion

// #region search-backwards
export function searchBackwards(
  points: readonly Vector[],
  isSafe: (point: Vector) => boolean,
  start: Vector,
): Search {
  const refused: Vector[] = [];
  for (const point of points.toReversed()) {
    if (isSafe(point)) return { place: point, refused };
    refused.push(point);
  }
  return { place: start, refused };
}
// #endregion

// #region safe-list
export const SAFE_LIST: RespawnRule = {
  save(points, { position, floor }, scene) {
    const last = points.at(-1);
    const moved = !last || distance(last, position) >= SPACING;
    if (floor === AIRBORNE || !moved || !hasRoom(position, scene))
      return points;
    return [...points, position].slice(-scene.tuning.capacity);
  },
  choose: (points, scene) =>
    searchBackwards(
      points,
      (point) => hasRoom(point, scene) && staysClear(point, scene),
      scene.course.start,
    ),
};
// #endregion
