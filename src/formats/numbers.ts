/** A number as people type it, with a point or a comma. Undefined if it is not one. */
export function parseNumber(text: string): number | undefined {
  const plain = text.trim().replace('−', '-').replace(',', '.');
  const value = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
  return Number.isFinite(value) ? value : undefined;
}

/** A setting, without the dust that binary fractions gather. */
export const formatSetting = (value: number): string => String(+value.toPrecision(10));

/** A measurement, to three significant digits or the nearest whole number. */
export function formatMeasure(value: number): string {
  if (Math.abs(value) < 5e-5) return '0';
  return Math.abs(value) >= 99.95 ? value.toFixed(0) : value.toPrecision(3);
}
