import { withDefaults } from '../../sim/core/params.ts';
import { CROWD_PARAMS } from '../../sim/snowball/crowd/params.ts';
import { crowdDemo } from '../crowd-kit/demo.ts';
import { timePlot } from '../kit/charts.ts';
import { hold, holdUntil, NOTHING, RIGHT } from '../kit/script.ts';
import { RINK } from '../snowball-kit/rink.ts';
import { ballOf, untilStopped } from '../snowball-kit/scripts.ts';

export default crowdDemo({
  revision: 'ed58102f',
  title: 'Roll and grow',
  description:
    'A snowball rolls along, swelling as it goes. It pops from small to medium to large, then loses its face and stops. A plot shows its progress filling three times.',
  params: withDefaults(CROWD_PARAMS, { groundSpeed: 7, snowDepth: 1.25 }),
  sliders: ['snowDepth', 'groundSpeed'],
  level: RINK,
  *script(now) {
    yield* holdUntil(RIGHT, () => ballOf(now).player.inert, 15);
    yield* untilStopped(now);
    yield* hold(NOTHING, 0.6);
  },
  poster: 0.42,
  scene: { window: { left: -5, right: 8, bottom: -0.7, top: 3.9 }, camera: 'track', ruler: true },
  charts: [
    timePlot({
      caption: 'Progress',
      series: [{ label: '', colour: 'teal', value: ({ player }) => player.progress }],
      range: [0, 1],
    }),
  ],
});
