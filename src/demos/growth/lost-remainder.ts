import { box, label, point, segment } from '../../draw/shapes.ts';
import { formatMeasure } from '../../formats/numbers.ts';
import { at } from '../../sim/core/at.ts';
import { withDefaults } from '../../sim/core/params.ts';
import { STEP } from '../../sim/core/time.ts';
import { dropRemainder } from '../../sim/snowball/crowd/first-tries.ts';
import type { CrowdFrame } from '../../sim/snowball/crowd/frame.ts';
import { CROWD_PARAMS, type CrowdKey } from '../../sim/snowball/crowd/params.ts';
import { STAGES } from '../../sim/snowball/crowd/stages.ts';
import { crowdDemo } from '../crowd-kit/demo.ts';
import { grew } from '../crowd-kit/measures.ts';
import type { Readout } from '../kit/demo.ts';
import { total } from '../kit/meters.ts';
import { RINK } from '../snowball-kit/rink.ts';
import { rollTo } from '../snowball-kit/scripts.ts';

const [SMALL, MEDIUM] = [at(STAGES, 0).growthDistance, at(STAGES, 1).growthDistance];

/** Tiles of snow that the ball has to show for its rolling. */
function gathered({ player }: CrowdFrame): number {
  const earlier = STAGES.slice(0, player.size - 1).reduce((sum, stage) => sum + stage.growthDistance, 0);
  return earlier + player.progress * at(STAGES, player.size - 1).growthDistance;
}

function wasted(frame: CrowdFrame, previous: CrowdFrame, snowDepth: number): number {
  const tiles = frame.vx * STEP - (gathered(frame) - gathered(previous)) / snowDepth;
  // Below this it is only rounding.
  return grew(frame) && tiles > 1e-6 ? tiles : 0;
}

const lost = (key: string, label: string, variant: number): Readout<CrowdKey, CrowdFrame> => ({
  key,
  label,
  variant,
  unit: 'tiles',
  colour: 'red',
  meter: ({ snowDepth }) => total((frame, previous) => wasted(frame, previous, snowDepth)),
});

export default crowdDemo({
  revision: '9c5d244f',
  title: 'The remainder',
  description:
    'Two fast balls in slow motion, with a notch on the ground for each tick. Both grow a little after the line where they are due to. One throws the extra away, and is later still for its second growth.',
  params: {
    ...withDefaults(CROWD_PARAMS, { friction: 0 }),
    snowDepth: { ...CROWD_PARAMS.snowDepth, min: 3, default: 4 },
    groundSpeed: { ...CROWD_PARAMS.groundSpeed, min: 6, default: 13.7 },
  },
  sliders: ['groundSpeed', 'snowDepth'],
  playable: false,
  // One tick passes before the first frame.
  level: ({ groundSpeed }) => ({ ...RINK, player: { x: -groundSpeed * STEP, y: 0, vx: groundSpeed } }),
  variants: [
    {
      caption: 'Progress starts again from zero',
      rules: { remainder: dropRemainder },
      fault: (trace) => trace.some((frame) => grew(frame) && frame.player.progress === 0),
    },
    { caption: 'The remainder is carried' },
  ],
  script: (now) => rollTo(now, (SMALL + MEDIUM) / now.values.snowDepth + 2.5),
  rate: () => 0.15,
  poster: 1,
  scene: {
    window: { left: -0.8, right: 14.2, bottom: -0.8, top: 3.1 },
    camera: 'still',
    bare: true,
    still: ({ trace, values }) => [
      ...trace.map(({ x }) => segment(x, 0, x, -0.2, { stroke: 'ink', width: 1 })),
      ...[SMALL, SMALL + MEDIUM].flatMap((snow) => {
        const due = snow / values.snowDepth;
        const late = trace.filter(grew)[snow === SMALL ? 0 : 1]?.x ?? due;
        return [
          box(due, 0, late, 2.2, { fill: 'red', alpha: 0.3 }),
          segment(due, 0, due, 2.2, { stroke: 'teal', width: 1.5 }),
          label(point(due, 2.2), 'due', 'teal', { dy: 10 }),
          label(point(due, -0.5), `${formatMeasure(late - due)} late`, 'ink'),
        ];
      }),
    ],
  },
  readouts: [lost('dropped', 'Rolling wasted, from zero', 0), lost('carried', 'Rolling wasted, carried', 1)],
});
