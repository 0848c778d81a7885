import { tilted } from '../../sim/core/space/solids.ts';
import { DASHED, label, segment } from '../../draw/shapes.ts';
import type { Hue } from '../../sim/core/params.ts';
import { along, dot, EAST, scale, UP, vector, type Vector } from '../../sim/core/space/vector.ts';
import { STEP } from '../../sim/core/time.ts';
import { ADDS_LAUNCH } from '../../sim/marble/first-tries.ts';
import { param } from '../../sim/marble/params.ts';
import { deck, piston } from '../../sim/marble/pieces.ts';
import type { Roll } from '../../sim/marble/roll.ts';
import type { Readout } from '../kit/demo.ts';
import { first } from '../kit/meters.ts';
import { hold, NOTHING } from '../kit/script.ts';
import { marbleDemo } from '../marble-kit/demo.ts';
import { courseOf } from '../marble-kit/places.ts';

const axisOf = ({ lean }: { lean: number }): Vector => tilted(UP, -lean);
const thrown = ({ marble }: Roll): boolean => marble.fired !== undefined;

/** Just after the launch, with that tick's gravity given back. */
const axialSpeed = (roll: Roll, values: { lean: number; gravity: number }): number =>
  dot(along(roll.marble.velocity, UP, values.gravity * STEP), axisOf(values));

const launched = (
  key: string,
  label: string,
  colour: Hue,
  variant: number,
): Readout<'lean' | 'gravity', Roll> => ({
  key,
  label,
  unit: 'm/s',
  colour,
  variant,
  meter: (values) => first(thrown, (roll) => axialSpeed(roll, values)),
});

export default marbleDemo({
  revision: 'b7e584b6',
  title: 'Add, or set',
  description:
    'Two marbles roll onto a leaning piston. One has the launch added to its velocity and overshoots. The other has its speed along the axis replaced.',
  params: {
    approach: param(
      ['Approach speed', 'v', 'm/s', 'green'],
      [1, 7, 0.1],
      5,
      'How fast the marble reaches the piston.',
    ),
    lean: param(
      ['Lean', '\\theta', '°', 'purple'],
      [0, 40, 1],
      25,
      'The angle of the piston’s axis from upright.',
    ),
  },
  defaults: { rollingDrag: 0, launchSpeed: 10, bounce: 0 },
  sliders: ['approach', 'lean'],
  course: (values) =>
    courseOf([deck([-20, 1.5]), piston(deck([1.5, 2.7]), 1, axisOf(values)), deck([2.7, 90])]),
  setup: ({ approach }) => ({ velocity: scale(EAST, approach) }),
  lanes: [
    {
      caption: 'added',
      colour: 'orange',
      setup: () => ({ rules: ADDS_LAUNCH }),
      fault: (trace) => trace.some(({ marble }) => marble.velocity.y > 8.2),
    },
    { caption: 'set', colour: 'blue' },
  ],
  script: (now) => hold(NOTHING, 1.5 / now.values.approach + 1.2),
  rate: () => 0.6,
  poster: 0.55,
  view: {
    window: { left: -1.5, right: 14.5, bottom: -0.9, top: 3.9 },
    arrange: 'together',
    path: true,
    still({ values }) {
      const tip = along(vector(2.1, 0, 0), axisOf(values), 3);
      return [
        segment(2.1, 0, tip.x, tip.y, { stroke: 'purple', width: 1.25, dash: DASHED }),
        label(tip, 'axis', 'purple', { dy: 10 }),
      ];
    },
  },
  readouts: [
    launched('added', 'Added: along the axis', 'orange', 0),
    { ...launched('set', 'Set', 'blue', 1), predict: ({ launchSpeed }) => launchSpeed },
  ],
});
