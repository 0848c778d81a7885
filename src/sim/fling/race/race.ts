// The game: two players on one rope, from the first gate to the last.
import { at } from '../../core/at.ts';
import { positionOf } from '../../core/crashcat/world.ts';
import type { Input } from '../../core/input.ts';
import type { Simulation } from '../../core/simulation.ts';
import {
  add,
  between,
  coordinates,
  EAST,
  magnitude,
  scale,
  unit,
  vector,
  type Vector,
} from '../../core/space/vector.ts';
import {
  AT_EASE,
  decodeTeam,
  type PlayerInput,
} from '../../core/team-input.ts';
import { toTicks } from '../../core/time.ts';
import type { Tuning } from '../params.ts';
import { layRope } from '../rope-shape.ts';
import { guarded, type Situation } from '../rules.ts';
import { BALL } from '../sizes.ts';
import {
  fling,
  launchOf,
  newTeam,
  otherThan,
  ropeOf,
  SEATS,
  situationOf,
  stepTeam,
  useLegs,
  type Intent,
  type Seat,
  type Team,
} from '../team.ts';
import type { Course } from './courses.ts';
import { follow } from './follower.ts';

export interface Runner {
  centre: Vector;
  facing: Vector;
  standing: boolean;
  braced: boolean;
  flying: boolean;
  /** How it would be flung, if a fling key would do that now. */
  preview?: { situation: Situation; velocity: Vector };
}

interface Progress {
  tick: number;
  /** The ball that a lone player steers. Undefined once a second player has joined. */
  lead: Seat | undefined;
  /** The last gate passed. */
  gate: number;
  falls: number;
  flings: number;
  finishedAt: number | undefined;
}

export interface RaceFrame extends Progress {
  joints: Vector[];
  runners: Runner[];
}

interface Race extends Progress {
  team: Team;
  facings: [Vector, Vector];
}

/** Metres below the last gate at which both have fallen for good. */
const ABYSS = 9;
/** A fling that has left its ball below the flinger can be tried again after this long. */
const SECOND_TRY = toTicks(1.2);
/** From a gate to the first ball, the bend of the slack rope, and the second ball. */
const LINE_UP = [
  vector(1.5, BALL.radius, 0),
  vector(-1, BALL.radius, -2.1),
  vector(-3.5, BALL.radius, 0),
];

const teamAt = (
  { solids, gates }: Course,
  gate: number,
  tuning: Tuning,
): Team =>
  newTeam(
    solids,
    layRope(LINE_UP.map((offset) => add(at(gates, gate), offset))),
    tuning,
  );

const isStanding = ({ players }: Team, seat: Seat): boolean =>
  players[seat].ground !== undefined && players[seat].flight === undefined;

function canBeFlung(team: Team, seat: Seat): boolean {
  const { flight, body } = team.players[seat];
  const below =
    positionOf(body).y <
    positionOf(team.players[otherThan(seat)].body).y - BALL.radius;
  return (
    isStanding(team, otherThan(seat)) &&
    (flight === undefined || (flight >= SECOND_TRY && below))
  );
}

/** A lone player's key flings the follower, unless it is the leader who is off its feet. */
const loneTarget = (team: Team, lead: Seat): Seat =>
  isStanding(team, lead) ? otherThan(lead) : lead;

function intentOf({ move, depth, pressed, down }: PlayerInput): Intent {
  const stick = vector(move, 0, -depth);
  return {
    run: scale(stick, 1 / Math.max(magnitude(stick), 1)),
    jump: pressed,
    brace: down,
  };
}

