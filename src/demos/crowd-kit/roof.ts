import { FAR, slab, type Solid } from '../../sim/snowball/level.ts';

/** Rock that hangs down to this height, from further up than any jump. */
export const roof = (left: number, right: number, height: number): Solid => slab(left, right, height, FAR);
