import { at } from '../../sim/core/at.ts';
import { byForce, FRICTION_ONLY } from '../../sim/marble/first-tries.ts';
import { param } from '../../sim/marble/params.ts';
import type { Course } from '../../sim/marble/pieces.ts';
import type { Roll } from '../../sim/marble/roll.ts';
import type { Readout } from '../kit/demo.ts';
import { memo } from '../kit/memo.ts';
import { highest } from '../kit/meters.ts';
import { hold, NOTHING } from '../kit/script.ts';
import { marbleDemo } from '../marble-kit/demo.ts';
import { drawSeat, ferryRide } from '../marble-kit/ferry-ride.ts';
import { strip } from '../marble-kit/places.ts';
import { strayed } from '../marble-kit/readouts.ts';

const courseFor = memo(({ period }: { period: number }) => ferryRide(period));
const DEFAULT_PERIOD = 8;

const strayOn =
  (course: Course) =>
  (roll: Roll): number =>
    roll.falls > 0 ? 0 : strayed(at(course.pieces, 0), course, roll);
const wanders = (trace: Roll[]): boolean =>
  trace.some((roll) => strayOn(ferryRide(DEFAULT_PERIOD))(roll) > 0.5);

const drift = (key: string, label: string, variant: number): Readout<'period', Roll> => ({
  key,
  label,
  unit: 'm',
  colour: 'gold',
  variant,
  meter: (values) => highest(strayOn(courseFor(values))),
});

export default marbleDemo({
  revision: '52013bb7',
  title: 'Force, friction and carrying',
  description:
    'Three marbles ride three ferries. Those moved by a force and by friction wander from their marks. The carried one stays on its mark.',
  params: {
    period: param(
      ['Round trip', 'P', 's', 'purple'],
      [3, 10, 0.1],
      DEFAULT_PERIOD,
      'The time there and back.',
    ),
  },
  sliders: ['period', 'rollingDrag'],
  course: courseFor,
  setup: () => ({ lives: 1 }),
  lanes: [
    {
      caption: 'A force, tuned to match',
      setup: (tuning) => ({ rules: byForce(0.4, 2.5), tuning: { ...tuning, rollingDrag: 0 } }),
      fault: wanders,
    },
    { caption: 'Friction', setup: () => ({ rules: FRICTION_ONLY }), fault: wanders },
    { caption: 'Carried' },
  ],
  script: (now) => hold(NOTHING, now.values.period),
  poster: 0.24,
  view: { window: strip(-5.5, 12.5, 1.3), marks: drawSeat },
  readouts: [
    drift('forceDrift', 'Force: strays by', 0),
    drift('frictionDrift', 'Friction', 1),
    drift('carriedDrift', 'Carried', 2),
  ],
});
