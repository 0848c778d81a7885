import { BEAR_PARAMS } from '../../sim/bear/params.ts';
import { bearDemo } from '../bear-kit/demo.ts';
import { drawPath, scrolling } from '../bear-kit/scene.ts';
import { botRun } from '../bear-kit/scripts.ts';
import { onFloes } from '../bear-kit/setups.ts';
import { timePlot } from '../kit/charts.ts';

export default bearDemo({
  revision: '4d18bbe1',
  title: 'A bear with no engine',
  description:
    'A polar bear runs and leaps across level snow, an uphill floe and a downhill sheet of ice. A plot follows its speed.',
  params: BEAR_PARAMS,
  sliders: ['push', 'fullSpeed', 'gravity'],
  setup: (values) =>
    onFloes(values, [
      { left: -5, length: 10 },
      { left: 7.6, length: 6, tilt: 9, height: 0.9 },
      { left: 15.6, length: 5, tilt: -12, height: 1, grip: 0.4 },
      { left: 25, length: 14 },
    ]),
  script: (now) => botRun(now, 3),
  poster: 0.235,
  scene: { window: { left: -4, right: 9, bottom: -0.8, top: 4.6 }, camera: scrolling, still: drawPath },
  charts: [
    timePlot({
      caption: 'Speed to the right, tiles/s',
      range: [0, 8],
      height: 84,
      series: [
        {
          label: 'on a floe',
          colour: 'green',
          value: ({ vx }) => vx,
          when: ({ floe }) => floe !== undefined,
        },
        {
          label: 'in the air',
          colour: 'blue',
          value: ({ vx }) => vx,
          when: ({ floe, splashed }) => !floe && !splashed,
        },
      ],
    }),
  ],
  readouts: [],
});
