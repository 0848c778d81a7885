import { dot, label, multiples, point, segment } from '../../draw/shapes.ts';
import { settledSpeed } from '../../sim/bear/air.ts';
import { airborne } from '../../sim/bear/bear.ts';
import { BEAR_PARAMS, type Tuning } from '../../sim/bear/params.ts';
import { bearDemo } from '../bear-kit/demo.ts';
import { arrival } from '../bear-kit/flight-math.ts';
import { atEnd } from '../bear-kit/readouts.ts';
import { comeDown } from '../bear-kit/scripts.ts';
import { onFloes } from '../bear-kit/setups.ts';
import { timePlot } from '../kit/charts.ts';

const CLIFF = 12;
const terminalOf = ({ keepY, gravity }: Tuning): number => settledSpeed(keepY, gravity);
const start = airborne(0, CLIFF, 0, 0);

export default bearDemo({
  revision: 'c85a2461',
  title: 'Terminal speed',
  description:
    'A bear drops past a tall ice cliff. The plot of its falling speed rises and then levels off at the terminal speed.',
  params: { ...BEAR_PARAMS, keepY: { ...BEAR_PARAMS.keepY, min: 0.9, max: 0.99, default: 0.93 } },
  sliders: ['keepY', 'gravity'],
  playable: false,
  setup: (values) => ({ ...onFloes(values, [{ left: -20, length: 18, height: CLIFF }]), bear: start }),
  script: (now) => comeDown(now, 1),
  poster: 0.66,
  scene: {
    window: { left: -5.5, right: 6.5, bottom: -0.8, top: 3.2 },
    camera(window, { y }) {
      const lift = Math.max(y - 0.9, 0);
      return { ...window, bottom: window.bottom + lift, top: window.top + lift };
    },
    still: ({ trace }, { bottom, top }) => [
      ...multiples(Math.max(bottom, 1), Math.min(top, CLIFF - 1), 1).flatMap((y) => [
        segment(-2.3, y, -2, y, { stroke: 'snow-line', width: 1.5 }),
        label(point(-2.3, y), String(y), 'ink', { anchor: 'end', dx: -5 }),
      ]),
      ...trace
        .filter(({ tick, splashed }) => tick % 4 === 0 && !splashed)
        .map(({ y }) => dot(point(1.6, y), 2.5, { fill: 'blue' })),
    ],
  },
  charts: [
    timePlot({
      caption: 'Falling speed, tiles/s',
      range: [0, 8],
      series: [{ label: '', colour: 'blue', value: ({ vy }) => -vy, when: (_, before) => !before.splashed }],
      guides: (values) => [{ label: 'terminal speed', value: terminalOf(values), colour: 'pink' }],
    }),
  ],
  readouts: [
    {
      key: 'fallSpeed',
      label: 'Meets the water at',
      symbol: 'V',
      unit: 'tiles/s',
      colour: 'blue',
      meter: atEnd(({ vy }) => -vy),
      predict: (values) =>
        -arrival(start, values).vy > 0.992 * terminalOf(values) ? terminalOf(values) : 'still speeding up',
    },
  ],
});
