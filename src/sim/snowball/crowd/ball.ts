import type { Input } from '../../core/input.ts';
import type { Point } from '../../core/math.ts';
import { moveBall, removeBody } from '../../core/matter/changes.ts';
import { positionOf, type World } from '../../core/matter/world.ts';
import { toTicks } from '../../core/time.ts';
import { SIDES, type Side } from '../detectors.ts';
import type { Pose } from '../frame.ts';
import type { Snowball } from '../snowball.ts';
import type { Stage } from './stages.ts';

/** A snowball among others. */
export interface Ball extends Snowball {
  /** Counts from 0 in the order of arrival, and is never used again. */
  id: number;
  stage: Stage;
  /** Tiles of snow gathered at this size. */
  snow: number;
  /** It no longer hears the keys, and no longer grows. */
  inert: boolean;
  /** The ball that each detector touches. */
  touching: Partial<Record<Side, Ball>>;
  /** Where it was when growth last looked, and whether that was on the ground. */
  last: Point & { onGround: boolean };
  /** What the magnet did on the last tick, if it was on. */
  magnet?: Pull;
}

export interface Pull {
  /** The id of the ball that it is pulled on to. */
  to: number;
  target: Point;
  /** Tiles/s². */
  acceleration: Point;
}

/** The pose is the ball's just before the event. */
export interface CrowdEvent extends Pose {
  kind: 'added' | 'jumped' | 'landed' | 'grew' | 'inert' | 'crushed';
  tick: number;
  id: number;
  /** The weight that crushed it. */
  load?: number;
}

/** A level in play, with any number of balls. */
export interface Crowd {
  tick: number;
  input: Input;
  world: World;
  balls: Ball[];
  /** The newest active ball. With none left it is the last that was, which may be inert or gone. */
  player: Ball;
  nextId: number;
  /** The last MEMORY ticks' events, oldest first. */
  events: CrowdEvent[];
  /** What has happened since the last tick ended. */
  pending: Omit<CrowdEvent, 'tick'>[];
}

/** Ticks for which an event is kept, so that a view can draw its aftermath from one frame. */
export const MEMORY = toTicks(0.75);

export function note(
  crowd: Crowd,
  kind: CrowdEvent['kind'],
  { id, body, radius }: Ball,
  load?: number,
): void {
  crowd.pending.push({
    kind,
    id,
    ...positionOf(body),
    angle: 0,
    radius,
    load,
  });
}

/** Ends a tick. What a game did between ticks is dated with this one, so that its frame reports it. */
export function dateEvents(crowd: Crowd): void {
  const { tick, events, pending } = crowd;
  crowd.events = [
    ...events.filter((event) => tick - event.tick < MEMORY),
    ...pending.map((event) => ({ ...event, tick })),
  ];
  crowd.pending = [];
}

function choosePlayer(crowd: Crowd): void {
  crowd.player =
    crowd.balls.findLast(({ inert }) => !inert) ?? crowd.player;
}

export function makeInert(crowd: Crowd, ball: Ball): void {
  if (ball.inert) return;
  ball.inert = true;
  note(crowd, 'inert', ball);
  choosePlayer(crowd);
}

/** Takes a ball away quietly, as when it falls out of the level. */
export function removeBall(crowd: Crowd, ball: Ball): void {
  removeBody(crowd.world, ball.body);
  ball.inert = true;
  ball.touching = {};
  crowd.balls = crowd.balls.filter((other) => other !== ball);
  for (const { touching } of crowd.balls) {
    for (const side of SIDES)
      if (touching[side] === ball) touching[side] = undefined;
  }
  choosePlayer(crowd);
}

/** Puts a ball's underside at a point, at the same velocity. */
export function teleport({ body, radius }: Ball, { x, y }: Point): void {
  moveBall(body, { x, y: y + radius });
}
