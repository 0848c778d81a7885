import type { Values } from '../sim/core/params.ts';
import { parseNumber } from './numbers.ts';
import { checkSize, RecordingError } from './recording.ts';

export function readTuningLink(fragment: string): Values {
  checkSize(fragment.length);
  const { tuning: version, end, ...texts } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  if (Number(version) > 1) throw new RecordingError('It was made by a newer version of this site.');
  if (version !== '1' || end === undefined) throw new RecordingError('It has been cut short.');
  const entries = Object.entries(texts).map(([key, text]) => {
    const value = parseNumber(text);
    if (value === undefined) throw new RecordingError(`Its “${key.slice(0, 40)}” is not a number.`);
    return [key, value] as const;
  });
  return Object.fromEntries(entries);
}
