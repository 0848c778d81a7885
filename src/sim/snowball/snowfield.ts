import { NO_INPUT, type Input } from '../core/input.ts';
import {
  addSolid,
  angleOf,
  createWorld,
  isAsleep,
  positionOf,
  stepWorld,
  type World,
} from '../core/matter/world.ts';
import type { Simulation } from '../core/simulation.ts';
import { detect } from './detectors.ts';
import { fingerprint, observe, type Frame } from './frame.ts';
import {
  GROUND,
  LAYER_MATRIX,
  PICKUPS,
  type LayerMatrix,
} from './layers.ts';
import { pickupOutline, type Level } from './level.ts';
import type { Tuning } from './params.ts';
import { RULES, type Rules } from './rules.ts';
import { addSnowball, control, launch, type Snowball } from './snowball.ts';

/** All that stays the same through a run. */
export interface Setup {
  level: Level;
  tuning: Tuning;
  rules: Rules;
  layers: LayerMatrix;
}

/** A level in play. */
export interface Snowfield {
  tick: number;
  input: Input;
  world: World;
  player: Snowball;
  others: Snowball[];
}

/** One part of a tick. */
export type Phase = (field: Snowfield, setup: Setup) => void;

export function ridePads(ball: Snowball, { pads }: Level): void {
  const { x } = positionOf(ball.body);
  const pad =
    ball.contacts.down !== 0 &&
    pads?.find(({ from, to }) => x >= from && x <= to);
  if (pad) launch(ball, pad.speed);
}

export const read: Phase = ({ player, input }, { rules, level }) => {
  control(player, input, rules);
  ridePads(player, level);
};

export const clear: Phase = ({ player, others }, { rules }) => {
  for (const ball of [player, ...others])
    rules.clearContacts(ball.contacts, isAsleep(ball.body));
};

export const stepAndDetect: Phase = (
  { world, player, others },
  { rules, layers },
) => {
  stepWorld(world);
  for (const { contacts, body, radius, tuning } of [player, ...others]) {
    detect(
      contacts,
      body,
      rules.placeDetectors(tuning.reach, angleOf(body)),
      radius,
      layers.detectors,
    );
  }
};

// #region tick-order
// Read what the last step found, forget it, then step and look again.
export const TICK: Phase[] = [read, clear, stepAndDetect];
// #endregion

export function setUp(
  level: Level,
  tuning: Tuning,
  rules: Partial<Rules> = {},
  layers = LAYER_MATRIX,
): Setup {
  return { level, tuning, rules: { ...RULES, ...rules }, layers };
}

/** A world that holds the level's terrain and pickups, and no balls yet. */
export function landscape({ level, tuning }: Setup): World {
  const world = createWorld({
    gravity: tuning.gravity,
    sleeping: level.sleeping ?? false,
  });
  for (const solid of level.solids) addSolid(world, solid, GROUND);
  for (const pickup of level.pickups ?? [])
    addSolid(world, pickupOutline(pickup), PICKUPS);
  return world;
}

function create(setup: Setup): Snowfield {
  const { level, tuning, layers } = setup;
  const world = landscape(setup);
  const player = addSnowball(world, level.player, tuning, layers.body);
  const others = (level.others ?? []).map((spawn) =>
    addSnowball(world, spawn, tuning, layers.body | GROUND),
  );
  const field = { tick: 0, input: NO_INPUT, world, player, others };
  // One step ahead of time, so that a ball placed on the ground knows it on the first tick.
  stepAndDetect(field, setup);
  player.grounded = player.contacts.down !== 0;
  return field;
}

export function snowfield(
  setup: Setup,
  phases: Phase[] = TICK,
): Simulation<Snowfield, Frame> {
  return {
    create: () => create(setup),
    step(field, input) {
      field.tick += 1;
      field.input = input;
      for (const phase of phases) phase(field, setup);
    },
    observe,
    fingerprint,
  };
}
