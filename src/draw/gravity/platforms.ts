// Platforms as tiled slabs.
import { at } from '../../sim/core/at.ts';
import { TURN } from '../../sim/core/math.ts';
import { dot, unit, vector, ZERO, type Vector } from '../../sim/core/space/vector.ts';
import { toLocal, toWorld, type Platform } from '../../sim/gravity/platforms.ts';
import { rotate } from '../../sim/gravity/quaternion.ts';
import type { Colour, Shape, Style } from '../shapes.ts';
import { face, type Eye } from './eye.ts';

export type Outline = [x: number, z: number][];

export interface Paint {
  colour: Colour;
  /** Marks on the broad face, in metres from its middle. */
  decals?: [Outline, Style][];
}

export const oblong = (left: number, back: number, right: number, front: number): Outline => [
  [left, back],
  [right, back],
  [right, front],
  [left, front],
];

export const disc = (x: number, z: number, radius: number, corners = 20): Outline =>
  Array.from({ length: corners }, (_, index) => [
    x + radius * Math.cos((index * TURN) / corners),
    z + radius * Math.sin((index * TURN) / corners),
  ]);

const SUNWARD = unit(vector(0.5, 0.8, 0.3));
/** Metres, roughly. */
const TILE = 2;

/** Draws on the broad face that the eye can see. */
export function decal(eye: Eye, platform: Platform, outline: Outline, style: Style): Shape[] {
  const { y } = toLocal(platform, eye.place);
  if (Math.abs(y) <= platform.half.y) return [];
  return face(
    eye,
    outline.map(([x, z]) => toWorld(platform, vector(x, Math.sign(y) * platform.half.y, z))),
    style,
  );
}

/** Bands each way, which cross as a gingham: a few shapes that show both slant and distance. */
function bands({ x, z }: Vector): Outline[] {
  const across = (half: number): [number, number][] => {
    const count = 2 * Math.round(half / TILE - 0.5) + 1;
    return Array.from({ length: (count - 1) / 2 }, (_, index) => [
      half * ((4 * index + 2) / count - 1),
      half * ((4 * index + 4) / count - 1),
    ]);
  };
  return [
    ...across(x).map(([from, to]) => oblong(from, -z, to, z)),
    ...across(z).map(([from, to]) => oblong(-x, from, x, to)),
  ];
}

function rims(eye: Eye, platform: Platform, colour: Colour): Shape[] {
  const { half, pose } = platform;
  const seen = toLocal(platform, eye.place);
  return (['x', 'z'] as const).flatMap((axis) => {
    if (Math.abs(seen[axis]) <= half[axis]) return [];
    const [side, other] = [Math.sign(seen[axis]), axis === 'x' ? ('z' as const) : ('x' as const)];
    const corners = oblong(-half[other], -half.y, half[other], half.y).map(([along, y]) =>
      toWorld(platform, { ...ZERO, [axis]: side * half[axis], [other]: along, y }),
    );
    const light = dot(rotate(pose, { ...ZERO, [axis]: side }), SUNWARD);
    return [
      ...face(eye, corners, { fill: colour }),
      ...face(eye, corners, { fill: 'coal', alpha: 0.26 - 0.1 * light }),
    ];
  });
}

export const wholeFace = ({ half }: Platform, inset = 0): Outline =>
  oblong(inset - half.x, inset - half.z, half.x - inset, half.z - inset);

export function drawPlatform(eye: Eye, platform: Platform, { colour, decals = [] }: Paint): Shape[] {
  const marks: [Outline, Style][] = [
    [wholeFace(platform), { fill: colour }],
    ...bands(platform.half).map((band): [Outline, Style] => [band, { fill: 'coal', alpha: 0.06 }]),
    ...decals,
  ];
  return [
    ...rims(eye, platform, colour),
    ...marks.flatMap(([outline, style]) => decal(eye, platform, outline, style)),
  ];
}

/** A patch round a point of the platform, cut off at its edges. */
export function spot(eye: Eye, platform: Platform, point: Vector, radius: number, style: Style): Shape[] {
  const { x, y, z } = toLocal(platform, point);
  if (y * toLocal(platform, eye.place).y < 0) return [];
  const within = (value: number, half: number): number => Math.max(Math.min(value, half), -half);
  const outline = disc(x, z, radius, 14).map((corner): [number, number] => [
    within(at(corner, 0), platform.half.x),
    within(at(corner, 1), platform.half.z),
  ]);
  return decal(eye, platform, outline, style);
}
