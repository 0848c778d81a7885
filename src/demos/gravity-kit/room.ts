// The room that most figures happen in. Each surface has a colour and a landmark, so that any view says which way up it is.
import { disc, oblong, type Paint } from '../../draw/gravity/platforms.ts';
import type { Input } from '../../sim/core/input.ts';
import { EAST, scale, SOUTH, UP, vector } from '../../sim/core/space/vector.ts';
import { STEP } from '../../sim/core/time.ts';
import { RADIUS } from '../../sim/gravity/collider.ts';
import { platformAt } from '../../sim/gravity/platforms.ts';
import { NORTH, rotation } from '../../sim/gravity/quaternion.ts';
import { newRig } from '../../sim/gravity/rig.ts';
import { newSuit, type Intent } from '../../sim/gravity/suit.ts';
import type { Stage } from './demo.ts';

export const [FLOOR, WALL, CEILING, WEST_WALL] = [0, 1, 2, 3];

const [HALF, HEIGHT, THICK] = [3, 4.6, 0.2];

const PLATFORMS = [
  platformAt(vector(0, 0, 0), UP, 2 * HALF, 2 * HALF, THICK),
  platformAt(vector(0, HEIGHT / 2, -HALF), SOUTH, 2 * HALF, HEIGHT, THICK),
  platformAt(vector(0, HEIGHT, 0), scale(UP, -1), 2 * HALF, 2 * HALF, THICK),
  platformAt(vector(-HALF, HEIGHT / 2, 0), EAST, HEIGHT, 2 * HALF, THICK),
  platformAt(vector(HALF, HEIGHT / 2, 0), scale(EAST, -1), HEIGHT, 2 * HALF, THICK),
  platformAt(vector(0, HEIGHT / 2, HALF), NORTH, 2 * HALF, HEIGHT, THICK),
];

const porthole = (x: number, z: number): NonNullable<Paint['decals']> => [
  [disc(x, z, 0.72), { fill: 'snow' }],
  [disc(x, z, 0.58), { fill: 'cornflower' }],
];

const PAINTS: Paint[] = [
  { colour: 'turf' },
  {
    colour: 'earth',
    decals: [
      [oblong(-0.75, -0.2, 0.75, HEIGHT / 2), { fill: 'birch' }],
      [oblong(-0.62, -0.07, 0.62, HEIGHT / 2), { fill: 'berry' }],
      [disc(0.4, 1.2, 0.08, 8), { fill: 'birch' }],
    ],
  },
  {
    colour: 'ice',
    decals: [
      [disc(0, 0, 1.1), { fill: 'snow', alpha: 0.6 }],
      [disc(0, 0, 0.75), { fill: 'star' }],
    ],
  },
  { colour: 'ground', decals: [...porthole(-0.2, -1.2), ...porthole(-0.2, 1.2)] },
  { colour: 'birch', decals: porthole(0.2, 0) },
  { colour: 'ground-deep' },
];

/** Degrees a second, with an arrow key down. */
export const LOOK_SPEED = 90;

export const lookAndSwitch = ({ move, pressed }: Input, speed = LOOK_SPEED): Intent => ({
  yaw: move * speed * STEP,
  switch: pressed,
});

export interface Start {
  x?: number;
  z?: number;
  /** Degrees to the right of the door that the body faces. */
  heading?: number;
  yaw?: number;
  pitch?: number;
}

export const room = ({ x = 0, z = 0.5, heading = 0, yaw = 0, pitch = 0 }: Start = {}): Stage => ({
  platforms: PLATFORMS,
  paints: PAINTS,
  indoors: true,
  camera: { target: vector(0, 1.75, 0), yaw: 58, pitch: 15, reach: 4 },
  suit: newSuit(vector(x, RADIUS, z), newRig(rotation(UP, -heading), yaw, pitch)),
  intent: (input) => lookAndSwitch(input),
});

/** A closer look at the foot of the door. */
export const nearTheDoor = (start: Start = {}): Stage => ({
  ...room({ z: -1.5, ...start }),
  camera: { target: vector(0, 1.5, -1.6), yaw: 62, pitch: 20, reach: 2.3 },
});
