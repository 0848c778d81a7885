import { IDLE } from '../../sim/core/input.ts';
import type { Tuning } from '../../sim/marble/params.ts';
import { drive } from '../../sim/marble/trial/routes.ts';
import type { Samples } from '../kit/game.ts';
import { CHEER_TICKS } from './game.ts';

export default {
  run: ({ course, values }) => [
    ...drive(course, values as Tuning).inputs,
    ...Array<number>(CHEER_TICKS).fill(IDLE),
  ],
  poster: { course: 'eruption', tick: 168 },
} satisfies Samples;
