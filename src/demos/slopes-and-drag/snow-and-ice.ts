import { DASHED } from '../../draw/shapes.ts';
import { BEAR_PARAMS, type BearKey } from '../../sim/bear/params.ts';
import type { Frame } from '../../sim/bear/sea.ts';
import type { Hue } from '../../sim/core/params.ts';
import { bearDemo } from '../bear-kit/demo.ts';
import { scrolling } from '../bear-kit/scene.ts';
import { holdFor } from '../bear-kit/scripts.ts';
import { LONG_FLOE, onFloes, topSpeed } from '../bear-kit/setups.ts';
import { timePlot } from '../kit/charts.ts';
import type { Readout } from '../kit/demo.ts';
import { highest } from '../kit/meters.ts';
import { NOTHING, RIGHT } from '../kit/script.ts';

type Key = BearKey | 'ice';

const topSpeedOn = (key: string, label: string, variant: number, colour: Hue): Readout<Key, Frame> => ({
  key,
  label,
  variant,
  colour,
  unit: 'tiles/s',
  meter: () => highest(({ speed }) => speed),
  predict: (values) => topSpeed(values, variant === 0 ? 1 : values.ice),
});

export default bearDemo<'ice'>({
  revision: '412023aa',
  title: 'The same keys on snow and on ice',
  description:
    'Two bears run and then let go. The one on ice gathers speed more slowly, tops out lower, and takes longer to stop.',
  params: {
    ...BEAR_PARAMS,
    ice: {
      label: 'Share on ice',
      unit: '',
      colour: 'teal',
      min: 0.1,
      max: 0.65,
      step: 0.05,
      default: 0.35,
      meaning: 'How much of the grip bare ice allows.',
    },
  },
  sliders: ['push', 'grip', 'ice'],
  setup: (values) => onFloes(values, [LONG_FLOE]),
  variants: [
    { caption: 'Snow' },
    { caption: 'Ice', setup: (values) => onFloes(values, [{ ...LONG_FLOE, grip: values.ice }]) },
  ],
  *script() {
    yield* holdFor(RIGHT, 4);
    yield* holdFor(NOTHING, 1.5);
  },
  poster: 0.5,
  scene: { window: { left: -2.6, right: 3.4, bottom: -0.6, top: 2.5 }, sideBySide: true, camera: scrolling },
  charts: [
    timePlot({
      caption: 'Speed, tiles/s',
      range: [0, 8],
      series: [
        { label: 'snow', colour: 'blue', variant: 0, value: ({ speed }) => speed },
        { label: 'ice', colour: 'teal', dash: DASHED, value: ({ speed }) => speed },
      ],
    }),
  ],
  readouts: [
    topSpeedOn('snowSpeed', 'Top speed on snow', 0, 'blue'),
    topSpeedOn('iceSpeed', 'On ice', 1, 'teal'),
  ],
});
