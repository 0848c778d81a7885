// The one jump that runs without the engine, because here the reader chooses the tick rate.
import { horizontalScale, verticalScale } from '../../draw/axes.ts';
import { drawBackdrop, drawTerrain } from '../../draw/scenery.ts';
import { box, DASHED, dot, line, multiples, point, polygon, segment, type Shape } from '../../draw/shapes.ts';
import { drawSnowball } from '../../draw/snowball.ts';
import { at } from '../../sim/core/at.ts';
import { coast, fall } from '../../sim/core/kinematics.ts';
import { clamp, lerp, type Point } from '../../sim/core/math.ts';
import type { Params, Values } from '../../sim/core/params.ts';
import type { Simulation } from '../../sim/core/simulation.ts';
import { STEP } from '../../sim/core/time.ts';
import { ENDLESS_FLOOR } from '../../sim/snowball/level.ts';
import { SNOWBALL_PARAMS } from '../../sim/snowball/params.ts';
import { zoomToFit } from '../kit/camera.ts';
import type { Demo, Panel } from '../kit/demo.ts';
import { constant, highest } from '../kit/meters.ts';
import { NOTHING } from '../kit/script.ts';
import { drawApex } from '../snowball-kit/trails.ts';

interface Flight {
  tick: number;
  y: number;
  vy: number;
}

const PARAMS = {
  impulse: { ...SNOWBALL_PARAMS.impulse, min: 8, default: 12 },
  gravity: { ...SNOWBALL_PARAMS.gravity, min: 20, max: 60 },
  tickRate: {
    label: 'Tick rate',
    unit: 'Hz',
    colour: 'pink',
    min: 15,
    max: 144,
    step: 1,
    whole: true,
    default: 20,
    meaning: 'How many fixed steps make a second.',
  },
} satisfies Params;

type Key = keyof typeof PARAMS;

const RUN_SPEED = 10;
const WINDOW = { left: -1, right: 8, bottom: -0.3, top: 2.7 };

const parabola = ({ impulse, gravity }: Values<Key>, time: number): number =>
  impulse * time - (gravity * time * time) / 2;
const textbook = (values: Values<Key>): number => parabola(values, values.impulse / values.gravity);

const arcs: Panel<Key, Flight> = {
  layout: {
    size: { aspect: 3 },
    legend: [
      { label: 'textbook', colour: 'ink', dash: DASHED },
      { label: 'stepped', colour: 'blue' },
    ],
  },
  draw({ values, traces, ghosts }) {
    const place = ({ tick, y }: Pick<Flight, 'tick' | 'y'>): Point =>
      point((tick / values.tickRate) * RUN_SPEED, y);
    const flightTime = (2 * values.impulse) / values.gravity;
    const ideal = multiples(0, 1, 1 / 40).map((share) =>
      point(share * flightTime * RUN_SPEED, parabola(values, share * flightTime)),
    );
    const stepped = at(traces, 0).map(place);
    const window = zoomToFit(WINDOW, ideal, point(0.5, 0.85));
    return {
      window: () => window,
      still: () => [
        ...drawBackdrop(window),
        ...drawTerrain([ENDLESS_FLOOR], window, 'snow'),
        ...(ghosts ? drawApex(Math.max(...at(ghosts, 0).map(({ y }) => y)), window, 'muted', 'before') : []),
        line(ideal, { stroke: 'ink', width: 1.5, dash: DASHED }),
        line(stepped, { stroke: 'blue' }),
        ...stepped.map((spot) => dot(spot, values.tickRate > 60 ? 1.5 : 3, { fill: 'blue' })),
      ],
      moving({ time, frames }) {
        const { x, y } = place({ tick: time, y: at(frames, 0).y });
        return drawSnowball({
          x,
          y: y + 0.4,
          radius: 0.4,
          angle: -x / 0.4,
          gaze: point(0.8, clamp(at(frames, 0).vy / 9, -1, 1)),
        });
      },
    };
  },
};

