import { velocityOf } from '../../core/matter/world.ts';
import type { Contacts, Side } from '../detectors.ts';
import {
  blendPose,
  fingerprint,
  observe,
  poseOf,
  type Frame,
  type Pose,
} from '../frame.ts';
import type { Ball, Crowd, CrowdEvent, Pull } from './ball.ts';
import { progressOf } from './growth.ts';
import type { CrowdSetup } from './rules.ts';
import { stacksOf, type Stack, type StackName } from './stacks.ts';

export interface BallFrame extends Pose {
  id: number;
  vx: number;
  vy: number;
  /** 1, 2 or 3. */
  size: number;
  /** From 0 to 1. An active ball at 1 is waiting for room. */
  progress: number;
  inert: boolean;
  contacts: Contacts;
  /** The id of the ball that each detector touches. */
  touching: Partial<Record<Side, number>>;
  magnet?: Pull;
}

/** A stack, with ids for balls. */
export interface StackFrame {
  ids: number[];
  depth: number;
  weight: number;
  end: number;
}

export type StackFrames = Record<StackName, StackFrame>;

/** What it shares with `Frame` describes the player, or the last ball that was. */
export interface CrowdFrame extends Frame {
  /** Every ball, the player's included. */
  balls: BallFrame[];
  player: BallFrame;
  others: BallFrame[];
  /** The player's. */
  stacks: StackFrames;
  /** This tick's. */
  events: CrowdEvent[];
  /** Those of the last MEMORY ticks, this one included. */
  recent: CrowdEvent[];
}

function observeBall(ball: Ball): BallFrame {
  const { id, stage, inert, contacts, magnet } = ball;
  const { x, y, angle, radius } = poseOf(ball);
  const { x: vx, y: vy } = velocityOf(ball.body);
  const { down, up, left, right } = ball.touching;
  return {
    id,
    x,
    y,
    angle,
    radius,
    vx,
    vy,
    size: stage.size,
    progress: progressOf(ball),
    inert,
    contacts: { ...contacts },
    touching: {
      down: down?.id,
      up: up?.id,
      left: left?.id,
      right: right?.id,
    },
    magnet,
  };
}

function observeStack({ balls, weight, end }: Stack): StackFrame {
  return {
    ids: balls.map(({ id }) => id),
    depth: balls.length,
    weight,
    end: end.id,
  };
}

/** The four stacks as any ball sees them while this direction is held. */
export function observeStacks(
  ball: Ball,
  move: number,
  { rules }: CrowdSetup,
): StackFrames {
  const { top, bottom, forward, back } = stacksOf(
    ball,
    move,
    rules.walkStack,
  );
  return {
    top: observeStack(top),
    bottom: observeStack(bottom),
    forward: observeStack(forward),
    back: observeStack(back),
  };
}

export function observeCrowd(crowd: Crowd, setup: CrowdSetup): CrowdFrame {
  const { player, input, events } = crowd;
  const balls = crowd.balls.map(observeBall);
  return {
    ...observe({ ...crowd, others: [] }),
    others: balls.filter(({ id }) => id !== player.id),
    balls,
    player: observeBall(player),
    stacks: observeStacks(player, input.move, setup),
    events: events.filter(({ tick }) => tick === crowd.tick),
    recent: [...events],
  };
}

export function fingerprintCrowd(frame: CrowdFrame): number[] {
  const states = frame.balls.flatMap(({ id, size, progress, inert }) => [
    id,
    size,
    progress,
    inert ? 1 : 0,
  ]);
  return [...fingerprint(frame), ...states];
}

export const ballWithId = (
  { balls }: CrowdFrame,
  id: number | undefined,
): BallFrame | undefined => balls.find((ball) => ball.id === id);

/** Tiles. A ball that went further in a tick was put there, and is not drawn on its way. */
const LONGEST_STEP = 2;

/** A frame between two ticks. */
export function blendCrowd<F extends CrowdFrame>(
  from: F,
  to: F,
  share: number,
): F {
  const blendBall = (ball: BallFrame): BallFrame => {
    const before = ballWithId(from, ball.id);
    const smooth =
      before?.size === ball.size &&
      Math.abs(ball.x - before.x) + Math.abs(ball.y - before.y) <
        LONGEST_STEP;
    return smooth ? { ...ball, ...blendPose(before, ball, share) } : ball;
  };
  const balls = to.balls.map(blendBall);
  const player = blendBall(to.player);
  const { x, y, angle } = player;
  return {
    ...to,
    x,
    y,
    angle,
    balls,
    player,
    others: balls.filter(({ id }) => id !== player.id),
  };
}
