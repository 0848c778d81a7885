import { defaultsOf } from '../sim/core/params.ts';
import { ZERO } from '../sim/core/space/vector.ts';
import { MARBLE_PARAMS } from '../sim/marble/params.ts';
import { spot } from '../sim/marble/pieces.ts';
import { copyRoll, startRoll, stepRoll } from '../sim/marble/roll.ts';

export const TUNING = defaultsOf(MARBLE_PARAMS);

/** Every state of a marble's run over these pieces. Whatever `setup` has besides a setup's fields is tuning. */
export function rollOver(pieces, ticks, setup = {}) {
  const { start, lava, stick, ...rest } = { start: spot(0), lava: -3, stick: ZERO, ...setup };
  const whole = { course: { pieces, start, lava }, tuning: { ...TUNING, ...rest }, ...rest };
  const roll = startRoll(whole);
  return Array.from({ length: ticks }, () => {
    stepRoll(roll, stick, whole);
    return copyRoll(roll);
  });
}
