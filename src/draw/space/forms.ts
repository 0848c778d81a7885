// What a 3D picture is made of. The flat painter and the three.js painter both draw these.
import type { Block } from '../../sim/core/space/solids.ts';
import type { Vector } from '../../sim/core/space/vector.ts';
import type { Colour, Shape } from '../shapes.ts';
import type { Camera, Lens } from './camera.ts';

export interface Slab extends Block {
  colour: Colour;
  /** The height by which a flat picture stacks it. A ramp among level floors needs one. */
  level?: number;
}

export interface Ball {
  kind: 'ball';
  centre: Vector;
  radius: number;
  /** Its height over its width. */
  squash: number;
  /** It is all one colour, and has no shadow: a cloud. */
  airy?: boolean;
  colour: Colour;
}

/** A capsule. */
export interface Rod {
  kind: 'rod';
  from: Vector;
  to: Vector;
  radius: number;
  colour: Colour;
}

/** Half the thickness, in metres, of a slab that is only a coat of paint on another. It has no sides or shadow. */
export const FILM = 0.002;

export type Form = Slab | Ball | Rod;

/** One moment of a 3D panel. */
export interface Space {
  camera: Camera;
  /** Lit, and casting shadows. A diagram has none, and so needs no WebGL. */
  forms: Form[];
  /** Lines and labels, drawn crisp over the forms. */
  marks(lens: Lens): Shape[];
}

export const slab = (block: Block, colour: Colour): Slab => ({ ...block, colour });

export const ball = (centre: Vector, radius: number, colour: Colour, squash = 1): Ball => ({
  kind: 'ball',
  centre,
  radius,
  squash,
  colour,
});

export const rod = (from: Vector, to: Vector, radius: number, colour: Colour): Rod => ({
  kind: 'rod',
  from,
  to,
  radius,
  colour,
});
