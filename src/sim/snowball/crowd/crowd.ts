// Many snowballs on one set of keys. A game calls createCrowd, stepCrowd and observeCrowd, and between ticks
// may call addToCrowd, or makeInert, removeBall and teleport from ball.ts.
import { NO_INPUT, type Input } from '../../core/input.ts';
import { length } from '../../core/math.ts';
import { findRoom } from '../../core/matter/changes.ts';
import {
  angleOf,
  positionOf,
  stepWorld,
  velocityOf,
  type World,
} from '../../core/matter/world.ts';
import type { Simulation } from '../../core/simulation.ts';
import { detect } from '../detectors.ts';
import { HARD_LANDING } from '../frame.ts';
import { BALLS, GROUND, LAYER_MATRIX } from '../layers.ts';
import { addSnowball } from '../snowball.ts';
import { landscape, ridePads } from '../snowfield.ts';
import {
  dateEvents,
  note,
  teleport,
  type Ball,
  type Crowd,
} from './ball.ts';
import { drive } from './driving.ts';
import {
  fingerprintCrowd,
  observeCrowd,
  type CrowdFrame,
} from './frame.ts';
import { grow, onGround } from './growth.ts';
import { pullOnTo } from './magnet.ts';
import type { CrowdTuning } from './params.ts';
import {
  CROWD_RULES,
  type CrowdLevel,
  type CrowdRules,
  type CrowdSetup,
  type CrowdSpawn,
} from './rules.ts';
import { stageFor } from './stages.ts';
import { findNeighbours } from './touching.ts';
import { bearWeight } from './weight.ts';

export function setUpCrowd(
  level: CrowdLevel,
  tuning: CrowdTuning,
  rules: Partial<CrowdRules> = {},
): CrowdSetup {
  if (level.sleeping)
    throw new RangeError(
      'A crowd cannot sleep: a sleeping ball would lose its stacks.',
    );
  return {
    level,
    tuning,
    rules: { ...CROWD_RULES, ...rules },
    layers: LAYER_MATRIX,
  };
}

function createBall(
  world: World,
  id: number,
  spawn: CrowdSpawn,
  { tuning, layers }: CrowdSetup,
): Ball {
  const { progress = 0, inert = false } = spawn;
  if (!(progress >= 0 && progress <= 1))
    throw new RangeError(`Progress must be from 0 to 1, not ${progress}.`);
  const stage = stageFor(spawn.size);
  const ball = addSnowball(world, spawn, tuning, layers.body);
  const last = { ...positionOf(ball.body), onGround: false };
  return {
    ...ball,
    id,
    stage,
    snow: progress * stage.growthDistance,
    inert,
    touching: {},
    last,
  };
}

/** The player has id 0, and the others follow in the level's order. */
export function createCrowd(setup: CrowdSetup): Crowd {
  const { level } = setup;
  const world = landscape(setup);
  const player = createBall(world, 0, level.player, setup);
  const others = (level.others ?? []).map((spawn, index) =>
    createBall(world, index + 1, { inert: true, ...spawn }, setup),
  );
  // Oldest first, and the player counts as the newest.
  const balls = [...others, player];
  const crowd = {
    tick: 0,
    input: NO_INPUT,
    world,
    balls,
    player,
    nextId: balls.length,
    events: [],
    pending: [],
  };
  // One step ahead of time, so that each ball knows what it stands on.
  stepAndSense(crowd, setup);
  for (const ball of balls) {
    ball.grounded = ball.contacts.down !== 0;
    ball.last = { ...positionOf(ball.body), onGround: onGround(ball) };
  }
  return crowd;
}

/** Whether a new ball would overlap nothing. */
export function hasRoom(
  { world }: Crowd,
  { x, y, size }: CrowdSpawn,
): boolean {
  const radius = stageFor(size).diameter / 2;
  return !!findRoom(world, {
    centre: { x, y: y + radius },
    radius,
    leeway: 0,
    layers: GROUND | BALLS,
  });
}

/** Unless it is inert, the new ball becomes the player. Any other active ball stays active. */
export function addToCrowd(
  crowd: Crowd,
  spawn: CrowdSpawn,
  setup: CrowdSetup,
): Ball {
  const ball = createBall(crowd.world, crowd.nextId, spawn, setup);
  crowd.nextId += 1;
  crowd.balls.push(ball);
  if (!ball.inert) crowd.player = ball;
  note(crowd, 'added', ball);
  return ball;
}

function stepAndSense(
  { world, balls }: Crowd,
  { rules, layers }: CrowdSetup,
): void {
  stepWorld(world);
  for (const ball of balls) {
    const layout = rules.placeDetectors(
      ball.tuning.reach,
      angleOf(ball.body),
    );
    rules.clearContacts(ball.contacts, false);
    detect(ball.contacts, ball.body, layout, ball.radius, layers.detectors);
    findNeighbours(ball, balls, layout);
  }
}

/** Lowest first, so that each spring sees the new velocity of the ball under it. */
function pullMagnets(
  { balls, input }: Crowd,
  { rules, tuning }: CrowdSetup,
): void {
  for (const ball of balls.toSorted(
    (a, b) => positionOf(a.body).y - positionOf(b.body).y,
  )) {
    const anchor = rules.anchorOf(ball, input);
    ball.magnet = anchor && pullOnTo(ball, anchor, tuning);
  }
}

function usePortals(ball: Ball, { portals }: CrowdLevel): void {
  const { x, y } = positionOf(ball.body);
  const portal = portals?.find(
    ({ from }) => length(from.x - x, from.y - y) < ball.radius,
  );
  if (portal) teleport(ball, portal.to);
}

export function stepCrowd(
  crowd: Crowd,
  input: Input,
  setup: CrowdSetup,
): void {
  crowd.tick += 1;
  crowd.input = input;

  drive(crowd, setup);
  pullMagnets(crowd, setup);
  for (const ball of crowd.balls) {
    if (ball.jumped) note(crowd, 'jumped', ball);
    ridePads(ball, setup.level);
    usePortals(ball, setup.level);
  }

  const falls = crowd.balls.map((ball) => ({
    ball,
    vy: velocityOf(ball.body).y,
  }));
  stepAndSense(crowd, setup);
  for (const { ball, vy } of falls) {
    if (
      ball.contacts.down !== 0 &&
      velocityOf(ball.body).y - vy > HARD_LANDING
    )
      note(crowd, 'landed', ball);
  }

  bearWeight(crowd, setup);
  for (const ball of crowd.balls) if (!ball.inert) grow(crowd, ball, setup);
  dateEvents(crowd);
}

export function crowdSimulation(
  setup: CrowdSetup,
): Simulation<Crowd, CrowdFrame> {
  return {
    create: () => createCrowd(setup),
    step: (crowd, input) => stepCrowd(crowd, input, setup),
    observe: (crowd) => observeCrowd(crowd, setup),
    fingerprint: fingerprintCrowd,
  };
}
