// One fling in one scene: what the article's figures play, and its map and tests count.
import { velocityOf } from '../core/crashcat/world.ts';
import { NO_INPUT } from '../core/input.ts';
import type { Simulation } from '../core/simulation.ts';
import {
  coordinates,
  EAST,
  magnitude,
  scale,
  type Vector,
} from '../core/space/vector.ts';
import { toTicks } from '../core/time.ts';
import type { Tuning } from './params.ts';
import type { Rule, Situation } from './rules.ts';
import type { Scene } from './scenes.ts';
import {
  anchor,
  fling,
  launchOf,
  newTeam,
  ropeOf,
  situationOf,
  stepTeam,
  useLegs,
  type Team,
} from './team.ts';

export interface TrialFrame {
  tick: number;
  /** From p1 to p2. */
  joints: Vector[];
  speed: number;
  /** The velocity that a fling would give p1 now. */
  aim: Vector;
  /** How things stood at the latest fling. */
  launch?: { tick: number; situation: Situation; velocity: Vector };
  flying: boolean;
  /** p1 has been flung, and has come to rest on its feet and out of trouble. */
  free: boolean;
}

interface Trial {
  tick: number;
  team: Team;
  launch?: TrialFrame['launch'];
}

export interface TrialOptions {
  /** p2 holds its ground. True unless given. */
  braced?: boolean;
  /** p1 is held in its pose until it is flung. True unless given. */
  posed?: boolean;
}

/** m/s. */
const AT_REST = 1;

/** The jump key flings p1, and the arrows swing it or run it east and west. */
export function trial(
  scene: Scene,
  rule: Rule,
  tuning: Tuning,
  { braced = true, posed = true }: TrialOptions = {},
): Simulation<Trial, TrialFrame> {
  return {
    create() {
      const team = newTeam(scene.solids, scene.joints, tuning);
      anchor(team, team.players[0], posed);
      anchor(team, team.players[1], true);
      return { tick: 0, team };
    },
    step(state, { move, pressed }) {
      const { team } = state;
      if (pressed && team.players[0].flight === undefined) {
        state.launch = {
          tick: state.tick,
          situation: situationOf(team, 0),
          velocity: launchOf(team, 0, rule, tuning),
        };
        fling(team, 0, state.launch.velocity);
      }
      if (state.launch || !posed)
        useLegs(team, 0, { run: scale(EAST, move) });
      if (state.launch && !braced) useLegs(team, 1, {});
      stepTeam(team, tuning);
      state.tick += 1;
    },
    observe({ tick, team, launch }) {
      const { body, ground, flight } = team.players[0];
      const joints = ropeOf(team);
      const speed = magnitude(velocityOf(body));
      const flying = flight !== undefined;
      const landed =
        launch !== undefined &&
        ground !== undefined &&
        !flying &&
        speed < AT_REST;
      const aim = launchOf(team, 0, rule, tuning);
      return {
        tick,
        joints,
        speed,
        aim,
        launch,
        flying,
        free: landed && scene.isFree(joints),
      };
    },
    fingerprint: ({ joints }) => joints.flatMap(coordinates),
  };
}

/** The rope settles for this long before the fling, which then has this long to work. */
export const SETTLING_TICKS = toTicks(0.4);
export const FLIGHT_TICKS = toTicks(2.6);

/** Each frame of one fling, until p1 is free or the time is up. */
export function* flingOnce(
  ...setup: Parameters<typeof trial>
): Generator<TrialFrame> {
  const simulation = trial(...setup);
  const state = simulation.create();
  while (state.tick < SETTLING_TICKS + FLIGHT_TICKS) {
    simulation.step(state, {
      ...NO_INPUT,
      pressed: state.tick === SETTLING_TICKS,
    });
    const frame = simulation.observe(state);
    yield frame;
    if (frame.free) return;
  }
}

export const succeeds = (...setup: Parameters<typeof trial>): boolean =>
  [...flingOnce(...setup)].some(({ free }) => free);
