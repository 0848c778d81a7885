import type Matter from 'matter-js';

export { Body, Bounds, Collision, Engine, Pair } from 'matter-js';

// The published types leave these functions out.
export const Composite: {
  addBody(composite: Matter.Composite, body: Matter.Body): void;
  setModified(composite: Matter.Composite, modified: boolean): void;
};
export const Sleeping: typeof Matter.Sleeping & {
  update(bodies: Matter.Body[], milliseconds: number): void;
  afterCollisions(pairs: Matter.Pair[]): void;
};
