import type { Input } from '../core/input.ts';
import { lerp } from '../core/math.ts';
import {
  angleOf,
  isAsleep,
  positionOf,
  spinOf,
  velocityOf,
} from '../core/matter/world.ts';
import type { Contacts } from './detectors.ts';
import type { Snowfield } from './snowfield.ts';
import type { Snowball } from './snowball.ts';

/** `y` is the height of the ball's centre. */
export interface Pose {
  x: number;
  y: number;
  angle: number;
  radius: number;
}

/** The player's ball after a tick, and what it did during that tick. */
export interface Frame extends Pose {
  tick: number;
  input: Input;
  vx: number;
  vy: number;
  spin: number;
  asleep: boolean;
  contacts: Contacts;
  grounded: boolean;
  jumped: boolean;
  /** The jump key is still lifting the ball. */
  holding: boolean;
  pushingWall: boolean;
  groundTicks: number;
  pressTicks: number;
  others: Pose[];
}

/** Tiles per second of fall, lost in one tick. A softer landing raises no snow. */
export const HARD_LANDING = 5;

export function poseOf({ body, radius }: Snowball): Pose {
  const { x, y } = positionOf(body);
  return { x, y, angle: angleOf(body), radius };
}

export function observe({ tick, input, player, others }: Snowfield): Frame {
  const { body, footing } = player;
  const position = positionOf(body);
  const velocity = velocityOf(body);
  return {
    tick,
    input,
    x: position.x,
    y: position.y,
    angle: angleOf(body),
    radius: player.radius,
    vx: velocity.x,
    vy: velocity.y,
    spin: spinOf(body),
    asleep: isAsleep(body),
    contacts: { ...player.contacts },
    grounded: player.grounded,
    jumped: player.jumped,
    holding: player.jump.holding,
    pushingWall: player.pushingWall,
    groundTicks: footing.groundTicks,
    pressTicks: footing.pressTicks,
    others: others.map(poseOf),
  };
}

export function fingerprint(frame: Frame): number[] {
  const { x, y, angle, vx, vy, spin, groundTicks, pressTicks, others } =
    frame;
  return [
    x,
    y,
    angle,
    vx,
    vy,
    spin,
    groundTicks,
    pressTicks,
    ...others.flatMap((ball) => [ball.x, ball.y, ball.angle]),
  ];
}

export const blendPose = (from: Pose, to: Pose, share: number): Pose => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
  angle: lerp(from.angle, to.angle, share),
  radius: to.radius,
});

/** The height of the ball's underside. */
export const heightOf = ({ y, radius }: Pose): number => y - radius;
