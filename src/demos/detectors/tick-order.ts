import { box, DOTTED, label, point, segment, type Shape } from '../../draw/shapes.ts';
import { at } from '../../sim/core/at.ts';
import { withDefaults } from '../../sim/core/params.ts';
import { withExtra, type Simulation } from '../../sim/core/simulation.ts';
import { STEP } from '../../sim/core/time.ts';
import type { Frame } from '../../sim/snowball/frame.ts';
import { ENDLESS_FLOOR } from '../../sim/snowball/level.ts';
import { SNOWBALL_PARAMS } from '../../sim/snowball/params.ts';
import {
  clear,
  read,
  snowfield,
  stepAndDetect,
  TICK,
  type Phase,
  type Setup,
} from '../../sim/snowball/snowfield.ts';
import { hold, JUMP, NOTHING } from '../kit/script.ts';
import { blend, snowballDemo } from '../snowball-kit/solo/demo.ts';
import { drawDetectors } from '../snowball-kit/solo/player.ts';
import { jumpCount } from '../snowball-kit/readouts.ts';

interface Watched {
  /** The ground flag after each phase of the tick. */
  flags: boolean[];
}

const NAMES = new Map([
  [read, 'read'],
  [clear, 'clear'],
  [stepAndDetect, 'detect'],
]);
const ORDERS = [[clear, read, stepAndDetect], TICK];

function watching(order: Phase[]): (setup: Setup) => Simulation<unknown, Frame & Watched> {
  return (setup) => {
    const flags: boolean[] = [];
    const note: Phase = ({ player }) => void flags.push(player.contacts.down !== 0);
    return withExtra(
      snowfield(
        setup,
        order.flatMap((phase) => [phase, note]),
      ),
      () => ({ flags: flags.splice(0) }),
    );
  };
}

function drawPhases(order: Phase[], { flags, tick, input }: Frame & Watched, time: number): Shape[] {
  const now = Math.ceil((time - tick + 1) * order.length) - 1;
  const heading = tick === 0 ? '' : `tick ${tick}${input.pressed ? ': jump is pressed' : ''}`;
  return [
    label(point(2.5, 1.62), heading, input.pressed ? 'gold' : 'muted', { anchor: 'start' }),
    ...order.flatMap((phase, index) => {
      const [left, middle, right] = [2.5 + index * 2.1, 3.5 + index * 2.1, 4.5 + index * 2.1];
      const reached = tick > 0 && index <= now;
      const on = flags[index];
      return [
        box(left, 0.85, right, 1.35, {
          fill: 'page',
          stroke: reached && index === now ? 'ink' : 'rule',
          width: 2,
        }),
        label(point(middle, 1.1), NAMES.get(phase) ?? '', reached ? 'ink' : 'muted'),
        ...(reached
          ? [
              segment(
                left + 0.03,
                0.7,
                right - 0.03,
                0.7,
                on ? { stroke: 'teal', width: 5 } : { stroke: 'muted', dash: DOTTED },
              ),
              label(
                point(middle, 0.4),
                `${phase === read ? 'sees' : 'flag'} ${on ? 'on' : 'off'}`,
                on ? 'teal' : 'muted',
              ),
            ]
          : []),
      ];
    }),
  ];
}

export default snowballDemo<never, Frame & Watched>({
  revision: '8d6a2c7c',
  title: 'The order of a tick',
  description:
    'Five ticks in slow motion. When the flag is cleared before it is read, the reader always finds it off and the jump is lost. When it is read first, the ball jumps.',
  params: withDefaults(SNOWBALL_PARAMS, { tolerance: 0, buffer: 0, reach: 0.12 }),
  sliders: [],
  playable: false,
  level: { solids: [ENDLESS_FLOOR], player: { x: 1.2, y: 0 } },
  variants: [
    {
      caption: 'Clear, then read',
      simulation: watching(at(ORDERS, 0)),
      fault: (trace) => jumpCount(trace) === 0,
    },
    { caption: 'Read, then clear', simulation: watching(at(ORDERS, 1)) },
  ],
  *script() {
    yield NOTHING;
    yield* hold(JUMP, 4 * STEP);
  },
  rate: () => STEP / 1.8,
  // The ball moves only in the last third of a tick, when the engine steps.
  blend: (from, to, share) => ({
    ...blend(from, to, Math.max(3 * share - 2, 0)),
    contacts: share > 2 / 3 ? to.contacts : from.contacts,
  }),
  poster: 0.4,
  scene: {
    window: { left: 0, right: 9, bottom: -0.3, top: 1.9 },
    camera: 'still',
    bare: true,
    moving: ({ index, setup }, frame, time) => [
      ...drawDetectors(frame, setup, ['down']),
      ...drawPhases(at(ORDERS, index), frame, time),
    ],
  },
});
