// Rules that look right and are not. The articles run each beside its fix.
import {
  add,
  along,
  magnitude,
  scale,
  subtract,
  ZERO,
} from '../core/space/vector.ts';
import { STEP } from '../core/time.ts';
import { magnetise } from './gadgets.ts';
import { RULES, type Rules } from './marble.ts';

export const FRICTION_ONLY: Rules = { ...RULES, ride: () => undefined };

/** A platform that is put in a new place each tick, as an animation does, and so has no velocity. */
export const ANIMATED: Rules = { ...FRICTION_ONLY, knowsVelocity: false };

export const byForce = (mass: number, drag: number): Rules => ({
  ...ANIMATED,
  // #region platform-force
  ride(marble, floorVelocity) {
    const acceleration = along(
      scale(floorVelocity, 1 / mass),
      marble.velocity,
      -drag,
    );
    marble.velocity = along(marble.velocity, acceleration, STEP);
  },
  // #endregion
});

/** As when a rider is made a child of the platform, and then let go. */
export const LEAVES_WITH_NOTHING: Rules = {
  ...RULES,
  leave(marble) {
    marble.velocity = subtract(marble.velocity, marble.carried);
    marble.carried = ZERO;
  },
};

export const INHERITS_TWICE: Rules = {
  ...RULES,
  leave(marble) {
    marble.velocity = add(marble.velocity, marble.carried);
    marble.carried = ZERO;
  },
};

export const ADDS_AT_EACH_CONTACT: Rules = {
  ...RULES,
  convey(marble, heading, speed) {
    if (marble.arrived)
      marble.velocity = along(marble.velocity, heading, speed);
  },
  limitSpeed: () => undefined,
};

export const HOLDS_ANY_SPEED: Rules = {
  ...RULES,
  magnetise: (marble, tuning) => magnetise(marble, { ...tuning, crawl: 0 }),
};

export const ADDS_LAUNCH: Rules = {
  ...RULES,
  launch(marble, axis, speed) {
    marble.velocity = along(marble.velocity, axis, speed);
    marble.allowance = magnitude(marble.velocity);
  },
};

export const ALWAYS_LIMITED: Rules = {
  ...RULES,
  limitSpeed(marble, limit) {
    marble.velocity = scale(
      marble.velocity,
      limit / Math.max(magnitude(marble.velocity), limit),
    );
  },
};
