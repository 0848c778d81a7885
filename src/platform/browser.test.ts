import { expect, test } from 'vitest';
import { BrowserPlatform } from './browser.ts';

const BOARD = { game: 'game', course: 'one', seed: 0 };
const KEY = 'moving-parts:best:game:one:0';
const run = (score, revision = 'a') => ({ revision, score, recording: `run of ${score}` });

function storage(items = {}) {
  return { items, getItem: (key) => items[key] ?? null, setItem: (key, value) => (items[key] = value) };
}
const tab = (shelf) => new BrowserPlatform(() => shelf);

test('only a better run replaces the best, and each revision keeps its own', async () => {
  const platform = tab(storage());
  const kept = [];
  for (const one of [run(5), run(6), run(5), run(4), run(9, 'b')])
    kept.push(await platform.submit(BOARD, one, 'lower'));
  expect(kept).toEqual([true, false, false, true, true]);
  expect(await platform.bests(BOARD)).toEqual([run(4), run(9, 'b')]);
  expect(await platform.bests({ ...BOARD, seed: 1 })).toEqual([]);
});

test('two tabs keep each other’s results', async () => {
  const shelf = storage();
  const [one, two] = [tab(shelf), tab(shelf)];
  await two.bests(BOARD);
  await one.submit(BOARD, run(9), 'higher');
  await two.submit(BOARD, run(3), 'higher');
  await two.submit({ ...BOARD, course: 'two' }, run(1), 'higher');
  expect(await tab(shelf).bests(BOARD)).toEqual([run(9)]);
  expect(await one.bests({ ...BOARD, course: 'two' })).toEqual([run(1)]);
});

test.each(['{oops', 'null', '{"version":2,"data":[]}', '{"version":1,"data":[{"score":"x"}]}'])(
  'unreadable data is left alone: %s',
  async (text) => {
    const shelf = storage({ [KEY]: text, 'moving-parts:settings:game': text });
    const platform = tab(shelf);
    await platform.submit(BOARD, run(5), 'lower');
    await platform.saveSettings('game', { sound: true, keys: {} });
    expect(Object.values(shelf.items)).toEqual([text, text]);
    expect([platform.saving, await platform.bests(BOARD)]).toEqual([false, [run(5)]]);
  },
);

test.each(['getItem', 'setItem'])(
  'when %s throws, results last for the page and it says so',
  async (method) => {
    const platform = tab({ ...storage(), [method]: () => JSON.parse('') });
    await platform.submit(BOARD, run(5), 'lower');
    expect([platform.saving, await platform.bests(BOARD)]).toEqual([false, [run(5)]]);
  },
);

test('version 1, as readers have it stored, opens whole', async () => {
  const platform = tab(
    storage({
      [KEY]: '{"version":1,"data":[{"revision":"a","score":5,"recording":"run of 5"}]}',
      'moving-parts:settings:game': '{"version":1,"data":{"sound":true,"keys":{"jump":"KeyK"}}}',
    }),
  );
  expect(await platform.bests(BOARD)).toEqual([run(5)]);
  expect(await platform.settings('game')).toEqual({ sound: true, keys: { jump: 'KeyK' } });
});
