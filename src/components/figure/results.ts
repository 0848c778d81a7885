import type { Readout, Result } from '../../demos/kit/demo.ts';
import { formatMeasure } from '../../formats/numbers.ts';

export const formatNumber = (value: number, whole = false): string =>
  whole ? value.toFixed(0) : formatMeasure(value);

/** The number and its unit, or the reason that there is no number. */
export function formatResult(
  result: Result | undefined,
  { unit, whole }: Pick<Readout, 'unit' | 'whole'>,
): string {
  return typeof result === 'number'
    ? `${formatNumber(result, whole)} ${unit}`.trim().replace(' °', '°')
    : (result ?? '');
}
