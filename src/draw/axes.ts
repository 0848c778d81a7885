import { label, multiples, point, segment, type Shape, type Window } from './shapes.ts';

/** The smallest stride of 1, 2 or 5 times a power of ten that cuts the span into at most `count` parts. */
export function roundStride(span: number, count: number): number {
  const power = 10 ** Math.floor(Math.log10(span / count));
  return ([1, 2, 5].find((digit) => digit * power * count >= span) ?? 10) * power;
}

const tidy = (value: number): string => String(+value.toPrecision(6)).replace('-', '−');

/** Numbers under the plot. The first carries the unit. */
export function horizontalScale({ left, right, bottom }: Window, unit: string): Shape[] {
  return multiples(left, right, roundStride(right - left, 6)).map((x, index) =>
    label(point(x, bottom), index === 0 ? `${tidy(x)} ${unit}` : tidy(x), 'muted', { dy: -11, quiet: true }),
  );
}

/** Hairlines across the plot, numbered on its left. */
export function verticalScale({ left, right, bottom, top }: Window): Shape[] {
  return multiples(bottom, top, roundStride(top - bottom, 4)).flatMap((y) => [
    segment(left, y, right, y, { stroke: y === 0 ? 'muted' : 'rule', width: 1 }),
    label(point(left, y), tidy(y), 'muted', { anchor: 'end', dx: -6, quiet: true }),
  ]);
}
