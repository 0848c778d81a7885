import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMap, tileAt } from './map.ts';

test('indentation, blank lines and CRLF make no difference', () => {
  const clean = readMap('a', 'S.P\n###');
  expect(readMap('a', '\r\n   S.P  \r\n\r\n\t###\r\n')).toEqual(clean);
  expect([clean.level.player, clean.present]).toEqual([
    { x: 0.5, y: 1 },
    { x: 2.5, y: 1 },
  ]);
});

test.each([
  ['S.P\n##', 'line 2: it is 2 tiles wide, and the first line is 3'],
  ['S?P\n###', 'line 1, column 2: "?" is not one of the tiles'],
  ['S.P\n#.#', 'line 2, column 2: the bottom row must be all rock'],
  ['S..\n..P\n###', 'line 1, column 1: "S" has no rock under it'],
  ['S.~#P\n#####', 'line 1, column 3: the water would run out'],
  ['S#P\n#*#', 'line 2, column 2: "*" is buried'],
  ['S@#\n###', 'line 1, column 2: a medium ball needs two tiles'],
  ['SSP\n###', 'line 1, column 2: there is a second "S"'],
])('a bad map names its line and the cause: %j', (text, cause) => {
  expect(() => readMap('bad', text)).toThrow(`Level "bad", ${cause}`);
});

test('a map with no present says so', () => {
  expect(() => readMap('bad', 'S..\n###')).toThrow('Level "bad": there is no "P"');
});

test('the merged rock covers exactly the rock tiles', async () => {
  const rows = fc.array(fc.stringMatching(/^[#.]{6}$/), { maxLength: 6 });
  await fc.assert(
    fc.property(rows, (above) => {
      const map = readMap('any', [...above, 'S....P', '######'].join('\n'));
      for (let x = 0.5; x < 6; x++) {
        for (let y = 0.5; y < 9; y++) {
          expect(map.rock.some(([low, , high]) => x > low.x && x < high.x && y > low.y && y < high.y)).toBe(
            tileAt(map, x, y) === '#',
          );
        }
      }
    }),
  );
});
