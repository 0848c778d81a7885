// Terrain as floating lawns with maypoles.
import { tilted, type Block, type Pole, type Solid } from '../../sim/core/space/solids.ts';
import { add, along, between, subtract, unit, vector, type Vector } from '../../sim/core/space/vector.ts';
import { ball, FILM, rod, slab, type Form } from '../space/forms.ts';

const TURF_DEPTH = 0.24;
/** Metres. Mown stripes give the eye a scale, and show motion. */
const STRIPE = 2;

const inBlock = ({ centre, tilt }: Block, x: number, y: number, z: number): Vector =>
  add(centre, tilted(vector(x, y, z), tilt));

function drawLawn(lawn: Block): Form[] {
  const { half } = lawn;
  const count = Math.max(Math.round((2 * half.x) / STRIPE), 1);
  const width = half.x / count;
  const earth = vector(half.x - 0.04, half.y - TURF_DEPTH / 2, half.z - 0.04);
  return [
    slab({ ...lawn, centre: inBlock(lawn, 0, -TURF_DEPTH / 2, 0), half: earth }, 'earth'),
    slab(
      { ...lawn, centre: inBlock(lawn, 0, half.y - TURF_DEPTH / 2, 0), half: { ...half, y: TURF_DEPTH / 2 } },
      'turf',
    ),
    ...Array.from({ length: Math.floor(count / 2) }, (_, index) => {
      const centre = inBlock(lawn, (4 * index + 3) * width - half.x, half.y + FILM, 0);
      return slab({ ...lawn, centre, half: vector(width, FILM, half.z) }, 'turf-deep');
    }),
  ];
}

function drawPole({ from, to, radius }: Pole): Form[] {
  const top = along(to, unit(subtract(to, from)), radius * 0.5);
  return [rod(from, between(from, to, 0.98), radius, 'birch'), ball(top, radius * 1.2, 'berry')];
}

export const drawLand = (solids: readonly Solid[]): Form[] =>
  solids.flatMap((solid) => (solid.kind === 'block' ? drawLawn(solid) : drawPole(solid)));

/** A clump of leaves with a berry or two, standing on a point. */
export function drawBush(foot: Vector, size = 1): Form[] {
  const part = (x: number, y: number, z: number): Vector => along(foot, vector(x, y, z), size);
  return [
    ball(part(0, 0.16, 0), 0.29 * size, 'bush'),
    ball(part(0.34, 0.08, 0.1), 0.21 * size, 'bush'),
    ball(part(-0.3, 0.06, 0.12), 0.18 * size, 'bush'),
    ball(part(0.06, 0.32, 0.24), 0.055 * size, 'berry'),
  ];
}
