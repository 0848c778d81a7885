import type { Tuning } from './params.ts';
import { endless, type Setup } from './sea.ts';

/** The game's courses. `skip` is how many floes up the ramp each one starts. */
export const COURSES: {
  id: string;
  seed: number | 'daily';
  skip: number;
}[] = [
  { id: 'crossing', seed: 12, skip: 0 },
  { id: 'daily', seed: 'daily', skip: 0 },
  { id: 'far-north', seed: 90, skip: 40 },
];

export function setUpCourse(
  id: string,
  seed: number,
  tuning: Tuning,
): Setup {
  const course = COURSES.find((one) => one.id === id);
  if (!course)
    throw new RangeError(`The polar bear has no course “${id}”.`);
  return endless(tuning, seed, course.skip);
}
