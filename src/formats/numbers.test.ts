import { expect, test } from 'vitest';
import { formatMeasure, formatSetting, parseNumber } from './numbers.ts';

test.each([
  ['0,35', 0.35],
  [' .35 ', 0.35],
  ['-2', -2],
  ['−2', -2],
  ['+3.', 3],
  ['1E1', 10],
])('reads %j as %s', (text, value) => {
  expect(parseNumber(text)).toBe(value);
});

test.each(['', ' ', 'abc', '1e999', '0x10', '1,2,3', '1.2,3', 'Infinity', '12 13'])('refuses %j', (text) => {
  expect(parseNumber(text)).toBeUndefined();
});

test('shows measurements to three digits, and settings as they were set', () => {
  expect([3.75139, 0.4, 99.97, 1234.5, -1e-12].map(formatMeasure)).toEqual([
    '3.75',
    '0.400',
    '100',
    '1235',
    '0',
  ]);
  expect(formatSetting(0.1 + 0.2)).toBe('0.3');
});
