import { guarded } from '../../sim/fling/rules.ts';
import { curveEditor } from '../fling-kit/curve-editor.ts';
import { flingDemo, oneFling } from '../fling-kit/demo.ts';
import { THETA } from '../fling-kit/diagram.ts';
import { AT_LEDGE } from '../fling-kit/places.ts';
import { atLaunch, freeAfter, launchSpeed } from '../fling-kit/readouts.ts';
import { amount } from '../kit/meters.ts';

export default flingDemo({
  revision: '235fbe4f',
  title: 'Tune a fling',
  description:
    'A ball dangles far under a ledge. The curve and the speed of its fling can be tuned to meet three challenges.',
  sliders: ['baseSpeed', 'speedPerMetre'],
  playable: true,
  defaults: { setback: 1.2, swing: 35 },
  aspect: 1.2,
  before: [curveEditor(1.3, ({ results }) => amount(results.theta) || 0)],
  lanes: [{ place: AT_LEDGE, rule: guarded, posed: false }],
  script: (now) => oneFling(now, 0.1),
  readouts: [freeAfter('time', 'Time to get free'), launchSpeed('speed', 'Speed'), atLaunch(THETA)],
  challenges: [
    { text: 'Get free in under 1.8 s.', met: ({ time }) => amount(time) < 1.8 },
    {
      text: 'Get free with a fling of under 26 m/s.',
      met: ({ time, speed }) => amount(time) > 0 && amount(speed) < 26,
    },
    {
      text: 'Set the speed per metre to 2 or less, take control, and use the swing to get free.',
      played: true,
      met: ({ time }, { speedPerMetre }) => amount(time) > 0 && speedPerMetre <= 2,
    },
  ],
});
