// Engine.update, in the same order, without its composites, constraints and events. They are a kilobyte to download.
import { Body, Detector, Pairs, Resolver, type Pair } from '#matter';
import { TICKS_PER_SECOND } from '../time.ts';
import type { RigidBody } from './bodies.ts';

export const MILLISECONDS = 1000 / TICKS_PER_SECOND;

/** The engine's defaults. */
const POSITION_ITERATIONS = 6;
const VELOCITY_ITERATIONS = 4;

export interface Engine {
  /** Pixels per second squared, upward. */
  gravity: number;
  steps: number;
  /** The broad phase keeps its own list of bodies, sorted from left to right. */
  detector: {
    bodies: RigidBody[];
    collisions: unknown[];
    pairs: { list: Pair[] };
  };
}

export function createEngine(gravity: number): Engine {
  const pairs = {
    table: {},
    list: [],
    collisionStart: [],
    collisionActive: [],
    collisionEnd: [],
  };
  return {
    gravity,
    steps: 0,
    detector: { bodies: [], collisions: [], pairs },
  };
}

export function stepEngine(engine: Engine, bodies: RigidBody[]): void {
  const { detector } = engine;
  const { list } = detector.pairs;
  for (const body of bodies) {
    if (body.isStatic || body.isSleeping) continue;
    // The engine counts in milliseconds.
    body.force.y = body.mass * engine.gravity * 1e-6;
    Body.update(body, MILLISECONDS);
    body.force.y = 0;
  }
  Pairs.update(
    detector.pairs,
    Detector.collisions(detector),
    engine.steps++,
  );

  Resolver.preSolvePosition(list);
  for (let pass = 0; pass < POSITION_ITERATIONS; pass++)
    Resolver.solvePosition(list, MILLISECONDS);
  Resolver.postSolvePosition(bodies);

  Resolver.preSolveVelocity(list);
  for (let pass = 0; pass < VELOCITY_ITERATIONS; pass++)
    Resolver.solveVelocity(list, MILLISECONDS);
  for (const body of bodies) Body.updateVelocities(body);
}
