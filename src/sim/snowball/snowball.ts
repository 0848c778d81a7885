import type { Input } from '../core/input.ts';
import {
  addBall,
  setSpin,
  setVelocity,
  spinOf,
  velocityOf,
  type RigidBody,
  type World,
} from '../core/matter/world.ts';
import type { Contacts } from './detectors.ts';
import {
  createFooting,
  shouldJump,
  updateGround,
  type Footing,
} from './footing.ts';
import { createJump, type Jump } from './jump.ts';
import { BALLS, GROUND } from './layers.ts';
import type { Spawn } from './level.ts';
import { speedCap } from './momentum.ts';
import type { Tuning } from './params.ts';
import type { Rules } from './rules.ts';
import { SIZES, tuningForSize } from './sizes.ts';

/** Tiles per second at the rim. The engine's friction never quite removes this much, so a parked ball would turn. */
const LEFTOVER_SPIN = 0.2;

export interface Snowball {
  body: RigidBody;
  radius: number;
  /** The tuning, adjusted for this ball's size. */
  tuning: Tuning;
  contacts: Contacts;
  footing: Footing;
  jump: Jump;
  /** What the last tick found and did. */
  grounded: boolean;
  jumped: boolean;
  pushingWall: boolean;
}

export function addSnowball(
  world: World,
  spawn: Spawn,
  tuning: Tuning,
  bumps: number,
): Snowball {
  const { size = SIZES.small, vx = 0 } = spawn;
  const radius = size.diameter / 2;
  const body = addBall(world, {
    x: spawn.x,
    y: spawn.y + radius,
    radius,
    friction: tuning.friction,
    layer: BALLS,
    bumps,
  });
  const ball = {
    body,
    radius,
    tuning: tuningForSize(tuning, size),
    contacts: { down: 0, up: 0, left: 0, right: 0 },
    footing: createFooting(),
    jump: createJump(),
    grounded: false,
    jumped: false,
    pushingWall: false,
  };
  launch(ball, vx);
  return ball;
}

/** Sets the horizontal speed, and the spin that goes with it where there is any grip. */
export function launch(
  { body, radius, tuning }: Snowball,
  vx: number,
): void {
  setVelocity(body, { x: vx, y: velocityOf(body).y });
  if (tuning.friction > 0) setSpin(body, -vx / radius);
}

/** Reads the detectors and the input, and sets the ball's velocity for the coming step. */
export function control(ball: Snowball, input: Input, rules: Rules): void {
  const { contacts, footing, jump, tuning } = ball;
  const direction = Math.sign(input.move);
  let { x: vx, y: vy } = velocityOf(ball.body);

  // #region control
  ball.grounded = updateGround(
    footing,
    contacts.down !== 0,
    vy,
    tuning.tolerance,
  );
  vx = rules.steer(
    vx,
    direction,
    speedCap(ball.grounded, input.move, tuning),
    tuning,
  );

  ball.jumped = shouldJump(footing, input.pressed, tuning.buffer);
  if (ball.jumped) {
    rules.spendFooting(footing);
    vy = rules.takeOff(jump, vy, tuning);
  }

  const ahead = direction > 0 ? contacts.right : contacts.left;
  ball.pushingWall = direction !== 0 && (ahead & GROUND) !== 0;
  vy = rules.rise(
    jump,
    vy,
    { held: input.held, pushingWall: ball.pushingWall },
    tuning,
  );

  setVelocity(ball.body, { x: vx, y: vy });
  // #endregion

  const parked = vx === 0 && contacts.down !== 0;
  if (parked && Math.abs(spinOf(ball.body)) * ball.radius < LEFTOVER_SPIN)
    setSpin(ball.body, 0);
}
