import type { Point } from '../../core/math.ts';
import type { Level, Spawn } from '../level.ts';
import type { Tuning } from '../params.ts';
import { RULES, type Rules } from '../rules.ts';
import type { Setup } from '../snowfield.ts';
import { carryOf, drivenBall, isLastInRow } from './driving.ts';
import { carryRemainder, keepSpeed, rolled, roomToGrow } from './growth.ts';
import { anchorOf } from './magnet.ts';
import type { CrowdTuning } from './params.ts';
import { walkStack, type Walk } from './stacks.ts';
import { isCrushed, isLandedOn } from './weight.ts';

/** The decisions of a crowd, on top of each ball's own. `first-tries.ts` and `without.ts` hold others to swap in. */
export interface CrowdRules extends Rules {
  /** Tiles rolled on the last tick. */
  rolled: typeof rolled;
  /** The snow that a ball starts its new size with, given what it had beyond full. */
  remainder: typeof carryRemainder;
  /** The centre of the grown ball, or undefined to wait. */
  roomToGrow: typeof roomToGrow;
  speedAfterGrowth: (vx: number, grown: Tuning) => number;
  walkStack: Walk;
  isCrushed: typeof isCrushed;
  isLandedOn: typeof isLandedOn;
  /** The ball that the magnet pulls this one on to. */
  anchorOf: typeof anchorOf;
  drivenBall: typeof drivenBall;
  carryOf: typeof carryOf;
  mayJump: typeof isLastInRow;
}

export const CROWD_RULES: CrowdRules = {
  ...RULES,
  rolled,
  remainder: carryRemainder,
  roomToGrow,
  speedAfterGrowth: keepSpeed,
  walkStack,
  isCrushed,
  isLandedOn,
  anchorOf,
  drivenBall,
  carryOf,
  mayJump: isLastInRow,
};

export interface CrowdSpawn extends Spawn {
  /** How far it is toward its next size, from 0 to 1. */
  progress?: number;
  /** The player is active and the others are inert, unless this says otherwise. */
  inert?: boolean;
}

/** Takes a ball whose centre is within its radius of `from`, and puts its underside at `to`. */
export interface Portal {
  from: Point;
  to: Point;
}

export interface CrowdLevel extends Level {
  player: CrowdSpawn;
  others?: CrowdSpawn[];
  portals?: Portal[];
}

/** All that stays the same through a run. */
export interface CrowdSetup extends Setup {
  level: CrowdLevel;
  tuning: CrowdTuning;
  rules: CrowdRules;
}
