import { DASHED } from '../../draw/shapes.ts';
import { vector } from '../../sim/core/space/vector.ts';
import { stretchOf } from '../../sim/fling/rope-shape.ts';
import { guarded } from '../../sim/fling/rules.ts';
import type { TrialFrame } from '../../sim/fling/trial.ts';
import { flingDemo } from '../fling-kit/demo.ts';
import { OFF_LEDGE } from '../fling-kit/places.ts';
import { timePlot } from '../kit/charts.ts';
import { highest } from '../kit/meters.ts';
import { hold, NOTHING } from '../kit/script.ts';

const stretch = ({ joints }: TrialFrame): number => stretchOf(joints);

const DROP = {
  place: OFF_LEDGE,
  rule: guarded,
  posed: false,
  unaimed: true,
  camera: { target: vector(0.3, -3, 0), reach: 6 },
};

export default flingDemo({
  revision: '45b4f2ad',
  title: 'Why ropes stretch',
  description:
    'Two ropes catch the same falling ball. The one with light links and few substeps stretches like elastic.',
  sliders: ['massRatio', 'substeps'],
  defaults: { massRatio: 100, substeps: 2, rise: 0 },
  aspect: 1.25,
  lanes: [
    { ...DROP, caption: 'Your rope' },
    { ...DROP, caption: 'Ours: 25 to 1, four substeps', fixed: { massRatio: 25, substeps: 4 } },
  ],
  script: () => hold(NOTHING, 2.6),
  poster: 0.4,
  after: [
    timePlot({
      caption: 'Stretch (%)',
      range: [0, 10],
      height: 84,
      series: [
        { label: 'Yours', colour: 'red', variant: 0, value: stretch },
        { label: 'Ours', colour: 'blue', dash: DASHED, value: stretch },
      ],
    }),
  ],
  readouts: [
    {
      key: 'stretch',
      label: 'Yours, at most',
      unit: '%',
      colour: 'red',
      variant: 0,
      meter: () => highest(stretch),
    },
    { key: 'ourStretch', label: 'Ours, at most', unit: '%', colour: 'blue', meter: () => highest(stretch) },
  ],
});
