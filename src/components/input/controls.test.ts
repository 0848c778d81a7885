import { expect, test } from 'vitest';
import { decodeInput } from '../../sim/core/input.ts';
import { Controls } from './controls.ts';
import { readPads, stickTilt } from './gamepad.ts';

const next = (controls) => decodeInput(controls.nextTick());

test('lifting one of two keys for an action leaves the other', () => {
  const controls = new Controls();
  controls.press('ArrowLeft', 'left');
  controls.press('KeyA', 'left');
  next(controls);
  controls.release('KeyA');
  expect(next(controls).move).toBe(-1);
});

test('a worn stick is ignored, and the tilt rises from zero without a step', () => {
  expect([0.19, -0.19, 1, -1].map(stickTilt)).toEqual([0, 0, 1, -1]);
  for (let axis = 0; axis < 1; axis += 0.01)
    expect(stickTilt(axis + 0.01) - stickTilt(axis)).toBeLessThan(0.02);
});

test('a held pad button presses once, and unplugging the pad clears it', () => {
  const controls = new Controls();
  const read = (pads) => (readPads(pads, controls), next(controls));
  const pad = { axes: [1], buttons: [{ pressed: true }] };
  expect(read([pad])).toMatchObject({ move: 1, held: true, pressed: true });
  expect(read([pad])).toMatchObject({ move: 1, held: true, pressed: false });
  expect(read([])).toMatchObject({ move: 0, held: false, pressed: false });
});
