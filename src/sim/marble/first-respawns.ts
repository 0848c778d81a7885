// The rules that lead up to the safe list: the devlog's four designs, and starting again.
import { distance, type Vector } from '../core/space/vector.ts';
import type { Marble } from './marble.ts';
import { probe } from './pieces.ts';
import {
  searchBackwards,
  type RespawnRule,
  type Scene,
} from './respawn.ts';

export const RESTART: RespawnRule = {
  save: (points) => points,
  choose: (_, { course }) => ({ place: course.start, refused: [] }),
};

export const NEAREST_FLAG: RespawnRule = {
  ...RESTART,
  choose(_, { course: { start, flags = [] } }, fellAt) {
    const place = flags.reduce(
      (best, flag) =>
        distance(flag, fellAt) < distance(best, fellAt) ? flag : best,
      start,
    );
    return { place, refused: [] };
  },
};

// #region one-point
const notFalling = ({ velocity }: Marble): boolean =>
  Math.abs(velocity.y) < 0.2;

export const ONE_POINT: RespawnRule = {
  save: (points, marble) =>
    notFalling(marble) ? [marble.position] : points,
  choose: ([point], { course }) => ({
    place: point ?? course.start,
    refused: [],
  }),
};
// #endregion

const overGround = (point: Vector, { course, tick }: Scene): boolean =>
  probe(course.pieces, tick, point, point.y - course.lava) !== undefined;

export const GROUND_OR_START: RespawnRule = {
  ...ONE_POINT,
  choose: (points, scene) =>
    searchBackwards(
      points,
      (point) => overGround(point, scene),
      scene.course.start,
    ),
};

export const PLAIN_LIST: RespawnRule = {
  ...GROUND_OR_START,
  save: (points, marble) =>
    notFalling(marble) ? [...points, marble.position] : points,
};
