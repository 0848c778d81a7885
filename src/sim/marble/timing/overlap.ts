// A model of a piston that is moved on the render clock and pushes by overlap. It has one dimension: height.
import type { Simulation } from '../../core/simulation.ts';
import { STEP } from '../../core/time.ts';

export interface Shove {
  frameRate: number;
  /** How much of a frame is still to run when the piston is set off. */
  timing: number;
  pistonSpeed: number;
  gravity: number;
}

export interface Shoved {
  tick: number;
  /** The heights of the piston's face and of the ball's underside. */
  face: number;
  height: number;
  speed: number;
  /** What this tick found, before the ball was moved out. */
  overlap: number;
  pushes: number;
  /** The top of the flight that it is on, or of a higher one before. */
  apex: number;
}

/** Metres. */
export const STROKE = 0.6;
/** The tick on which the piston is set off. */
export const TRIGGER = 2;

/** Where the last frame to be drawn left the piston. */
function faceAt(
  tick: number,
  { frameRate, timing, pistonSpeed }: Shove,
): number {
  const frames = Math.floor(
    (tick - TRIGGER) * STEP * frameRate - timing + 1e-9,
  );
  return Math.min(
    Math.max(((frames + timing) / frameRate) * pistonSpeed, 0),
    STROKE,
  );
}

function stepShove(ball: Shoved, shove: Shove): void {
  const before = ball.face;
  ball.face = faceAt(++ball.tick, shove);
  ball.height += (ball.speed - (shove.gravity * STEP) / 2) * STEP;
  ball.speed -= shove.gravity * STEP;
  if (ball.height < before) [ball.height, ball.speed] = [before, 0];
  // #region overlap-to-speed
  ball.overlap = Math.max(ball.face - ball.height, 0);
  ball.height += ball.overlap;
  ball.speed += ball.overlap / STEP;
  // #endregion
  if (ball.overlap > 0) ball.pushes++;
  const rising = Math.max(ball.speed, 0);
  ball.apex = Math.max(
    ball.apex,
    ball.height + (rising * rising) / (2 * shove.gravity),
  );
}

const atRest = (): Shoved => ({
  tick: 0,
  face: 0,
  height: 0,
  speed: 0,
  overlap: 0,
  pushes: 0,
  apex: 0,
});

export const shoving = (shove: Shove): Simulation<Shoved, Shoved> => ({
  create: atRest,
  step: (ball) => stepShove(ball, shove),
  observe: (ball) => ({ ...ball }),
  fingerprint: ({ height, speed }) => [height, speed],
});

export function apexOf(shove: Shove): number {
  const ball = atRest();
  while (ball.face < STROKE) stepShove(ball, shove);
  return ball.apex;
}
