import { CODE_LIMIT, type InputCode } from '../sim/core/input.ts';
import { defaultsOf, valueProblem, type Params, type Values } from '../sim/core/params.ts';
import { MAX_RUN_TICKS } from '../sim/core/run.ts';

export const RECORDING_VERSION = 1;
export const MAX_RECORDING_BYTES = 1_000_000;
const FORMAT = 'moving-parts';

/** A tuning, and the reader's own run with it if there is one. */
export interface Recording {
  demo: string;
  revision: string;
  /** Only in a game's recording. */
  course?: { id: string; seed: number };
  values: Values;
  replay?: Replay;
}

export interface Replay {
  inputs: InputCode[];
  /** Of the last tick. */
  hash: string;
  results: Record<string, number>;
}

/** Its message is a whole sentence for the reader, about "it": the link or the file. */
export class RecordingError extends Error {}

export function writeRecording({ replay, ...tuning }: Recording, indent?: number): string {
  const packed = replay && { ...replay, inputs: packInputs(replay.inputs) };
  return JSON.stringify(
    { format: FORMAT, version: RECORDING_VERSION, ...tuning, replay: packed },
    null,
    indent,
  );
}

export function checkSize(bytes: number): void {
  if (bytes > MAX_RECORDING_BYTES) throw new RecordingError('It is over the limit of 1 MB.');
}

export function readRecording(text: string): Recording {
  checkSize(text.length);
  const data = parseJson(text);
  if (!isObject(data) || data.format !== FORMAT) throw new RecordingError('It is not a Moving Parts export.');
  if (typeof data.version === 'number' && data.version > RECORDING_VERSION) {
    throw new RecordingError(`It was made by a newer version of this site (format ${data.version}).`);
  }
  if (data.version !== RECORDING_VERSION) throw damaged('version');
  return {
    demo: word(data.demo, 'demo'),
    revision: word(data.revision, 'revision'),
    course: data.course === undefined ? undefined : readCourse(data.course),
    values: numbers(data.values, 'values'),
    replay: data.replay === undefined ? undefined : readReplay(data.replay),
  };
}

function readCourse(data: unknown): Recording['course'] {
  if (!isObject(data) || !Number.isSafeInteger(data.seed)) throw damaged('course');
  return { id: word(data.id, 'course'), seed: data.seed as number };
}

function readReplay(data: unknown): Replay {
  if (!isObject(data) || typeof data.inputs !== 'string') throw damaged('replay');
  return {
    inputs: unpackInputs(data.inputs),
    hash: word(data.hash, 'hash'),
    results: numbers(data.results, 'results'),
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new RecordingError(`It is not valid JSON (${(error as Error).message}).`);
  }
}

const damaged = (field: string): RecordingError =>
  new RecordingError(`Its “${field}” is missing or damaged.`);

const isObject = (data: unknown): data is Record<string, unknown> =>
  typeof data === 'object' && data !== null && !Array.isArray(data);

function word(data: unknown, field: string): string {
  if (typeof data !== 'string' || !/^[\w-]{1,64}$/.test(data)) throw damaged(field);
  return data;
}

function numbers(data: unknown, field: string): Record<string, number> {
  if (!isObject(data)) throw damaged(field);
  const wrong = Object.keys(data).find((key) => !Number.isFinite(data[key]));
  if (wrong !== undefined) throw new RecordingError(`Its “${wrong.slice(0, 40)}” is not a number.`);
  return data as Record<string, number>;
}

/** "60x18 120x45": each input code, and for how many ticks it lasts. */
function packInputs(inputs: readonly InputCode[]): string {
  const stretches: [code: InputCode, ticks: number][] = [];
  for (const code of inputs) {
    const last = stretches.at(-1);
    if (last?.[0] === code) last[1] += 1;
    else stretches.push([code, 1]);
  }
  return stretches.map((stretch) => stretch.join('x')).join(' ');
}

function unpackInputs(text: string): InputCode[] {
  const inputs: InputCode[] = [];
  for (const stretch of text.split(' ').filter(Boolean)) {
    const [code = NaN, ticks = NaN] = /^\d+x\d+$/.test(stretch) ? stretch.split('x').map(Number) : [];
    if (!(code < CODE_LIMIT)) throw damaged('inputs');
    if (inputs.length + ticks > MAX_RUN_TICKS)
      throw new RecordingError('Its run is over the limit of 10 minutes.');
    for (let tick = 0; tick < ticks; tick++) inputs.push(code);
  }
  return inputs;
}

/** A parameter that the recording does not name keeps its default. */
export function checkedValues(params: Params, values: Values): Values {
  for (const [key, value] of Object.entries(values)) {
    const param = Object.hasOwn(params, key) ? params[key] : undefined;
    const problem = param
      ? valueProblem(param, value)
      : `This figure has no parameter “${key.slice(0, 40)}”.`;
    if (problem) throw new RecordingError(problem);
  }
  return { ...defaultsOf(params), ...values };
}
