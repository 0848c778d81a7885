// The time trial's courses. Each runs east, and brings in one new thing.
import { EAST, SOUTH, unit, vector } from '../../core/space/vector.ts';
import {
  conveyor,
  deck,
  magnet,
  piston,
  ramp,
  shuttle,
  spot,
  wall,
  type Course,
} from '../pieces.ts';

export interface Trial extends Course {
  goal: NonNullable<Course['goal']>;
  /** Seconds. */
  medals: [gold: number, silver: number, bronze: number];
}

const NORTH = vector(0, 0, -1);
const WEST = vector(-1, 0, 0);
const LAVA = -3;

export const COURSES: Record<string, Trial> = {
  // Rails catch a beginner at each turn.
  downhill: {
    start: spot(0, 3),
    goal: spot(66, 0, 1),
    lava: LAVA,
    medals: [8.6, 11, 16],
    pieces: [
      deck([-3, 6], 3, [-3, 3]),
      wall([-3, -2.5], 3, [-3, 3]),
      ramp([6, 14], [3, 1.5], [-3, 3]),
      deck([14, 22], 1.5, [-9, 3]),
      wall([21.5, 22], 1.5, [-4, 3]),
      wall([14, 22], 1.5, [-9.5, -9], 0.6),
      ramp([22, 30], [1.5, 0], [-9, -4]),
      deck([30, 39], 0, [-9, 4]),
      wall([38.5, 39], 0, [-9, -1.5]),
      deck([39, 46], 0, [-1.5, 4]),
      wall([30, 46], 0, [4, 4.5], 0.6),
      ramp([46, 51], [0, 1.3], [-1.5, 4]),
      deck([51, 72], 0, [-2.5, 4.5]),
      { ...ramp([22, 30], [2.1, 0.6], [-9.5, -9]), wall: true },
      wall([30, 39], 0, [-9.5, -9], 0.6),
      { ...ramp([46, 51], [0.6, 1.9], [4, 4.5]), wall: true },
      wall([51, 72], 0, [4.5, 5], 0.6),
    ],
  },
  // The long way round is wide, and each short cut is narrow.
  tightrope: {
    start: spot(0),
    goal: spot(72, 1, -4),
    lava: LAVA,
    medals: [8.9, 12, 18],
    pieces: [
      deck([-3, 6], 0, [-3, 3]),
      deck([6, 14], 0, [-1, 1]),
      deck([14, 19], 0, [-8, 2.5]),
      deck([19, 29], 0, [-8, -5]),
      deck([19, 29], 0, [-0.5, 0.5]),
      deck([29, 37], 0, [-8, 2.5]),
      ramp([37, 44], [0, 1], [-2.8, -1.2]),
      deck([44, 52], 1, [-6, 5]),
      deck([52, 63], 1, [2.4, 5]),
      deck([52, 63], 1, [-4.4, -3.6]),
      deck([63, 67], 1, [-7, 5]),
      deck([67, 78], 1, [-7, -1]),
    ],
  },
  ferries: {
    start: spot(0),
    goal: spot(72, 3, -6),
    lava: LAVA,
    medals: [13.6, 18, 26],
    pieces: [
      deck([-3, 9], 0, [-3, 3]),
      shuttle(deck([9, 14], 0, [-2, 2]), vector(6, 0, 0), 4, -1.6),
      deck([20, 29], 0, [-3, 3]),
      shuttle(deck([29, 35], 0, [-2, 2]), vector(0, 0, -6), 4, -0.9),
      deck([35, 51], 0, [-9, -3]),
      shuttle(wall([40, 41.5], 0, [-9, -6.5], 1.2), vector(0, 0, 3.5), 3),
      shuttle(
        wall([45, 46.5], 0, [-9, -6.5], 1.2),
        vector(0, 0, 3.5),
        3,
        -0.5,
      ),
      shuttle(deck([51, 57], 0, [-8, -4]), vector(0, 3, 0), 4, -1.2),
      deck([57, 78], 3, [-9, -3]),
      wall([57, 57.6], -1, [-9, -3], 3.4),
    ],
  },
  treadmill: {
    start: spot(0),
    goal: spot(98, 0, -3),
    lava: LAVA,
    medals: [8.6, 11.5, 17],
    pieces: [
      deck([-3, 6], 0, [-3, 3]),
      conveyor(deck([6, 13], 0, [-2, 2]), EAST),
      ramp([13, 17], [0, 1], [-2, 2]),
      deck([22, 34], 0, [-4, 4]),
      conveyor(deck([34, 39], 0, [-4, 4]), SOUTH, 0.2),
      deck([39, 43], 0, [-4, 4]),
      conveyor(deck([43, 48], 0, [-4, 4]), NORTH, 0.2),
      deck([48, 56], 0, [-5, 4]),
      conveyor(deck([56, 66], 0, [-2, 1]), WEST, 0.3),
      conveyor(deck([56, 66], 0, [-4.5, -2]), EAST),
      deck([56, 66], 0, [1, 4]),
      deck([66, 72], 0, [-6, 4]),
      conveyor(deck([72, 78], 0, [-5, -1]), EAST, 1.2),
      ramp([78, 82], [0, 1.2], [-5, -1]),
      deck([89, 108], 0, [-6.5, 0.5]),
      wall([107.5, 108], 0, [-6.5, 0.5]),
    ],
  },
  // A magnet takes the steering away, so the aim is all.
  lodestone: {
    start: spot(0),
    goal: spot(66, 0, -2),
    lava: LAVA,
    medals: [13.9, 17, 24],
    pieces: [
      deck([-3, 7], 0, [-3, 3]),
      magnet(deck([7, 11], 0, [-3, 3])),
      deck([11, 19], 0, [-3, 3]),
      magnet(deck([19, 24], 0, [-0.7, 0.7])),
      deck([24, 32], 0, [-6, 3]),
      magnet(deck([32, 36], 0, [-6, 0])),
      deck([32, 36], 0, [1.8, 3]),
      deck([36, 43], 0, [-6, 3]),
      magnet(deck([43, 46], 0, [-3, 3])),
      deck([46, 49], 0, [-3, 0.5]),
      magnet(deck([49, 52], 0, [-6, -1])),
      deck([52, 57], 0, [-6, 1]),
      magnet(deck([57, 61], 0, [-2.5, -1.5])),
      deck([61, 72], 0, [-5, 1]),
    ],
  },
  'pop-up': {
    start: spot(0),
    goal: spot(94, 1, -4),
    lava: LAVA,
    medals: [11, 14.5, 21],
    pieces: [
      deck([-3, 8], 0, [-3, 3]),
      piston(deck([8, 10], 0, [-3, 3])),
      deck([12, 25], 2, [-3, 3]),
      piston(deck([25, 27], 2, [-2, 2])),
      deck([32, 45], 1, [-5, 3]),
      piston(deck([45, 47], 1, [-4, 0])),
      piston(deck([53, 58], 1, [-5, 0])),
      piston(deck([63, 68], 1, [-6, -1])),
      deck([72, 82], 1, [-7, -1]),
      piston(deck([82, 84], 1, [-6, -2]), 0.8),
      wall([86, 86.6], -1, [-7, -1], 3.2),
      deck([86.6, 102], 1, [-7, -1]),
    ],
  },
  eruption: {
    start: spot(0, 3),
    goal: spot(136, 2, 0),
    lava: LAVA,
    medals: [16.2, 22, 32],
    pieces: [
      deck([-3, 5], 3, [-3, 3]),
      ramp([5, 13], [3, 0], [-1, 1]),
      deck([13, 20], 0, [-3, 3]),
      conveyor(deck([20, 25], 0, [-1.5, 1.5]), EAST),
      ramp([25, 29], [0, 1], [-1.5, 1.5]),
      deck([34, 46], 0, [-3, 3]),
      magnet(deck([46, 50], 0, [-0.7, 0.7])),
      shuttle(deck([50, 56], 0, [-2, 2]), vector(0, 0, -6), 4, -2.4),
      deck([56, 70], 0, [-9, -3]),
      shuttle(wall([62, 63.5], 0, [-9, -6.5], 1.2), vector(0, 0, 3.5), 3),
      piston(deck([70, 72], 0, [-8, -4])),
      deck([75, 85], 2, [-8, 1]),
      deck([85, 93], 2, [-2.6, -1.4]),
      deck([93, 100], 2, [-4, 3]),
      conveyor(deck([100, 106], 2, [-2, 2]), EAST),
      piston(deck([106, 108], 2, [-2, 2]), 1.4, unit(vector(0.5, 1, 0))),
      deck([119, 146], 2, [-3.5, 3.5]),
      wall([145.5, 146], 2, [-3.5, 3.5]),
    ],
  },
};

export function courseNamed(id: string): Trial {
  const course = COURSES[id];
  if (!course)
    throw new RangeError(`There is no marble course called "${id}".`);
  return course;
}
