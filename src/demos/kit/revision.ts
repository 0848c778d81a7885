import { hashText } from '../../sim/core/hash.ts';
import { defaultsOf } from '../../sim/core/params.ts';
import { randomInputs } from '../../sim/core/random-inputs.ts';
import type { Demo } from './demo.ts';
import { Take } from './take.ts';

/** Changes whenever the demo's script, or a long random run of it, ends differently. */
export function revisionOf(demo: Demo): string {
  const values = defaultsOf(demo.params);
  return hashText(
    [undefined, randomInputs(1, 2000 / (demo.cost ?? 1))]
      .map((inputs) => new Take(demo, values, inputs).run.hash())
      .join(),
  );
}
