import type { RaceFrame } from '../../sim/fling/race/race.ts';
import { FLING } from '../strings.ts';

/** The first course teaches the crossing. Any course says how to get out of a dangle. */
export function hintFor({ lead, runners, gate, flings }: RaceFrame, course: string): string {
  if (lead === undefined) return FLING.twoPlayers;
  const [steered, other] = [runners[lead], runners[1 - lead]];
  if (steered?.preview && other && steered.centre.y < other.centre.y - 1.5) return FLING.dangling;
  if (course !== 'leapfrog' || gate > 0) return '';
  return [FLING.firstFling, FLING.secondFling][flings] ?? '';
}
