import { vector } from '../../sim/core/space/vector.ts';
import { FRICTION_ONLY } from '../../sim/marble/first-tries.ts';
import { RULES, type Rules } from '../../sim/marble/marble.ts';
import { param } from '../../sim/marble/params.ts';
import { deck, spot, type Piece } from '../../sim/marble/pieces.ts';
import type { Roll } from '../../sim/marble/roll.ts';
import type { Readout } from '../kit/demo.ts';
import { highest } from '../kit/meters.ts';
import { hold, NOTHING } from '../kit/script.ts';
import { marbleDemo, type Lane } from '../marble-kit/demo.ts';
import { courseOf } from '../marble-kit/places.ts';
import { fell, strayed } from '../marble-kit/readouts.ts';
import { topPanel } from '../marble-kit/top-view.ts';

const BODIES = [
  { radius: 0.5, x: 2, z: 0, colour: 'cornflower' },
  { radius: 0.3, x: -1.5, z: 1.9, colour: 'berry' },
  { radius: 0.75, x: -0.7, z: -1.1, colour: 'lime' },
] as const;
const WINDOW = { left: -5.4, right: 5.4, bottom: -4.6, top: 4.6 };

const table = (degreesPerSecond: number): Piece => ({
  ...deck([-3, 3], 0, [-3, 3]),
  motion: { kind: 'turn', degreesPerSecond, from: 0.5 },
});

const lanesFor = (rules: Rules): Lane<'turnRate'>[] =>
  BODIES.map(({ radius, x, z, colour }) => ({
    colour,
    fault: rules === RULES ? undefined : fell,
    setup: ({ turnRate }) => ({
      rules,
      radius,
      lives: 1,
      course: courseOf([table(turnRate)], vector(x, radius, z)),
    }),
  }));

const drift = (key: string, label: string, variant: number): Readout<'turnRate', Roll> => ({
  key,
  label,
  unit: 'm',
  colour: 'gold',
  variant,
  meter: ({ turnRate }) =>
    highest((roll) => (roll.falls > 0 ? 0 : strayed(table(turnRate), { start: spot(BODIES[0].x) }, roll))),
});

export default marbleDemo({
  revision: '0e2be623',
  title: 'A turning platform',
  description:
    'Seen from above, three balls of different sizes rest on a turning table. With friction alone they spiral off it. Carried, they keep their places.',
  params: {
    turnRate: param(['Turn rate', '\\omega', '°/s', 'teal'], [10, 180, 5], 90, 'How fast the table turns.'),
  },
  sliders: ['turnRate'],
  course: ({ turnRate }) => courseOf([table(turnRate)]),
  lanes: [...lanesFor(FRICTION_ONLY), ...lanesFor(RULES)],
  script: () => hold(NOTHING, 5.5),
  poster: 0.42,
  view: (lanes) => [
    topPanel(lanes, [0, 1, 2], WINDOW, { across: 2, caption: 'Friction', verdict: 'broken' }),
    topPanel(lanes, [3, 4, 5], WINDOW, { across: 2, caption: 'Carried', verdict: 'fixed' }),
  ],
  readouts: [
    drift('frictionDrift', 'Left: blue strays by', 0),
    drift('carriedDrift', 'Right: blue strays by', 3),
  ],
});
