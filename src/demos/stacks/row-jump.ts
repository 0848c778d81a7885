import { withDefaults } from '../../sim/core/params.ts';
import { allJump } from '../../sim/snowball/crowd/first-tries.ts';
import type { CrowdFrame } from '../../sim/snowball/crowd/frame.ts';
import { anchorOf } from '../../sim/snowball/crowd/magnet.ts';
import { CROWD_PARAMS, type CrowdKey } from '../../sim/snowball/crowd/params.ts';
import { block, ENDLESS_FLOOR, FAR } from '../../sim/snowball/level.ts';
import { crowdDemo } from '../crowd-kit/demo.ts';
import type { Readout } from '../kit/demo.ts';
import { highest } from '../kit/meters.ts';
import { hold, NOTHING, RIGHT, RIGHT_JUMP } from '../kit/script.ts';
import { drawPath } from '../snowball-kit/trails.ts';

const WALL = 4.6;

const jumpsIn = ({ events }: CrowdFrame): number => events.filter(({ kind }) => kind === 'jumped').length;

const jumpers = (key: string, label: string, variant: number): Readout<CrowdKey, CrowdFrame> => ({
  key,
  label,
  variant,
  unit: '',
  colour: 'gold',
  whole: true,
  meter: () => highest(jumpsIn),
});

export default crowdDemo({
  revision: 'a6538f9d',
  title: 'Who jumps',
  description:
    'Three active balls push against a wall in a row, and jump is pressed once. When all of them jump, nothing changes. When only the last does, it lands on the first and makes a snowman.',
  params: withDefaults(CROWD_PARAMS, {
    snowDepth: 0,
    groundSpeed: 4,
    maxHold: 0.15,
    wallBoost: 0,
    friction: 0,
  }),
  sliders: [],
  level: {
    solids: [ENDLESS_FLOOR, block(WALL, FAR, 60), block(-FAR, -0.5, 60)],
    player: { x: 0.4, y: 0 },
    others: [1.5, 2.6].map((x) => ({ x, y: 0, inert: false })),
  },
  // The magnet holds but does not climb, or the row would not stay a row.
  rules: { anchorOf: (ball, input) => anchorOf(ball, { ...input, move: 0 }) },
  variants: [
    {
      caption: 'Every ball jumps',
      rules: { mayJump: allJump },
      fault: (trace) => trace.some((frame) => jumpsIn(frame) > 1),
    },
    { caption: 'The last ball jumps' },
  ],
  *script() {
    yield* hold(RIGHT, 1.4);
    yield* hold(RIGHT_JUMP, 0.2);
    yield* hold(RIGHT, 0.7);
    yield* hold(NOTHING, 1);
  },
  rate: () => 0.8,
  poster: 0.52,
  scene: {
    window: { left: -0.5, right: 5.3, bottom: -0.5, top: 3.6 },
    arrange: 'side by side',
    camera: 'walled',
    still: drawPath,
  },
  readouts: [jumpers('all', 'Jump together, with no rule', 0), jumpers('last', 'With the rule', 1)],
});
