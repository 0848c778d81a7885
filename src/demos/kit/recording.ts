// Between a take and the recording that a link or a file stores.
import { RecordingError, type Recording } from '../../formats/recording.ts';
import { defaultsOf, valueProblem, type Values } from '../../sim/core/params.ts';
import type { Demo } from './demo.ts';
import { Take } from './take.ts';

export function record(id: string, take: Take): Recording {
  const { demo, values, own, run } = take;
  const results = Object.entries(take.results()).filter(
    (entry): entry is [string, number] => typeof entry[1] === 'number',
  );
  const replay = own
    ? { inputs: [...run.inputs], hash: run.hash(), results: Object.fromEntries(results) }
    : undefined;
  return { demo: id, revision: demo.revision, values, replay };
}

export interface Restored {
  take: Take;
  /** False when the run was made with earlier rules, and ends differently under these. */
  faithful: boolean;
}

export function restore(id: string, demo: Demo, recording: Recording): Restored {
  if (recording.demo !== id)
    throw new RecordingError(`It was made with another figure, “${recording.demo}”.`);
  const { replay, revision } = recording;
  const take = new Take(demo, checkedValues(demo, recording.values), replay?.inputs);
  const faithful = !replay || take.run.hash() === replay.hash;
  if (!faithful && revision === demo.revision) {
    throw new RecordingError('Its run does not end as recorded, so its values or inputs have been changed.');
  }
  return { take, faithful };
}

/** A parameter that the recording does not name keeps its default. */
function checkedValues({ params }: Demo, values: Values): Values {
  for (const [key, value] of Object.entries(values)) {
    const param = Object.hasOwn(params, key) ? params[key] : undefined;
    const problem = param
      ? valueProblem(param, value)
      : `This figure has no parameter “${key.slice(0, 40)}”.`;
    if (problem) throw new RecordingError(problem);
  }
  return { ...defaultsOf(params), ...values };
}
