import type { Colour } from '../../draw/shapes.ts';
import { ball, FILM, rod, slab, type Form } from '../../draw/space/forms.ts';
import { at } from '../../sim/core/at.ts';
import { add, vector, type Vector } from '../../sim/core/space/vector.ts';
import { STEP } from '../../sim/core/time.ts';
import { RADIUS } from '../../sim/marble/pieces.ts';
import { GOAL_HALF_WIDTH } from '../../sim/marble/roll.ts';

const SQUARES = 8;
const SQUARE = (2 * GOAL_HALF_WIDTH) / SQUARES;
const POLE = 2.6;
const CONFETTI: Colour[] = ['berry', 'star', 'lime', 'cornflower'];

/** A chequered line between two flags, and confetti once it is crossed. */
export function finishForms(goal: Vector, time: number, finishedAt = Infinity): Form[] {
  const place = (x: number, y: number, z: number): Vector => add(goal, vector(x, y - RADIUS, z));
  const box = (centre: Vector, half: Vector, colour: Colour): Form =>
    slab({ kind: 'block', centre, half, tilt: 0 }, colour);
  const line = Array.from({ length: 2 * SQUARES }, (_, index) => {
    const [row, column] = [index % 2, index >> 1];
    const centre = place(row * SQUARE, 0.02, (column + 0.5) * SQUARE - GOAL_HALF_WIDTH);
    return box(centre, vector(SQUARE / 2, FILM, SQUARE / 2), (row + column) % 2 ? 'coal' : 'snow');
  });
  const flags = [-GOAL_HALF_WIDTH, GOAL_HALF_WIDTH].flatMap((z) => [
    rod(place(0, 0, z), place(0, POLE, z), 0.07, 'coal'),
    ...[0, 1, 2, 3].map((part) => {
      const flutter = 0.03 * part * Math.sin(time * STEP * 6 - part);
      return box(
        place(0.2 + 0.3 * part, POLE - 0.45 + flutter, z),
        vector(0.15, 0.4 - 0.08 * part, 0.03),
        'berry',
      );
    }),
  ]);
  const age = (time - finishedAt) * STEP;
  const confetti = Array.from({ length: age > 0 ? 36 : 0 }, (_, bit) => {
    const spread = (1.5 + (bit % 5)) * age;
    const height = POLE + (4 + (bit % 4)) * age - 6 * age * age;
    return ball(
      place(2 * age + spread * Math.cos(bit), height, spread * Math.sin(bit)),
      0.12,
      at(CONFETTI, bit % 4),
    );
  });
  return [...line, ...flags, ...confetti];
}
