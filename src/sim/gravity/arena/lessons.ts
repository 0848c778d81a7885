// The guided opening, one skill at a time. The numbers are indices of its platforms.
import type { Suit } from '../suit.ts';

export interface Lesson {
  skill: 'switch' | 'steer' | 'tether' | 'glow';
  /** Where the void sends the player back to, and what the marker points at. */
  start: number;
  target: number;
  glows?: boolean;
  learnt(suit: Suit): boolean;
}

export const LESSONS: Lesson[] = [
  {
    skill: 'switch',
    start: 0,
    target: 1,
    learnt: ({ standingOn }) => standingOn === 1,
  },
  {
    skill: 'steer',
    start: 1,
    target: 2,
    learnt: ({ standingOn }) => standingOn === 2,
  },
  {
    skill: 'tether',
    start: 2,
    target: 3,
    learnt: ({ tether }) => tether.power < 0.6,
  },
  {
    skill: 'glow',
    start: 2,
    target: 4,
    glows: true,
    learnt: ({ standingOn }) => standingOn === 4,
  },
];
