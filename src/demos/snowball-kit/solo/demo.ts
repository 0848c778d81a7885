// This folder keeps what only a lone snowball's figures need out of the chunk that a crowd's figures share.
import { drawSnowball } from '../../../draw/snowball.ts';
import type { Simulation } from '../../../sim/core/simulation.ts';
import { blendPose, type Frame } from '../../../sim/snowball/frame.ts';
import type { SnowballKey } from '../../../sim/snowball/params.ts';
import { setUp, snowfield, type Setup } from '../../../sim/snowball/snowfield.ts';
import type { Demo } from '../../kit/demo.ts';
import { familyDemo, type SnowballSpec } from '../family.ts';
import { drawPlayer } from './player.ts';

/** A figure of one steered snowball. */
export function snowballDemo<Extra extends string = never, F extends Frame = Frame>(
  spec: SnowballSpec<SnowballKey | NoInfer<Extra>, NoInfer<F>>,
): Demo<SnowballKey | Extra, F> {
  return familyDemo<SnowballKey | Extra, F, Setup>(
    {
      setUp,
      // Without its own simulation, a variant's frame is the plain one.
      simulation: (setup) => snowfield(setup) as Simulation<unknown, Frame> as Simulation<unknown, F>,
      blend,
      cast: ({ trace }, frame, time) => [
        ...frame.others.flatMap(drawSnowball),
        ...drawPlayer(frame, trace, time),
      ],
    },
    spec,
  );
}

export function blend<F extends Frame>(from: F, to: F, share: number): F {
  const others = to.others.map((ball, index) => blendPose(from.others[index] ?? ball, ball, share));
  return { ...to, ...blendPose(from, to, share), others };
}
