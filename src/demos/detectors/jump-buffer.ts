import { withDefaults, type Param } from '../../sim/core/params.ts';
import { STEP } from '../../sim/core/time.ts';
import { block, ENDLESS_FLOOR, FAR, walls } from '../../sim/snowball/level.ts';
import { SNOWBALL_PARAMS } from '../../sim/snowball/params.ts';
import { flagStrips } from '../kit/charts.ts';
import { hold, NOTHING, RIGHT, RIGHT_JUMP } from '../kit/script.ts';
import { snowballDemo } from '../snowball-kit/solo/demo.ts';
import { groundedFlag, JUMP_KEY } from '../snowball-kit/flags.ts';
import { jumpCount } from '../snowball-kit/readouts.ts';
import { offTheLedge, untilLanded, untilNearlyDown } from '../snowball-kit/scripts.ts';
import { drawPath, drawPresses, drawWhile } from '../snowball-kit/trails.ts';

const EARLINESS: Param = {
  label: 'Press is early by',
  unit: 's',
  colour: 'gold',
  min: 0,
  max: 0.25,
  step: 0.01,
  default: 0.07,
  meaning: 'How long before landing the script presses jump.',
};

export default snowballDemo<'earliness'>({
  revision: '376198c6',
  title: 'Jump buffering',
  description:
    'Two falling snowballs press jump just before they land. Without a buffer the press is lost. With one, the ball jumps as it touches down.',
  params: {
    ...withDefaults(SNOWBALL_PARAMS, { groundSpeed: 4.5, maxHold: 0.15, idleBraking: 60 }),
    earliness: EARLINESS,
  },
  sliders: ['buffer', 'earliness'],
  level: ({ groundSpeed }) => ({
    solids: [ENDLESS_FLOOR, block(-FAR, 1.3, 2.2), ...walls(0, 7.6)],
    player: { x: 0.55, y: 2.2, vx: groundSpeed },
  }),
  variants: [
    {
      caption: 'No buffer',
      tuning: () => ({ buffer: 0 }),
      colour: 'muted',
      fault: (trace) => jumpCount(trace) === 0,
    },
    { caption: 'With a buffer', colour: 'muted' },
  ],
  *script(now) {
    yield* offTheLedge(now, STEP);
    yield* untilNearlyDown(now, 0, now.values.earliness);
    yield* hold(RIGHT_JUMP, now.values.earliness + 0.2);
    yield* untilLanded(now, RIGHT);
    yield* hold(NOTHING, 0.3);
  },
  rate: () => 0.5,
  poster: 0.56,
  scene: {
    window: { left: 0, right: 7.6, bottom: -0.45, top: 3.5 },
    arrange: 'side by side',
    camera: 'walled',
    still: (lane) => [
      ...drawPath(lane),
      ...drawWhile(lane.trace, ({ pressTicks }) => pressTicks > 0 && lane.index === 1, {
        stroke: 'pink',
        width: 6,
      }),
      ...drawPresses(lane),
    ],
  },
  charts: [
    flagStrips([
      JUMP_KEY,
      { label: 'Press is waiting', colour: 'pink', on: ({ pressTicks }) => pressTicks > 0 },
      groundedFlag('Grounded'),
    ]),
  ],
});
