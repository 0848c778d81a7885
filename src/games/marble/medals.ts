import { at } from '../../sim/core/at.ts';
import { courseNamed } from '../../sim/marble/trial/courses.ts';
import { fill, MARBLE } from '../strings.ts';

export const secondsText = (seconds: number, decimals = 1): string =>
  fill(MARBLE.seconds, { n: seconds.toFixed(decimals) });

/** Zero is gold, and three is no medal. A time that shows as equal to the medal's earns it. */
const rankOf = (seconds: number, course: string): number =>
  courseNamed(course).medals.filter((most) => seconds > most + 0.005).length;

function describe(text: string, rank: number, course: string): string {
  const medal = MARBLE.medals[rank];
  return medal ? fill(text, { medal, time: secondsText(at(courseNamed(course).medals, rank)) }) : '';
}

/** The best medal that is still within reach. */
export const targetOf = (seconds: number, course: string): string =>
  describe(MARBLE.target, rankOf(seconds, course), course);

/** The medal won, and the time for the next. */
export function awardOf(seconds: number, course: string): string {
  const rank = rankOf(seconds, course);
  return `${describe(MARBLE.won, rank, course)} ${describe(MARBLE.next, rank - 1, course)}`.trim();
}
