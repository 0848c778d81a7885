export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** One line of the report: a ratio between two things measured in this run. */
export function report(what: string, ours: number, baseline: number, unit: string, target: string): void {
  const detail = `${ours.toPrecision(3)} against ${baseline.toPrecision(3)} ${unit}`;
  console.log(
    `  ${what.padEnd(44)} ${(ours / baseline).toFixed(2).padStart(6)}×  target ${target.padEnd(7)} ${detail}`,
  );
}
