import type { Values } from '../sim/core/params.ts';

export const TUNING_PREFIX = '#tuning=';

/** "#tuning=1&impulse=12&end": the version, the values that a figure hands to a game, and proof that it is whole. */
export function writeTuningLink(values: Values): string {
  return `${TUNING_PREFIX}1${Object.entries(values)
    .map(([key, value]) => `&${key}=${value}`)
    .join('')}&end`;
}
