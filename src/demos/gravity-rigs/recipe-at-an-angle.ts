import type { Shape } from '../../draw/shapes.ts';
import { at } from '../../sim/core/at.ts';
import { vector } from '../../sim/core/space/vector.ts';
import { RECIPE } from '../../sim/gravity/first-tries.ts';
import { upOf } from '../../sim/gravity/quaternion.ts';
import { rigDemo } from '../gravity-kit/demo.ts';
import { errorPlot } from '../gravity-kit/error-plot.ts';
import { pointer } from '../gravity-kit/marks.ts';
import { outside, throughTheEye, type Scene } from '../gravity-kit/panels.ts';
import { PARAMS } from '../gravity-kit/params.ts';
import { atTheEnd, leanOf } from '../gravity-kit/readouts.ts';
import { nearTheDoor } from '../gravity-kit/room.ts';

const WIDEST = 60;

const ups = ({ eye, frame, frame: { centre, body, up } }: Scene): Shape[] => [
  ...pointer(eye, centre, up, 1.8, 'purple', 'true up', 1),
  ...(leanOf(frame) > 1 ? pointer(eye, centre, upOf(body), 1.8, 'blue', '', 1) : []),
];

export default rigDemo({
  revision: 'c696dd46',
  title: 'The recipe at an angle',
  description:
    'Two suits look at a wall from an angle and switch to it. The recipe leaves one leaning by just that angle. The shortest arc stands the other upright. A plot shows the lean for every yaw.',
  sliders: ['yaw'],
  params: { yaw: { ...PARAMS.yaw, min: -WIDEST, max: WIDEST, default: 30 } },
  defaults: { turnTime: 1 },
  stage: ({ yaw }) => ({
    ...nearTheDoor({ yaw }),
    camera: { target: vector(0, 1, -0.95), yaw: 0, pitch: 62, reach: 2.1 },
  }),
  lanes: [{ rules: RECIPE, fault: (trace) => leanOf(at(trace, -1)) > 1 }, {}],
  panels: [
    outside({ lane: 0, aspect: 2.3, caption: 'The recipe', verdict: 'broken', over: ups }),
    throughTheEye({ lane: 0, aspect: 2.3 }),
    outside({ aspect: 2.3, caption: 'The shortest arc', verdict: 'fixed', over: ups }),
    throughTheEye({ aspect: 2.3 }),
    () =>
      errorPlot(WIDEST, [
        { label: 'recipe', colour: 'red', rules: RECIPE },
        { label: 'shortest arc', colour: 'green', rules: {} },
      ]),
  ],
  readouts: [
    { ...atTheEnd('error', 'The recipe leans by', 'red', leanOf, 0), predict: ({ yaw }) => Math.abs(yaw) },
  ],
});
