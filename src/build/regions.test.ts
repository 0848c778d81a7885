import { expect, test } from 'vitest';
import { collectRegions } from './regions.ts';

const region = (name, code) => `  // #region ${name}\r\n${code}\r\n  // #endregion\r\n`;

test('a region is cut out without its markers or its indentation', () => {
  const source = `before\n${region('one', '  if (a) {\n    b();\n  }')}between\n${region('two', '  c();')}`;
  expect([...collectRegions({ 'a.ts': source })]).toEqual([
    ['one', { file: 'a.ts', code: 'if (a) {\n  b();\n}' }],
    ['two', { file: 'a.ts', code: 'c();' }],
  ]);
});

test('an unclosed, nested or repeated region names its file', () => {
  expect(() => collectRegions({ 'a.ts': '// #region one\nx\n' })).toThrow(
    /a.ts: region "one" has no #endregion/,
  );
  expect(() => collectRegions({ 'a.ts': region('one', region('two', 'x')) })).toThrow(
    /region "one" has no #endregion/,
  );
  expect(() => collectRegions({ 'a.ts': region('one', 'x'), 'b.ts': region('one', 'y') })).toThrow(
    /b.ts.*also in a.ts/,
  );
});