function act(
  race: Race,
  input: Input,
  { gates }: Course,
  tuning: Tuning,
): void {
  const [first, second] = decodeTeam(input);
  const { team } = race;
  if (second) race.lead = undefined;
  else if (first.swap) race.lead = otherThan(race.lead ?? 1);
  const inputOf = (seat: Seat): PlayerInput | undefined =>
    race.lead === undefined
      ? [first, second ?? AT_EASE][seat]
      : race.lead === seat
        ? first
        : undefined;

  // Of two who press on the same tick, the first player flings.
  const flinger = SEATS.find(
    (seat) =>
      inputOf(seat)?.action && canBeFlung(team, targetOf(race, seat)),
  );
  if (flinger !== undefined) {
    const flung = targetOf(race, flinger);
    fling(team, flung, launchOf(team, flung, guarded, tuning));
    race.flings += 1;
    if (race.lead !== undefined) race.lead = flung;
  }

  for (const seat of SEATS) {
    const own = inputOf(seat);
    const intent = own ? intentOf(own) : follow(team, seat, at(gates, -1));
    const holding = team.players[otherThan(seat)].flight !== undefined;
    useLegs(team, seat, holding ? { ...intent, brace: true } : intent);
    if (intent.run)
      race.facings[seat] = unit(
        between(race.facings[seat], intent.run, 0.3),
        EAST,
      );
  }
}

const targetOf = ({ team, lead }: Race, flinger: Seat): Seat =>
  lead === undefined ? otherThan(flinger) : loneTarget(team, lead);

function judge(race: Race, course: Course, tuning: Tuning): void {
  const { team } = race;
  const centres = team.players.map(({ body }) => positionOf(body));
  const landed = SEATS.some((seat) => isStanding(team, seat));
  const passed = course.gates.findLastIndex((gate) =>
    centres.every(({ x, y }) => x > gate.x && y > gate.y),
  );
  if (landed && passed > race.gate) race.gate = passed;
  if (race.gate === course.gates.length - 1) race.finishedAt ??= race.tick;

  // A course may dip below its last gate, so the fall is measured from the lower of the gates on each side.
  const floor = Math.min(
    ...course.gates.slice(race.gate, race.gate + 2).map(({ y }) => y),
  );
  if (centres.some(({ y }) => y > floor - ABYSS)) return;
  race.team = teamAt(course, race.gate, tuning);
  race.falls += 1;
  if (race.lead !== undefined) race.lead = 0;
}

function runnerOf(race: Race, seat: Seat, tuning: Tuning): Runner {
  const { team, lead, finishedAt } = race;
  const { body, braced, flight } = team.players[seat];
  const offered =
    finishedAt === undefined &&
    canBeFlung(team, seat) &&
    (lead === undefined || loneTarget(team, lead) === seat);
  return {
    centre: positionOf(body),
    facing: race.facings[seat],
    standing: isStanding(team, seat),
    braced,
    flying: flight !== undefined,
    preview: offered
      ? {
          situation: situationOf(team, seat),
          velocity: launchOf(team, seat, guarded, tuning),
        }
      : undefined,
  };
}

/** At the finish the two hop in turn. */
const cheer = (tick: number): PlayerInput => ({
  ...AT_EASE,
  pressed: tick % 44 === 0,
});

export function race(
  course: Course,
  tuning: Tuning,
): Simulation<Race, RaceFrame> {
  return {
    create: () => ({
      tick: 0,
      lead: 0,
      gate: 0,
      falls: 0,
      flings: 0,
      finishedAt: undefined,
      team: teamAt(course, 0, tuning),
      facings: [EAST, EAST],
    }),
    step(state, input) {
      if (state.finishedAt === undefined) act(state, input, course, tuning);
      else
        for (const seat of SEATS)
          useLegs(
            state.team,
            seat,
            intentOf(cheer(state.tick + 22 * seat)),
          );
      stepTeam(state.team, tuning);
      state.tick += 1;
      judge(state, course, tuning);
    },
    observe(state) {
      const { tick, lead, gate, falls, flings, finishedAt, team } = state;
      const runners = SEATS.map((seat) => runnerOf(state, seat, tuning));
      return {
        tick,
        lead,
        gate,
        falls,
        flings,
        finishedAt,
        joints: ropeOf(team),
        runners,
      };
    },
    fingerprint: ({ joints, gate, falls }) => [
      ...joints.flatMap(coordinates),
      gate,
      falls,
    ],
  };
}
