// What stands on a course and plays no part in it.
import { drawBush, drawLand } from '../../draw/fling/land.ts';
import type { Colour } from '../../draw/shapes.ts';
import { ball, FILM, rod, slab, type Form } from '../../draw/space/forms.ts';
import { seededRandom } from '../../sim/core/math.ts';
import { block, type Block } from '../../sim/core/space/solids.ts';
import { add, vector, type Vector } from '../../sim/core/space/vector.ts';
import type { Course } from '../../sim/fling/race/courses.ts';

/** Forms, and the stretch of x that they take up. */
export interface Piece {
  left: number;
  right: number;
  forms: Form[];
}

const paint = ({ x, y, z }: Vector, halfX: number, halfZ: number, colour: Colour): Form => {
  const centre = vector(x, y + 5 * FILM, z);
  return slab({ ...block([0, 0], [0, 0], [0, 0]), centre, half: vector(halfX, FILM, halfZ) }, colour);
};

function plant({ centre, half }: Block, gates: Vector[], random: () => number): Form[] {
  if (half.z < 3) return [];
  return Array.from({ length: Math.floor(half.x / 2.6) }, () => {
    const foot = add(centre, vector((2 * random() - 1) * (half.x - 1), half.y, 0.6 - half.z));
    const hidesFlag = gates.some(({ x }) => Math.abs(x + 0.5 - foot.x) < 2);
    return hidesFlag ? [] : drawBush(foot, 1.1 + 0.9 * random());
  }).flat();
}

function cloud(centre: Vector, size: number): Form[] {
  const puffs = [
    [0, 0.15, 1],
    [-1.1, 0, 0.7],
    [1.15, -0.05, 0.75],
  ] as const;
  return puffs.map(([x, y, radius]) => ({
    ...ball(add(centre, vector(x * size, y * size, 0)), radius * size, 'cloud', 0.55),
    airy: true,
  }));
}

export function sceneryOf({ solids, gates, spots = [] }: Course): Piece[] {
  const random = seededRandom(solids.length);
  const at = ({ x }: Vector, half: number, forms: Form[]): Piece => ({
    left: x - half,
    right: x + half,
    forms,
  });
  const clouds = Array.from({ length: Math.ceil((gates.at(-1)?.x ?? 0) / 9) + 4 }, (_, index) => {
    const centre = vector(9 * index - 10 + 4 * random(), -7 + 3 * random(), -13 - 6 * random());
    return at(centre, 8, cloud(centre, 1.1 + random()));
  });
  return [
    ...clouds,
    ...solids.map((solid) =>
      solid.kind === 'block'
        ? at(solid.centre, solid.half.x, [...drawLand([solid]), ...plant(solid, gates, random)])
        : at(solid.from, 1, drawLand([solid])),
    ),
    ...spots.map((spot) => at(spot, 1, [paint(spot, 0.6, 0.6, 'star')])),
  ];
}

/** A line across the lawn, and a flag that is raised once it has been passed. The finish is chequered. */
export function drawGate(foot: Vector, passed: boolean, finish: boolean): Form[] {
  const post = (y: number, x = 0): Vector => add(foot, vector(x, y, -3));
  const height = finish ? 3.4 : 2.4;
  const top = passed || finish ? height - 0.15 : 1;
  const square = (column: number, row: number, colour: Colour): Form => {
    const { x, y, z } = post(top - row * 0.36, column * 0.36);
    return slab(block([x, x + 0.36], [y - 0.36, y], [z - 0.03, z + 0.03]), colour);
  };
  const count = (length: number): number[] => Array.from({ length }, (_, index) => index);
  const cloth = (column: number, row: number): Colour =>
    finish ? ((column + row) % 2 ? 'coal' : 'snow') : passed ? 'berry' : 'star';
  const line = finish
    ? count(14).map((index) =>
        paint(add(foot, vector(index % 2 ? 0.25 : -0.25, 0, index * 0.5 - 3.25)), 0.25, 0.25, 'snow'),
      )
    : [paint(foot, 0.08, 3.4, 'snow')];
  return [
    ...line,
    rod(post(0), post(height), 0.06, 'cord-deep'),
    ball(post(height + 0.08), 0.13, 'star'),
    ...count(finish ? 4 : 3).flatMap((column) =>
      count(finish ? 3 : 2).map((row) => square(column, row, cloth(column, row))),
    ),
  ];
}
