import { drawCrowd } from '../../draw/crowd.ts';
import { SPRITE_STYLE } from '../../draw/sprite.ts';
import { crowdSimulation, setUpCrowd } from '../../sim/snowball/crowd/crowd.ts';
import { blendCrowd, type CrowdFrame } from '../../sim/snowball/crowd/frame.ts';
import type { CrowdKey } from '../../sim/snowball/crowd/params.ts';
import type { CrowdSetup } from '../../sim/snowball/crowd/rules.ts';
import type { Demo } from '../kit/demo.ts';
import { familyDemo, type SnowballSpec } from '../snowball-kit/family.ts';

/** A figure of snowballs that grow and stack. Parameters named after a sprite's style set that style. */
export function crowdDemo<Extra extends string = never>(
  spec: SnowballSpec<CrowdKey | NoInfer<Extra>, CrowdFrame, CrowdSetup>,
): Demo<CrowdKey | Extra, CrowdFrame> {
  return familyDemo<CrowdKey | Extra, CrowdFrame, CrowdSetup>(
    {
      setUp: setUpCrowd,
      simulation: crowdSimulation,
      blend: blendCrowd,
      cast: ({ setup }, frame, time) => drawCrowd(frame, time, { ...SPRITE_STYLE, ...setup.tuning }),
    },
    spec,
  );
}
