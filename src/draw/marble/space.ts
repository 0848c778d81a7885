// A course and its marble in 3D.
import { TURN } from '../../sim/core/math.ts';
import { block, tilted, type Span } from '../../sim/core/space/solids.ts';
import { add, along, cross, UP, vector, type Vector } from '../../sim/core/space/vector.ts';
import { STEP } from '../../sim/core/time.ts';
import { centreAt, RADIUS, toWorld, type Piece } from '../../sim/marble/pieces.ts';
import type { Roll } from '../../sim/marble/roll.ts';
import { multiples, type Colour } from '../shapes.ts';
import { ball, FILM, rod, slab, type Form } from '../space/forms.ts';
import type { Pose } from './side.ts';
import { treadsAt } from '../../sim/marble/treads.ts';

/** Metres between coats of paint. */
const COAT = 0.008;

const levelOf = (piece: Piece, time: number): number => centreAt(piece, time).y + piece.half.y;

/** Paint on a piece's top, in its own axes. A higher coat covers a lower. */
function paint(
  piece: Piece,
  time: number,
  [west, east]: Span,
  [north, south]: Span,
  colour: Colour,
  coat = 1,
): Form {
  const centre = toWorld(
    piece,
    time,
    vector((west + east) / 2, piece.half.y + COAT * coat, (north + south) / 2),
  );
  const half = vector((east - west) / 2, FILM, (south - north) / 2);
  return { kind: 'block', centre, half, tilt: piece.tilt, colour, level: levelOf(piece, time) + COAT * coat };
}

/** Cuts a span into equal tiles of about this size. */
function tiles(half: number, size: number): Span[] {
  const count = Math.max(Math.round((2 * half) / size), 1);
  return Array.from({ length: count }, (_, index) => [
    half * ((2 * index) / count - 1),
    half * ((2 * index + 2) / count - 1),
  ]);
}

function drawTreads(piece: Piece, heading: Vector, { time, treadSpeed }: Pose): Form[] {
  const eastWest = heading.x !== 0;
  const [long, wide] = eastWest ? [piece.half.x, piece.half.z] : [piece.half.z, piece.half.x];
  const sense = heading.x + heading.z;
  // Each tread is an arrowhead of five bars, so that a belt shows its way even in a still.
  return treadsAt(time * STEP, treadSpeed, 2 * long).flatMap((far) =>
    [-2, -1, 0, 1, 2].flatMap((bar) => {
      const middle = sense * (far - long - 0.22 * Math.abs(bar));
      const lengthways: Span = [Math.max(middle - 0.17, -long), Math.min(middle + 0.17, long)];
      const sideways: Span = [wide * 0.36 * (bar - 0.5), wide * 0.36 * (bar + 0.5)];
      if (lengthways[0] >= lengthways[1]) return [];
      return eastWest
        ? paint(piece, time, lengthways, sideways, 'star')
        : paint(piece, time, sideways, lengthways, 'star');
    }),
  );
}

export function pieceForms(piece: Piece, pose: Pose): Form[] {
  const { half, gadget, motion, tilt } = piece;
  const { time, stroke } = pose;
  const centre = centreAt(piece, time);
  const body = (colour: Colour): Form => ({
    kind: 'block',
    centre,
    half,
    tilt,
    colour,
    level: levelOf(piece, time),
  });
  const inset = (by: number, colour: Colour, coat: number, on = piece): Form =>
    paint(on, time, [by - half.x, half.x - by], [by - half.z, half.z - by], colour, coat);
  if (piece.wall) return [body(motion ? 'berry' : 'basalt')];
  if (gadget?.kind === 'conveyor')
    return [
      body('coal'),
      ...drawTreads(piece, gadget.heading, { ...pose, treadSpeed: pose.treadSpeed * gadget.power }),
    ];
  if (gadget?.kind === 'magnet')
    return [
      body('purple'),
      ...tiles(half.x, 0.8).map(([west]) =>
        paint(piece, time, [west + 0.3, west + 0.42], [0.15 - half.z, half.z - 0.15], 'snow-shade'),
      ),
    ];
  if (gadget) {
    const top = along(along(centre, tilted(UP, tilt), half.y - 0.08), gadget.axis, stroke);
    const face: Piece = { kind: 'block', centre: top, half: { ...half, y: 0.1 }, tilt };
    return [
      body('basalt'),
      rod(along(centre, UP, -0.1), along(top, UP, -0.3), 0.28, 'snow-line'),
      slab(face, 'berry'),
      inset(0.35, 'snow', 1, face),
      inset(0.6, 'berry', 2, face),
    ];
  }
  if (motion) return [body('teal'), inset(0.25, 'ice', 1)];
  const checks = tiles(half.x, 2).flatMap((x, column) =>
    tiles(half.z, 2).flatMap((z, row) =>
      (row + column) % 2 === 0 ? paint(piece, time, x, z, 'stone-deep') : [],
    ),
  );
  return [body('stone'), ...checks];
}

