import type Matter from 'matter-js';

export { Bounds, Collision, Pair } from 'matter-js';
export type Body = Matter.Body;

// The published types leave these functions out, or describe an older version of them.
export const Body: Omit<typeof Matter.Body, 'update'> & {
  update(body: Matter.Body, milliseconds: number): void;
  updateVelocities(body: Matter.Body): void;
};
export const Detector: { collisions(detector: object): Matter.Collision[] };
export const Pairs: {
  update(
    pairs: object,
    collisions: Matter.Collision[],
    timestamp: number,
  ): void;
};
export const Resolver: {
  preSolvePosition(pairs: Matter.Pair[]): void;
  solvePosition(pairs: Matter.Pair[], milliseconds: number): void;
  postSolvePosition(bodies: Matter.Body[]): void;
  preSolveVelocity(pairs: Matter.Pair[]): void;
  solveVelocity(pairs: Matter.Pair[], milliseconds: number): void;
};
export const Sleeping: typeof Matter.Sleeping & {
  update(bodies: Matter.Body[], milliseconds: number): void;
  afterCollisions(pairs: Matter.Pair[]): void;
};
