// A marble's tick, in order. Each rule can be swapped for one of the first tries.
import {
  add,
  along,
  flatten,
  magnitude,
  scale,
  subtract,
  UP,
  ZERO,
  type Vector,
} from '../core/space/vector.ts';
import { STEP } from '../core/time.ts';
import { advance, bodyAt, type Body } from './body.ts';
import { carry, convey, launch, limitSpeed, magnetise } from './gadgets.ts';
import type { Tuning } from './params.ts';
import { velocityAt, type Piece } from './pieces.ts';

export interface Marble extends Body {
  /** The index of the piece that it stands on, or AIRBORNE. */
  floor: number;
  /** It has been on this floor for no more than a tick. */
  arrived: boolean;
  /** The velocity of the floor that it last stood on. */
  carried: Vector;
  /** A speed above the limit that a gadget has granted. */
  allowance: number;
  /** The magnetic floor that it last stood on has taken its cut. */
  slowed: boolean;
  /** What a magnetic floor holds it to. */
  held?: Pick<Body, 'velocity' | 'spin'>;
  /** The last piston that it set off. */
  fired?: { piece: number; tick: number };
  /** The speed of this tick's hardest knock. */
  impact: number;
}

export const AIRBORNE = -1;

export const marbleAt = (
  position: Vector,
  velocity?: Vector,
  radius?: number,
): Marble => ({
  ...bodyAt(position, velocity, radius),
  floor: AIRBORNE,
  arrived: false,
  carried: ZERO,
  allowance: 0,
  slowed: false,
  impact: 0,
});

export interface Rules {
  /** Whether the solver is told that platforms move. */
  knowsVelocity: boolean;
  ride(marble: Marble, floorVelocity: Vector): void;
  /** On the tick that it leaves a floor. */
  leave?(marble: Marble): void;
  convey(marble: Marble, heading: Vector, speed: number): void;
  magnetise(marble: Marble, tuning: Tuning): void;
  launch(marble: Marble, axis: Vector, speed: number): void;
  limitSpeed(marble: Marble, limit: number): void;
}

export const RULES: Rules = {
  knowsVelocity: true,
  ride: carry,
  convey,
  magnetise,
  launch,
  limitSpeed,
};

/** The share of the push that works in the air. */
const AIR_CONTROL = 0.3;

/** From `tick` to the next. `stick` is level, and no longer than one. */
export function stepMarble(
  marble: Marble,
  pieces: readonly Piece[],
  tick: number,
  stick: Vector,
  tuning: Tuning,
  rules = RULES,
): void {
  const floor = pieces[marble.floor];
  const gadget = floor?.gadget;
  const surface = (piece: Piece, when: number, point: Vector): Vector =>
    piece.motion && rules.knowsVelocity
      ? velocityAt(piece, when, point)
      : ZERO;

  if (floor) {
    rules.ride(
      marble,
      floor.motion ? velocityAt(floor, tick, marble.position) : ZERO,
    );
    if (gadget?.kind !== 'magnet') marble.slowed = false;
  }
  if (gadget?.kind === 'magnet') rules.magnetise(marble, tuning);
  else marble.held = undefined;

  if (!marble.held) {
    marble.velocity = along(
      marble.velocity,
      stick,
      tuning.push * (floor ? 1 : AIR_CONTROL) * STEP,
    );
    if (floor)
      drag(
        marble,
        surface(floor, tick, marble.position),
        tuning.rollingDrag,
      );
  }
  if (gadget?.kind === 'conveyor')
    rules.convey(marble, gadget.heading, gadget.power * tuning.beltSpeed);
  if (gadget?.kind === 'piston') {
    rules.launch(marble, gadget.axis, gadget.power * tuning.launchSpeed);
    marble.fired = { piece: marble.floor, tick };
  }
  rules.limitSpeed(marble, tuning.speedLimit);

  // A contact is found after the move, so the surface's velocity is that of the tick just gone.
  const touches = advance(
    marble,
    pieces,
    tick + 1,
    tuning,
    (piece, point) =>
      surface(piece, tick, along(point, marble.carried, -STEP)),
  );
  const landedOn = touches.floor ? pieces.indexOf(touches.floor) : AIRBORNE;
  if (floor && !touches.floor) rules.leave?.(marble);
  if (touches.wall) marble.held = undefined;
  marble.arrived = landedOn !== marble.floor;
  marble.floor = landedOn;
  marble.impact = touches.impact;
}

function drag(marble: Marble, floorVelocity: Vector, rate: number): void {
  const kept = 1 - rate * STEP;
  marble.velocity = add(
    floorVelocity,
    scale(subtract(marble.velocity, floorVelocity), kept),
  );
  // Spin about the upright does no rolling, and is soon scrubbed off.
  marble.spin = along(
    scale(flatten(marble.spin, UP), kept),
    UP,
    marble.spin.y * 0.9,
  );
}

/** Across the floor, and measured from it. */
export const groundSpeed = ({ velocity, carried }: Marble): number =>
  magnitude(flatten(subtract(velocity, carried), UP));
