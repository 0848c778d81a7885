import { point, polygon, type Shape } from '../../draw/shapes.ts';
import { at } from '../../sim/core/at.ts';
import { vector } from '../../sim/core/space/vector.ts';
import { centreAt, deck, shuttle, toLocal, toWorld, type Course } from '../../sim/marble/pieces.ts';
import type { Roll } from '../../sim/marble/roll.ts';
import { timePlot } from '../kit/charts.ts';
import { courseOf, drifting, strip } from './places.ts';
import type { Shown } from './side-view.ts';

/** A ferry with the marble already on it. */
export const ferryRide = (period: number, trip = 6): Course =>
  courseOf([shuttle(deck([-2, 2]), vector(trip, 0, 0), period)]);

export const RIDE_WINDOW = strip(-4.5, 12.5, 1.5);

/** A notch on the platform, where the marble was put. */
export function drawSeat({ setup: { course } }: Pick<Shown, 'setup'>, _: Roll, time: number): Shape[] {
  const { x } = toWorld(at(course.pieces, 0), time, toLocal(at(course.pieces, 0), 0, course.start));
  return [polygon([point(x, -0.16), point(x - 0.2, -0.52), point(x + 0.2, -0.52)], { fill: 'star' })];
}

/** A long platform at a steady speed, and the pan that follows it. */
export const raft = (speed: number): Course => courseOf([drifting(deck([-7.5, 5]), speed)]);
export const withRaft = ({ tick }: Roll, { setup }: Pick<Shown, 'setup'>): number =>
  centreAt(at(setup.course.pieces, 0), tick).x - at(setup.course.pieces, 0).centre.x;
export const RAFT_WINDOW = strip(-9.5, 7.5, 1.6);

export const RAFT_SPEEDS = timePlot<'platformSpeed', Roll>({
  caption: 'The marble’s speed, m/s',
  range: [0, 3],
  series: [{ label: '', colour: 'blue', value: ({ marble }) => marble.velocity.x }],
  guides: ({ platformSpeed }) => [{ label: 'platform', value: platformSpeed, colour: 'teal' }],
});
