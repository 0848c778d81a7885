import { length, type Point } from '../../core/math.ts';
import { findRoom, resizeBall } from '../../core/matter/changes.ts';
import {
  positionOf,
  velocityOf,
  type World,
} from '../../core/matter/world.ts';
import { STEP } from '../../core/time.ts';
import { BALLS, GROUND } from '../layers.ts';
import { tuningForSize } from '../sizes.ts';
import { launch } from '../snowball.ts';
import { makeInert, note, type Ball, type Crowd } from './ball.ts';
import type { CrowdSetup } from './rules.ts';
import { stageAfter, type Stage } from './stages.ts';

/** From 0 to 1. */
export const progressOf = ({ snow, stage }: Ball): number =>
  snow / stage.growthDistance;

export const onGround = (ball: Ball): boolean =>
  (ball.contacts.down & GROUND) !== 0;

// #region rolled
export function rolled(ball: Ball): number {
  // The tick of a landing was mostly a fall.
  if (!onGround(ball) || !ball.last.onGround) return 0;
  // From the velocity, which a teleport does not touch.
  const { x, y } = velocityOf(ball.body);
  return length(x, y) * STEP;
}
// #endregion

export const carryRemainder = (extra: number): number => extra;

export const keepSpeed = (vx: number): number => vx;

export function roomToGrow(
  world: World,
  ball: Ball,
  next: Stage,
): Point | undefined {
  // #region room-to-grow
  const radius = next.diameter / 2;
  return findRoom(world, {
    centre: positionOf(ball.body),
    radius,
    // Enough to move off a floor and a wall at once.
    leeway: 1.5 * (radius - ball.radius),
    layers: GROUND | BALLS,
    ignore: ball.body,
  });
  // #endregion
}

export function grow(crowd: Crowd, ball: Ball, setup: CrowdSetup): void {
  const { rules, tuning } = setup;
  // #region grow
  ball.snow += rules.rolled(ball) * tuning.snowDepth;
  const extra = ball.snow - ball.stage.growthDistance;
  if (extra >= 0) {
    // Full, and no fuller for as long as it has to wait.
    ball.snow = ball.stage.growthDistance;
    const next = stageAfter(ball.stage);
    const centre = next && rules.roomToGrow(crowd.world, ball, next);
    if (!next) {
      makeInert(crowd, ball);
    } else if (centre) {
      note(crowd, 'grew', ball);
      become(ball, next, centre, setup);
      ball.snow = rules.remainder(extra);
    }
  }
  // #endregion
  ball.last = { ...positionOf(ball.body), onGround: onGround(ball) };
}

function become(
  ball: Ball,
  stage: Stage,
  centre: Point,
  { rules, tuning }: CrowdSetup,
): void {
  // #region become
  ball.stage = stage;
  ball.radius = stage.diameter / 2;
  ball.tuning = tuningForSize(tuning, stage);
  resizeBall(ball.body, centre, ball.radius);
  // The same speed, with the slower spin of a wider ball.
  launch(
    ball,
    rules.speedAfterGrowth(velocityOf(ball.body).x, ball.tuning),
  );
  // #endregion
}
