// A driver who knows each course. It makes the sample runs, and the runs that the seeded falls branch from.
import type { InputCode } from '../../core/input.ts';
import { decodeInput } from '../../core/input.ts';
import {
  distance,
  flatten,
  scale,
  subtract,
  unit,
  UP,
  vector,
  type Vector,
} from '../../core/space/vector.ts';
import { AT_EASE, encodeTeam } from '../../core/team-input.ts';
import { toTicks } from '../../core/time.ts';
import type { Tuning } from '../params.ts';
import { centreAt } from '../pieces.ts';
import {
  copyRoll,
  limited,
  startRoll,
  stepRoll,
  stickFor,
  stickOf,
  type Roll,
} from '../roll.ts';
import { at } from '../../core/at.ts';
import { courseNamed, type Trial } from './courses.ts';

/** Head for x and z until past that x. Or keep to the middle of a shuttle until it is so far through its trip. */
type Leg =
  [x: number, z: number, speed?: number] | { ride: number; until: number };

const ROUTES: Record<string, Leg[]> = {
  downhill: [
    [13, -1.5],
    [20, -5.5],
    [30, -5],
    [38, 0],
    [46, 1],
  ],
  tightrope: [
    [29, 0],
    [36, -2],
    [44, -2],
    [50, -4],
    [63, -4],
  ],
  ferries: [
    [9.5, 0],
    { ride: 1, until: 0.8 },
    [29, 0],
    { ride: 3, until: 0.65 },
    [39, -7],
    [47, -7],
    [51, -6],
    { ride: 7, until: 0.97 },
  ],
  treadmill: [
    [34, 0],
    [48, -1],
    [56, -3.2],
    [82, -3],
  ],
  lodestone: [
    [24, 0],
    [30, 2.4],
    [36, 2.4],
    [43, -1],
    [49, -2],
    [61, -2],
  ],
  'pop-up': [
    [27, 0],
    [45, -2],
    [55, -2.5],
    [65, -3.5],
    [82, -4],
  ],
  eruption: [
    [50, 0],
    { ride: 7, until: 0.65 },
    [60, -4.2],
    [64, -4.2],
    [70, -5],
    [83, -2],
    [93, -2],
    [100, 0],
  ],
};

const PATIENCE = toTicks(40);

function steer(
  { marble, tick }: Roll,
  leg: Leg,
  course: Trial,
): Vector | undefined {
  const { position, velocity } = marble;
  if (Array.isArray(leg)) {
    const [x, z, speed = 20] = leg;
    if (position.x > x) return undefined;
    const heading = unit(
      vector(Math.max(x - position.x, 2), 0, z - position.z),
    );
    // Full stick along the heading, and against any drift across it.
    const drift = flatten(flatten(velocity, UP), heading);
    return speed < 20
      ? stickFor(marble, scale(heading, speed))
      : limited(subtract(heading, scale(drift, 0.8)));
  }
  const piece = at(course.pieces, leg.ride);
  const centre = centreAt(piece, tick);
  const trip =
    piece.motion?.kind === 'shuttle'
      ? distance(vector(0, 0, 0), piece.motion.by)
      : 0;
  const done =
    marble.floor === leg.ride &&
    distance(centre, piece.centre) >= leg.until * trip;
  return done
    ? undefined
    : stickFor(marble, scale(subtract(centre, position), 2));
}

/** Every state from the start to the goal, and the inputs between them. */
export function drive(
  id: string,
  tuning: Tuning,
): { rolls: Roll[]; inputs: InputCode[] } {
  const course = courseNamed(id);
  const setup = { course, tuning };
  const roll = startRoll(setup);
  const [rolls, inputs] = [[copyRoll(roll)], [] as InputCode[]];
  const legs: Leg[] = [
    ...(ROUTES[id] ?? []),
    [course.goal.x, course.goal.z],
  ];
  for (const leg of legs) {
    while (roll.finishedAt === undefined && roll.tick < PATIENCE) {
      const stick = steer(roll, leg, course);
      if (!stick) break;
      const input = encodeTeam({
        ...AT_EASE,
        move: stick.x,
        depth: -stick.z,
      });
      stepRoll(roll, stickOf(decodeInput(input)), setup);
      inputs.push(input);
      rolls.push(copyRoll(roll));
    }
  }
  return { rolls, inputs };
}
