// Two players and their rope, in a world.
import { at } from '../core/at.ts';
import {
  addBall,
  newWorld,
  positionOf,
  setAnchored,
  setVelocity,
  stepWorld,
  velocityOf,
  type Body,
  type World,
} from '../core/crashcat/world.ts';
import { groundNear, type Solid } from '../core/space/solids.ts';
import {
  along,
  dot,
  flatten,
  magnitude,
  scale,
  subtract,
  unit,
  UP,
  ZERO,
  type Vector,
} from '../core/space/vector.ts';
import { STEP, toTicks } from '../core/time.ts';
import { curveOf, type Tuning } from './params.ts';
import { isSnagged, midLinkOf } from './rope-shape.ts';
import { jointsOf, tie } from './rope.ts';
import { flingSpeed, type Rule, type Situation } from './rules.ts';
import { BALL, GRAVITY } from './sizes.ts';

/** Which of the two players. */
export type Seat = 0 | 1;
export const SEATS = [0, 1] as const;
export const otherThan = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export interface Player {
  body: Body;
  ground: Vector | undefined;
  braced: boolean;
  /** Ticks since it was flung, until it is on its feet again. */
  flight: number | undefined;
}

export interface Team {
  world: World;
  solids: readonly Solid[];
  players: [Player, Player];
  links: Body[];
}

/** What a player's legs try to do during a tick. */
export interface Intent {
  /** Level, and no longer than 1. */
  run?: Vector;
  jump?: boolean;
  brace?: boolean;
}

export const RUN_SPEED = 5;
export const JUMP_SPEED = 6.5;
/** m/s². */
const GRIP = { ground: 70, air: 12 };
/** A flung player skims for this long before its feet can grip. */
const SKIM_TICKS = toTicks(0.45);
/** A flight that has not landed by now has become a dangle. */
const LONGEST_FLIGHT = toTicks(2.5);
/** Ground this near to a ball's centre is under its feet. */
export const FOOT_REACH = BALL.radius + 0.06;

/** The rope's joints run from the first player to the second. */
export function newTeam(
  solids: readonly Solid[],
  joints: Vector[],
  { massRatio }: Tuning,
): Team {
  const world = newWorld(GRAVITY, solids);
  const player = (position: Vector): Player => ({
    body: addBall(world, position, BALL),
    ground: groundNear(solids, position, FOOT_REACH),
    braced: false,
    flight: undefined,
  });
  const players: [Player, Player] = [
    player(at(joints, 0)),
    player(at(joints, -1)),
  ];
  const links = tie(
    world,
    [players[0].body, players[1].body],
    joints,
    BALL.mass / massRatio,
  );
  return { world, solids, players, links };
}

export const ropeOf = ({ players, links }: Team): Vector[] =>
  jointsOf([players[0].body, players[1].body], links);

export function situationOf(team: Team, flung: Seat): Situation {
  const { body, ground } = team.players[flung];
  const p1 = positionOf(body);
  const p2 = positionOf(team.players[otherThan(flung)].body);
  const joints = ropeOf(team);
  return {
    p1,
    p2,
    mid: midLinkOf(joints),
    ground,
    snagged: isSnagged(joints, team.solids),
  };
}

/** The velocity that a fling would give this player now. */
export function launchOf(
  team: Team,
  flung: Seat,
  rule: Rule,
  tuning: Tuning,
): Vector {
  const situation = situationOf(team, flung);
  return scale(
    rule(situation, curveOf(tuning)),
    flingSpeed(situation, tuning),
  );
}

export function fling(team: Team, flung: Seat, velocity: Vector): void {
  const player = team.players[flung];
  anchor(team, player, false);
  setVelocity(team.world, player.body, velocity);
  player.flight = 0;
}

export function anchor(
  { world }: Team,
  player: Player,
  braced: boolean,
): void {
  player.braced = braced;
  setAnchored(world, player.body, braced);
}

export function useLegs(
  team: Team,
  seat: Seat,
  { run = ZERO, jump, brace = false }: Intent,
): void {
  const player = team.players[seat];
  const { body, ground, flight } = player;
  const standing = ground !== undefined && flight === undefined;
  anchor(team, player, brace && standing);
  if (player.braced) return;

  let velocity = velocityOf(body);
  const error = subtract(
    scale(run, RUN_SPEED),
    flatten(velocity, ground ?? UP),
  );
  if (standing)
    velocity = along(
      velocity,
      unit(error),
      Math.min(magnitude(error), GRIP.ground * STEP),
    );
  // In the air a player can push up to running speed, and loses nothing that a fling gave it.
  else if (dot(error, run) > 0)
    velocity = along(velocity, run, GRIP.air * STEP);
  if (standing && jump)
    velocity = along(flatten(velocity, UP), UP, JUMP_SPEED);
  setVelocity(team.world, body, velocity);
}

export function stepTeam(team: Team, { substeps }: Tuning): void {
  stepWorld(team.world, substeps);
  for (const player of team.players) {
    player.ground = groundNear(
      team.solids,
      positionOf(player.body),
      FOOT_REACH,
    );
    if (player.flight === undefined) continue;
    player.flight += 1;
    if (player.flight >= (player.ground ? SKIM_TICKS : LONGEST_FLIGHT))
      player.flight = undefined;
  }
}
