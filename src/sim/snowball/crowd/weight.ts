import { positionOf } from '../../core/matter/world.ts';
import {
  makeInert,
  note,
  removeBall,
  type Ball,
  type Crowd,
} from './ball.ts';
import type { CrowdSetup } from './rules.ts';
import type { Stack } from './stacks.ts';

// #region weight
export function isCrushed(ball: Ball, top: Stack, limit: number): boolean {
  return top.weight > ball.stage.size * limit;
}

export function isLandedOn(ball: Ball, top: Stack): boolean {
  const crown = positionOf(ball.body).y + ball.radius;
  return positionOf(top.end.body).y > crown;
}
// #endregion

export function bearWeight(
  crowd: Crowd,
  { rules, tuning }: CrowdSetup,
): void {
  // Every load is weighed before any ball goes, so that the order of the list decides nothing.
  const loads = crowd.balls.map((ball) => ({
    ball,
    top: rules.walkStack(ball, 'up'),
  }));
  for (const { ball, top } of loads) {
    if (rules.isCrushed(ball, top, tuning.weightLimit)) {
      note(crowd, 'crushed', ball, top.weight);
      removeBall(crowd, ball);
    } else if (rules.isLandedOn(ball, top)) {
      makeInert(crowd, ball);
    }
  }
}
