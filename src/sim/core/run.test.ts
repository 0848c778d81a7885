import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CODE_LIMIT, decodeInput, encodeInput, INPUT_CODES } from './input.ts';
import { KEPT_FRAMES, MAX_RUN_TICKS, MAX_SNAPSHOTS, Run } from './run.ts';

const RIGHT = encodeInput({ move: 1, held: false, pressed: false });

function fullRun() {
  const cost = { steps: 0 };
  const run = new Run({
    create: () => ({ x: 0 }),
    step(state, { move }) {
      state.x += move;
      cost.steps += 1;
    },
    observe: ({ x }) => x,
    fingerprint: (x) => [x],
  });
  for (let tick = 0; tick < MAX_RUN_TICKS; tick++) {
    run.append(RIGHT);
    if (run.held.frames > KEPT_FRAMES + 60 || run.held.snapshots > MAX_SNAPSHOTS)
      throw new Error(`Grew at ${tick}`);
  }
  return { run, cost };
}

test('every input code stands for one input', () => {
  for (let code = 0; code < INPUT_CODES; code++) expect(encodeInput(decodeInput(code))).toBe(code);
  expect(() => decodeInput(CODE_LIMIT)).toThrow(/not an input code/);
});

test('ten minutes of play keep a bounded memory, step each tick once, and are the limit', () => {
  const { run, cost } = fullRun();
  expect(cost.steps).toBe(36_000);
  expect(() => run.append(RIGHT)).toThrow(/at most 36000/);
});

test('any seek is right, and replays at most twenty seconds', async () => {
  const { run, cost } = fullRun();
  await fc.assert(
    fc.property(fc.integer({ min: 0, max: MAX_RUN_TICKS - 3 }), (tick) => {
      cost.steps = 0;
      expect(run.frames(tick, tick + 3)).toEqual([tick, tick + 1, tick + 2, tick + 3]);
      expect(cost.steps).toBeLessThanOrEqual(1203);
    }),
  );
  expect(() => run.frame(MAX_RUN_TICKS + 1)).toThrow(/Cannot show/);
});
