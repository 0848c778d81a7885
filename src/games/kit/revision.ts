import { hashText } from '../../sim/core/hash.ts';
import { randomInputs } from '../../sim/core/random-inputs.ts';
import { Attempt, settingOf } from './attempt.ts';
import type { Game, Samples } from './game.ts';

/** Stands in for today wherever a result must not depend on the date. */
export const SAMPLE_DAY = 20270101;

/** For each course, a hash that changes whenever its sample run, or a random one, ends differently. */
export function revisionsOf(game: Game, samples: Samples): Record<string, string> {
  const entries = game.courses.map((course) => {
    const setting = settingOf(game, course, SAMPLE_DAY);
    const hashes = [samples.run(setting), randomInputs(1, 2000)].map((inputs) =>
      new Attempt(game, setting, inputs).run.hash(),
    );
    return [course.id, hashText(hashes.join())] as const;
  });
  return Object.fromEntries(entries);
}