const slivers: Panel<Key, Flight> = {
  layout: {
    size: { height: 130 },
    caption: 'Upward velocity, tiles/s',
    legend: [
      { label: 'gained', colour: 'blue' },
      { label: 'lost', colour: 'red' },
    ],
  },
  draw({ values: { impulse, gravity, tickRate }, traces }) {
    const window = { left: 0, right: (impulse / gravity) * 1.05, bottom: 0, top: impulse * 1.05 };
    const sliver = ({ tick, vy }: Flight): Shape[] => {
      const [from, to, kept] = [
        (tick - 1) / tickRate,
        Math.min(tick / tickRate, impulse / gravity),
        Math.max(vy, 0),
      ];
      return [
        box(from, 0, to, kept, { fill: 'blue', alpha: tick % 2 ? 0.3 : 0.42 }),
        polygon([point(from, impulse - gravity * from), point(to, kept), point(from, kept)], {
          fill: 'red',
          alpha: 0.85,
        }),
      ];
    };
    return {
      window: () => window,
      still: () => [
        ...verticalScale(window),
        ...horizontalScale(window, 's'),
        ...at(traces, 0)
          .filter(({ tick }) => tick > 0 && (tick - 1) / tickRate < impulse / gravity)
          .flatMap(sliver),
        segment(0, impulse, impulse / gravity, 0, { stroke: 'ink', width: 1.5, dash: DASHED }),
      ],
      moving: ({ time }) =>
        time / tickRate < window.right
          ? [segment(time / tickRate, 0, time / tickRate, window.top, { stroke: 'muted', width: 1 })]
          : [],
    };
  },
};

export default {
  revision: '42914aba',
  title: 'Why the textbook lands short',
  description:
    'A stepped jump runs just under the textbook parabola. A velocity plot shows why: each tick misses a thin triangle of height.',
  params: PARAMS,
  sliders: ['tickRate', 'impulse', 'gravity'],
  playable: false,
  variants: [
    {
      simulation: ({ impulse, gravity, tickRate }): Simulation<Flight, Flight> => ({
        create: () => ({ tick: 0, y: 0, vy: impulse }),
        step(flight) {
          flight.tick += 1;
          fall(flight, gravity, 1 / tickRate);
          flight.y = Math.max(flight.y, 0);
        },
        observe: (flight) => ({ ...flight }),
        fingerprint: ({ y, vy }) => [y, vy],
      }),
    },
  ],
  *script(now) {
    do yield NOTHING;
    while (at(now.frames, 0).y > 1e-9);
  },
  rate: ({ tickRate }) => 0.35 * tickRate * STEP,
  poster: 0.2,
  blend: (from, to, share) => ({ ...to, y: lerp(from.y, to.y, share) }),
  panels: [arcs, slivers],
  readouts: [
    {
      key: 'apex',
      label: 'Stepped apex',
      symbol: 'H',
      unit: 'tiles',
      colour: 'blue',
      meter: () => highest(({ y }) => y),
      predict: ({ impulse, gravity, tickRate }) => coast(impulse, gravity, Infinity, 1 / tickRate).distance,
    },
    {
      key: 'textbookApex',
      label: 'Textbook apex',
      unit: 'tiles',
      colour: 'ink',
      meter: (values) => constant(textbook(values)),
    },
    {
      key: 'step',
      label: 'Step',
      symbol: 'h',
      unit: 's',
      colour: 'pink',
      hidden: true,
      meter: ({ tickRate }) => constant(1 / tickRate),
    },
    {
      key: 'estimate',
      label: 'Estimate',
      symbol: 'H',
      unit: 'tiles',
      colour: 'blue',
      hidden: true,
      meter: (values) => constant(textbook(values) - values.impulse / values.tickRate / 2),
    },
  ],
} satisfies Demo<Key, Flight>;
