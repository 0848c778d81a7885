import { widthMark } from '../../draw/marks.ts';
import { dot, label, line, multiples, point, type Colour, type Shape } from '../../draw/shapes.ts';
import { unproved } from '../../sim/bear/course.ts';
import { makeFloe } from '../../sim/bear/floe.ts';
import { BEAR_PARAMS, type BearKey } from '../../sim/bear/params.ts';
import { difficulty, EASIEST, floeAfter, HARDEST, wishFor } from '../../sim/bear/ramp.ts';
import type { Frame, Setup } from '../../sim/bear/sea.ts';
import { STEP } from '../../sim/bear/time.ts';
import { at } from '../../sim/core/at.ts';
import { lerp } from '../../sim/core/math.ts';
import type { Values } from '../../sim/core/params.ts';
import type { Simulation } from '../../sim/core/simulation.ts';
import { bearDemo } from '../bear-kit/demo.ts';
import { floeChart } from '../bear-kit/floe-chart.ts';
import { SEED } from '../bear-kit/params.ts';
import { frameOn } from '../bear-kit/posed.ts';
import { fixed } from '../bear-kit/scene.ts';
import { holdFor } from '../bear-kit/scripts.ts';
import { onFloes, RUNWAY } from '../bear-kit/setups.ts';
import { NOTHING } from '../kit/script.ts';

type Key = BearKey | 'seed';

const FLOES = 60;
const TICKS_PER_SAMPLE = 35;
const EDGE = unproved(makeFloe(RUNWAY));

/** Every third floe is shown in turn. */
const numberAt = (tick: number): number => Math.min(1 + 3 * Math.floor(tick / TICKS_PER_SAMPLE), FLOES);

function samples(_: Setup, values: Values<Key>): Simulation<{ tick: number }, Frame> {
  return {
    create: () => ({ tick: 0 }),
    step: (state) => void (state.tick += 1),
    observe({ tick }) {
      const floe = floeAfter(EDGE.floe, wishFor(numberAt(tick), values.seed, values));
      return frameOn(tick, [EDGE, unproved(floe)], { x: -1, speed: 0 });
    },
    fingerprint: ({ near }) => Object.values(at(near, 1).floe),
  };
}

function drawSizes({ near, tick }: Frame): Shape[] {
  const { left, right } = at(near, 1).floe;
  return [
    label(point(-1, 3), `Floe ${numberAt(tick)}`, 'ink'),
    ...widthMark(0, left, 2, left.toFixed(1), 'orange'),
    ...widthMark(left, right, 2, (right - left).toFixed(1), 'blue'),
  ];
}

function plot(values: Values<Key>): Shape[] {
  const numbers = multiples(1, FLOES, 1);
  const bound = (key: 'gap' | 'length', hardest: number, colour: Colour): Shape[] => [
    line(
      multiples(0, FLOES, 2).map((n) => point(n, lerp(EASIEST[key], hardest, difficulty(n, values)))),
      { stroke: colour, width: 1.5 },
    ),
    ...numbers.map((n) => dot(point(n, wishFor(n, values.seed, values)[key]), 2.2, { fill: colour })),
  ];
  return [...bound('gap', values.widestGap, 'orange'), ...bound('length', HARDEST.length, 'blue')];
}

export default bearDemo<'seed'>({
  revision: '4c4374d1',
  title: 'The difficulty ramp',
  description:
    'Floes from further and further along a course are shown in turn. A plot of sixty shows gaps widening and floes shrinking, quickly at first and then less.',
  params: { ...BEAR_PARAMS, seed: SEED },
  sliders: ['halfway', 'widestGap', 'seed'],
  playable: false,
  setup: (values) => onFloes(values, [RUNWAY]),
  variants: [{ simulation: samples }],
  script: () => holdFor(NOTHING, ((FLOES / 3) * TICKS_PER_SAMPLE - 1) * STEP),
  poster: 0.37,
  scene: {
    window: { left: -2.5, right: 12.5, bottom: -0.8, top: 3.5 },
    camera: fixed,
    floesChange: true,
    moving: (_, frame) => drawSizes(frame),
  },
  charts: [
    floeChart({
      caption: 'Tiles',
      legend: [
        { label: 'length', colour: 'blue' },
        { label: 'gap', colour: 'orange' },
      ],
      floes: FLOES,
      top: 10,
      marks: plot,
      current: ({ tick }) => numberAt(tick),
    }),
  ],
  readouts: [],
});
