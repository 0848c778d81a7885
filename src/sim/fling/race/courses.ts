// The courses run east, along x. A jump clears about 3.5 m and climbs 1 m; a fling clears 5 m and climbs 3 m.
import {
  block,
  pole,
  type Solid,
  type Span,
} from '../../core/space/solids.ts';
import { vector, type Vector } from '../../core/space/vector.ts';

export interface Course {
  solids: Solid[];
  /** On the ground: the start, the checkpoints and the finish. Each needs 4 m of lawn behind it and 2 m ahead. */
  gates: Vector[];
  /** Good places to fling from, which the view paints on the lawn. */
  spots?: Vector[];
}

const WIDE: Span = [-3.5, 3.5];
const FIELD: Span = [-6, 6];

/** A floating slab, with room to dangle under it. */
const lawn = (x: Span, top: number, z = WIDE): Solid =>
  block(x, [top - 0.9, top], z);
/** A lawn on a wall that reaches down past the one before it. */
const terrace = (x: Span, top: number, foot: number, z = WIDE): Solid =>
  block(x, [foot - 0.9, top], z);
const stone = (x: number, top: number, z: number): Solid =>
  lawn([x - 1.9, x + 1.9], top, [z - 2, z + 2]);
const maypole = (x: number, top: number, z: number): Solid =>
  pole(vector(x, top, z), 3, 0.35);
const on = (x: number, top: number, z = 0): Vector => vector(x, top, z);

export const COURSES: Record<string, Course> = {
  leapfrog: {
    solids: [lawn([-7, 9], 0), lawn([12.8, 29], 0), lawn([33.2, 50], 0)],
    gates: [on(0, 0), on(21, 0), on(44, 0)],
    spots: [on(8.1, 0), on(28.1, 0)],
  },
  'up-and-over': {
    solids: [
      lawn([-7, 10], 0),
      terrace([10, 26], 2.2, 0),
      terrace([26, 42], 5, 0),
      lawn([46.2, 63], 4),
    ],
    gates: [on(0, 0), on(19, 2.2), on(35, 5), on(57, 4)],
    spots: [on(8.6, 0)],
  },
  maypoles: {
    solids: [
      lawn([-8, 27], 0, FIELD),
      // The rope starts out round this one.
      maypole(-1, 0, -0.6),
      ...[
        on(8, 0, 1),
        on(12, 0, -2),
        on(16, 0, 2),
        on(12, 0, 4.5),
        on(17, 0, -3.5),
      ].map(({ x, z }) => maypole(x, 0, z)),
      lawn([31.2, 58], 0, FIELD),
      ...[
        on(39, 0, -2.2),
        on(39, 0, 2.2),
        on(43, 0, 0),
        on(47, 0, -3),
        on(47, 0, 3),
      ].map(({ x, z }) => maypole(x, 0, z)),
    ],
    gates: [on(0, 0), on(23, 0), on(53, 0)],
  },
  'stepping-stones': {
    solids: [
      lawn([-7, 7], 0),
      stone(12, 0, 0),
      stone(17.6, 0.6, -2.4),
      stone(22.6, 1.2, -5.6),
      lawn([26.8, 41], 1.2, [-9.5, -2.5]),
      stone(46.2, 1.2, -4.2),
      stone(51.2, 2.4, -1),
      stone(56.8, 1.2, 1),
      lawn([61.4, 78], 0),
    ],
    gates: [on(0, 0), on(33, 1.2, -6), on(71, 0)],
  },
  'hanging-gardens': {
    solids: [
      lawn([-7, 9], 0),
      lawn([12.9, 23], 2.2),
      lawn([26.8, 39], 4.6, [-8.5, -1.5]),
      lawn([42.8, 53], 7, [-3, 4]),
      maypole(48, 7, 2.4),
      lawn([57.3, 73], 6.4),
    ],
    gates: [on(0, 0), on(32.5, 4.6, -5), on(67, 6.4)],
  },
  'long-way-home': {
    solids: [
      lawn([-7, 9], 0),
      lawn([13.2, 30], 0, FIELD),
      maypole(22, 0, 0.8),
      maypole(24, 0, -2.6),
      terrace([30, 45], 2.6, 0),
      stone(50.2, 2.6, 1.4),
      stone(55.4, 3.4, 4.2),
      lawn([59.6, 74], 4.4, [1.5, 8.5]),
      lawn([74, 85], 4.4, [2, 3.8]),
      lawn([88.8, 100], 6.6, FIELD),
      maypole(96, 6.6, 3.4),
      lawn([104.3, 121], 5.6, [-6, 1]),
    ],
    gates: [on(0, 0), on(38, 2.6), on(67, 4.4, 5), on(115, 5.6, -2.5)],
  },
};

export function courseNamed(id: string): Course {
  const course = COURSES[id];
  if (!course) throw new RangeError(`There is no course "${id}".`);
  return course;
}
