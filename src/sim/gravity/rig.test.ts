import * as fc from 'fast-check';
import { Euler, Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { angleBetween, coordinates, distance, scale, SOUTH, turn, UP, vector } from '../core/space/vector.ts';
import { STEP } from '../core/time.ts';
import { dipEye, keepAim, LOWEST_DIP } from './aim.ts';
import { recipe } from './first-tries.ts';
import { arcBetween, forwardOf, lookRotation, rightOf, UNTURNED, upOf } from './quaternion.ts';
import { advanceTurns, bodyOf, foldYaw, headOf, look, newRig, settled, switchDown, viewOf } from './rig.ts';

const radians = (degrees) => (degrees * Math.PI) / 180;
/** Thousandths of a degree, with the awkward angles made common. */
const angle = (most) =>
  fc.oneof(
    fc.integer({ min: -most * 1000, max: most * 1000 }).map((n) => n / 1000),
    fc.constantFrom(0, 90, 180, -180).filter((one) => Math.abs(one) <= most),
  );
const theirs = (x, y, z) =>
  new Quaternion().setFromEuler(new Euler(radians(x), radians(y), radians(z), 'YXZ'));
const plain = ({ x, y, z, w }) => ({ x, y, z, w });
const pose = fc.tuple(angle(180), angle(180), angle(180)).map((angles) => plain(theirs(...angles)));
const rig = fc.tuple(pose, angle(180), angle(88));
const tilt = fc.tuple(angle(180).map(Math.abs), angle(180));

const tilted = (body, [slope, bearing]) => turn(upOf(body), turn(rightOf(body), upOf(body), bearing), slope);
const apart = (a, b) => Math.max(...[upOf, forwardOf].map((axis) => distance(axis(a), axis(b))));
const holds = (...parts) => fc.assert(fc.property(...parts), { numRuns: 500, seed: 12 });

test('the view is the product that three.js gives for the same levels', async () => {
  await holds(rig, ([body, yaw, pitch]) => {
    const expected = new Quaternion().copy(body).multiply(theirs(pitch, -yaw, 0));
    expect(
      distance(forwardOf(viewOf(newRig(body, yaw, pitch))), new Vector3(0, 0, -1).applyQuaternion(expected)),
    ).toBeLessThan(1e-12);
    expect(apart(lookRotation(forwardOf(body), upOf(body)), body)).toBeLessThan(1e-12);
  });
});

test('folding the yaw changes the view by under 1e-9, even during a turn', async () => {
  await holds(rig, tilt, angle(180), (start, way, later) => {
    const one = newRig(...start);
    for (let pass = 0; pass < 2; pass++) {
      const before = viewOf(one);
      foldYaw(one);
      expect([one.yaw, apart(viewOf(one), before) < 1e-9]).toEqual([0, true]);
      switchDown(one, tilted(start[0], way), 1);
      advanceTurns(one, 0.4);
      look(one, later, 0);
    }
  });
});

test('the body ends with its feet to the surface, by the shortest arc, with no extra turn', async () => {
  await holds(rig, tilt, (start, way) => {
    const one = newRig(...start);
    const [head, newUp] = [headOf(one.base, one), tilted(one.base, way)];
    switchDown(one, newUp, 0.3);
    let travelled = 0;
    while (one.turns.length > 0) {
      const before = viewOf(one);
      advanceTurns(one, STEP);
      travelled += arcBetween(before, viewOf(one)).degrees;
    }
    expect(distance(upOf(bodyOf(one)), newUp)).toBeLessThan(1e-9);
    expect(travelled).toBeCloseTo(way[0], 7);
    if (way[0] === 180) expect(distance(rightOf(bodyOf(one)), rightOf(head))).toBeLessThan(1e-9);
    if (way[0] > 179) return;
    const arc = new Quaternion().setFromUnitVectors(
      new Vector3().copy(upOf(head)),
      new Vector3().copy(newUp),
    );
    expect(apart(bodyOf(one), arc.multiply(new Quaternion().copy(head)))).toBeLessThan(1e-9);
  });
});

test('a switch during a switch makes no jump in the view or in its speed, and ends upright', async () => {
  await holds(rig, tilt, tilt, fc.integer({ min: 0, max: 59 }), (start, first, second, ticks) => {
    const one = newRig(...start);
    switchDown(one, tilted(one.base, first), 1);
    advanceTurns(one, ticks * STEP);
    const [undisturbed, newUp] = [structuredClone(one), tilted(settled(one), second)];
    switchDown(one, newUp, 1);
    expect(apart(viewOf(one), viewOf(undisturbed))).toBeLessThan(1e-9);
    // A jolt would part them in proportion to the time. They part with its square.
    for (const each of [one, undisturbed]) advanceTurns(each, 1e-4);
    expect(apart(viewOf(one), viewOf(undisturbed))).toBeLessThan(1e-7);
    advanceTurns(one, 1);
    expect(distance(upOf(bodyOf(one)), newUp)).toBeLessThan(1e-9);
  });
});

test('a wall faced squarely gives exactly the devlog’s recipe', async () => {
  await holds(rig, (start) => {
    const one = newRig(...start);
    const head = headOf(one.base, one);
    switchDown(one, scale(forwardOf(head), -1), 1);
    expect(distance(forwardOf(settled(one)), upOf(head))).toBeLessThan(1e-9);
    expect(distance(scale(upOf(settled(one)), -1), forwardOf(head))).toBeLessThan(1e-9);
    expect(apart(settled(one), recipe(head))).toBeLessThan(1e-9);
  });
});

test('at 30° of yaw, forward (0.5, 0, −0.866) becomes (0.5, 0.866, 0), and the recipe is 30° off', () => {
  const one = newRig(UNTURNED, 30);
  expect(angleBetween(upOf(recipe(headOf(UNTURNED, one))), SOUTH)).toBeCloseTo(30, 9);
  switchDown(one, SOUTH, 1);
  expect(coordinates(forwardOf(settled(one)))).toEqual(
    [0.5, 0.866, 0].map((part) => expect.closeTo(part, 3)),
  );
});

test('a turn is at the same place after the same time at any tick rate, and leaves the look alone', () => {
  for (const rate of [10, 50, 60, 240]) {
    const one = newRig(UNTURNED);
    switchDown(one, SOUTH, 1);
    for (let tick = 0; tick < 0.3 * rate; tick++) {
      look(one, 40 / rate, 0);
      advanceTurns(one, 1 / rate);
    }
    expect(angleBetween(upOf(bodyOf(one)), UP)).toBeCloseTo(90 * 0.216, 9);
    expect(one.yaw).toBeCloseTo(12, 9);
  }
});

test('keeping the aim holds the sight, and dipping stops at its limit', () => {
  const [kept, dipped] = [keepAim, dipEye].map((aim) => {
    const one = newRig(UNTURNED, 30);
    switchDown(one, SOUTH, 0.5);
    while (one.turns.length > 0) {
      const before = bodyOf(one);
      advanceTurns(one, STEP);
      aim(one, before);
    }
    return one;
  });
  expect(distance(forwardOf(viewOf(kept)), vector(0.5, 0, -Math.sqrt(0.75)))).toBeLessThan(1e-9);
  expect([dipped.yaw, dipped.pitch]).toEqual([0, LOWEST_DIP]);
});
