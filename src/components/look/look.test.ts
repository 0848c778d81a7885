import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { comfortOf, USUAL_COMFORT } from '../../games/kit/comfort.ts';
import { CODE_LIMIT, decodeInput, IDLE, INPUT_CODES } from '../../sim/core/input.ts';
import { decodeLook, OPTIONS, quantisedLook, withLook } from '../../sim/core/look-input.ts';
import { decodePlayer, OWN_DIGITS } from '../../sim/core/team-input.ts';
import { LookControls } from './look-controls.ts';

const controlsWith = (changes = {}) => new LookControls(() => ({ ...USUAL_COMFORT, ...changes }));
const read = (code) => ({ ...decodePlayer(decodeInput(code)), ...decodeLook(decodeInput(code)) });
const next = (controls) => read(controls.nextTick());

function turned(controls, ticks) {
  const looks = Array.from({ length: ticks }, () => next(controls));
  return ['yaw', 'pitch'].map((key) => looks.reduce((sum, look) => sum + look[key], 0));
}

test('a look leaves the rest of a code alone, and a code without one has none', async () => {
  const degrees = fc.double({ min: -400, max: 400, noNaN: true });
  await fc.assert(
    fc.property(
      fc.nat(INPUT_CODES * OWN_DIGITS - 1),
      degrees,
      degrees,
      fc.nat(OPTIONS - 1),
      (code, yaw, pitch, option) => {
        const whole = withLook(code, { yaw, pitch, option });
        expect(whole).toBeLessThan(CODE_LIMIT);
        expect(read(code)).toMatchObject({ yaw: 0, pitch: 0, option: 0 });
        expect(read(whole)).toEqual({
          ...read(code),
          yaw: quantisedLook(yaw) + 0,
          pitch: quantisedLook(pitch) + 0,
          option,
        });
      },
    ),
    { numRuns: 500, seed: 12 },
  );
});

test('no part of a movement is lost to rounding, and then the player is idle', () => {
  const controls = controlsWith({ sensitivity: 2, inverted: 1 });
  controls.turn(33.3, 0.4);
  expect(turned(controls, 8)).toEqual([expect.closeTo(66.6, 1), expect.closeTo(-0.8, 1)]);
  expect(controls.nextTick()).toBe(IDLE);
});

test('a tap of a look key counts once, a hold speeds up, and losing the focus lets go', () => {
  const controls = controlsWith();
  controls.press('ArrowLeft', 'left2');
  controls.keyUp({ code: 'ArrowLeft' });
  expect(turned(controls, 5)).toEqual([expect.closeTo(-1.06, 1), 0]);
  controls.press('ArrowUp', 'up2');
  turned(controls, 30);
  expect(turned(controls, 60)[1]).toBeCloseTo(210, 0);
  controls.releaseAll();
  expect(controls.nextTick()).toBe(IDLE);
});

test('the chosen turn time travels with each switch', () => {
  const controls = controlsWith({ turn: 5 });
  controls.press('KeyE', 'action');
  expect([next(controls), next(controls)]).toMatchObject([
    { action: true, option: 5 },
    { action: false, option: 0 },
  ]);
});

test('a pad looks with its right stick and acts with its triggers; a worn or unplugged one is still', () => {
  const pad = (axes, ...down) => ({
    axes,
    buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) })),
  });
  const controls = controlsWith();
  controls.readPads([pad([0, -1, 1, 0], 7)]);
  expect(next(controls)).toMatchObject({
    depth: 1,
    action: true,
    down: false,
    yaw: expect.closeTo(220 / 60, 0),
  });
  controls.readPads([pad([0, 0, 0, -1], 6, 4)]);
  expect(next(controls)).toMatchObject({
    action: false,
    down: true,
    swap: false,
    pitch: expect.closeTo(220 / 60, 0),
  });
  for (const pads of [[pad([0.1, 0.1, -0.1, 0.1])], []]) {
    controls.readPads(pads);
    turned(controls, 3);
    expect(controls.nextTick()).toBe(IDLE);
  }
});

test('comfort keeps good values, drops bad ones, and starts in third person under reduced motion', () => {
  expect(comfortOf(undefined, true)).toEqual({ ...USUAL_COMFORT, thirdPerson: 1 });
  const stored = { thirdPerson: 0, fieldOfView: 1e9, turn: 2.5, sensitivity: 1.5, inverted: '1', other: 4 };
  expect(comfortOf(stored, true)).toEqual({ ...USUAL_COMFORT, sensitivity: 1.5 });
});