/** What holds a fixed deck out of the lava. */
export function pillarForms({ centre, half, motion, wall, tilt }: Piece, lava: number): Form[] {
  if (motion || wall || tilt !== 0 || half.z < 1) return [];
  const [x, z] = [Math.max(half.x - 0.6, 0.4), half.z - 0.5];
  return [
    slab(
      block([centre.x - x, centre.x + x], [lava - 0.2, centre.y - half.y], [centre.z - z, centre.z + z]),
      'basalt',
    ),
  ];
}

/** A lake of lava round a point, with bubbles that swell and sink. */
export function lavaForms({ x, z }: Vector, reach: number, level: number, time: number): Form[] {
  const lake = block(
    [x - 2 * reach, x + 2 * reach],
    [level - FILM, level + FILM],
    [z - 2 * reach, z + reach],
  );
  const bubbles = multiples(x - reach, x + reach, 6).flatMap((east) =>
    multiples(z - reach, z + reach / 2, 6).map((south) => {
      const swell = Math.sin(time * STEP * 1.1 + 3 * east + 5 * south);
      const place = vector(
        east + 2.5 * Math.sin(7 * south + east),
        level,
        south + 2.5 * Math.sin(5 * east + south),
      );
      return ball(place, 0.65 + 0.25 * swell, 'ember', 0.3 + 0.15 * swell);
    }),
  );
  return [slab({ ...lake, half: { ...lake.half, y: FILM } }, 'lava'), ...bubbles];
}

const SWIRL_PARTS = 20;

/** The seam of a tennis ball, which looks like a swirl from every side. */
const SWIRL = Array.from({ length: SWIRL_PARTS + 1 }, (_, part) => {
  const angle = (part * TURN) / SWIRL_PARTS;
  return vector(
    0.72 * Math.cos(angle) + 0.28 * Math.cos(3 * angle),
    0.72 * Math.sin(angle) - 0.28 * Math.sin(3 * angle),
    0.898 * Math.sin(2 * angle),
  );
});

export function marbleForms(
  {
    marble: {
      position,
      axes: [a, b],
    },
    sunkAt,
  }: Roll,
  time: number,
): Form[] {
  const age = sunkAt === undefined ? 0 : Math.max(time - sunkAt, 0) * STEP;
  const centre = along(position, UP, -1.2 * age);
  const c = cross(a, b);
  const depth = RADIUS - 0.085;
  const seam = SWIRL.map(({ x, y, z }) =>
    along(along(along(centre, a, x * depth), b, y * depth), c, z * depth),
  );
  const drops = Array.from({ length: age > 0 ? 8 : 0 }, (_, drop) => {
    const flown = vector(
      3 * age * Math.cos(drop * 0.8),
      (6 + (drop % 3)) * age - 14 * age * age,
      3 * age * Math.sin(drop * 0.8),
    );
    return ball(add(position, flown), 0.16, 'ember');
  });
  return [
    ball(centre, RADIUS, 'cornflower'),
    ...seam.slice(1).map((to, part) => rod(seam[part] ?? to, to, 0.11, 'snow')),
    ...drops,
  ];
}
