import { scale, UP, vector } from '../../sim/core/space/vector.ts';
import { RADIUS } from '../../sim/gravity/collider.ts';
import type { SuitFrame } from '../../sim/gravity/suit.ts';
import { rigDemo } from '../gravity-kit/demo.ts';
import { fromTheSide } from '../gravity-kit/panels.ts';
import { ledge, sideOn } from '../gravity-kit/side-on.ts';
import { powerPlot, TETHER_VERBS, walkAndTether } from '../gravity-kit/tether.ts';
import type { Meter, Result } from '../kit/demo.ts';
import { hold, JUMP } from '../kit/script.ts';

const SHAFT = [ledge(0, 0, UP, 18), ledge(0, 5, scale(UP, -1), 18)];

/** The share of the time spent pulling, over whole cycles from one recharge to the last. */
function duty(): Meter<SuitFrame> {
  let [firings, ticks, pulling] = [0, 0, 0];
  let share: Result = 'no whole cycle';
  return ({ anchor }, previous) => {
    if (anchor && !previous.anchor && ++firings > 2) share = (100 * pulling) / ticks;
    if (firings >= 2) [ticks, pulling] = [ticks + 1, pulling + (anchor ? 1 : 0)];
    return share;
  };
}

export default rigDemo({
  revision: '68f5cf41',
  title: 'Holding the tether down',
  description:
    'A suit holds its tether on the ceiling. The full charge lifts it there, but after that each short recharge gives only a hop.',
  sliders: ['drain', 'regeneration', 'pull'],
  verbs: TETHER_VERBS,
  stage: () => ({
    ...sideOn(SHAFT, vector(-3, RADIUS, 0), { left: -8, right: 8, bottom: -0.5, top: 0 }, 88),
    intent: walkAndTether,
  }),
  script: () => hold(JUMP, 10),
  poster: 0.05,
  panels: [fromTheSide({ aspect: 2.35 }), powerPlot],
  readouts: [
    {
      key: 'duty',
      label: 'Time spent pulling',
      symbol: 'D',
      unit: '%',
      colour: 'teal',
      meter: duty,
      predict: ({ drain, regeneration }) => (100 * regeneration) / (drain + regeneration),
    },
    {
      key: 'meanPull',
      label: 'Mean pull',
      unit: 'm/s²',
      colour: 'teal',
      meter({ pull }) {
        const share = duty();
        return (frame, previous) => {
          const percent = share(frame, previous);
          return typeof percent === 'number' ? (pull * percent) / 100 : percent;
        };
      },
    },
  ],
});
