import * as fc from 'fast-check';
import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { block } from '../../sim/core/space/solids.ts';
import { distance, vector, ZERO } from '../../sim/core/space/vector.ts';
import { FOCAL_LENGTH, framing, lensOf } from './camera.ts';
import { flatShapes } from './flat.ts';
import { ball, slab } from './forms.ts';

const within = (min, max) => fc.double({ min, max, noNaN: true });
const point = fc.record({ x: within(-5, 5), y: within(-5, 5), z: within(-5, 5) });
const orbit = fc.record({ yaw: within(-180, 180), pitch: within(2, 85) });

test('projects a point where three.js does, and finds it again from there', async () => {
  await fc.assert(
    fc.property(orbit, point, point, (angles, target, place) => {
      const lens = lensOf({ ...angles, target, reach: 6 });
      const theirs = new PerspectiveCamera((360 / Math.PI) * Math.atan(1 / FOCAL_LENGTH));
      theirs.position.copy(lens.eye);
      theirs.lookAt(target.x, target.y, target.z);
      theirs.updateMatrixWorld();
      const { x, y } = new Vector3().copy(place).project(theirs);
      expect(lens.project(place)).toEqual({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) });
      expect(distance(lens.unproject({ x, y }, place), place)).toBeLessThan(1e-9);
    }),
  );
});

test('framing keeps every point in the picture', async () => {
  await fc.assert(
    fc.property(orbit, point, point, within(0.8, 2.4), (angles, a, b, aspect) => {
      const lens = lensOf(framing([a, b], ZERO, angles, aspect, 1));
      for (const { x, y } of [a, b].map(lens.project))
        expect(Math.max(Math.abs(x) / aspect, Math.abs(y))).toBeLessThan(1);
    }),
  );
});

test('a flat picture hides a ball under a slab, and gives a shadow to one over it', () => {
  const lens = lensOf({ target: ZERO, yaw: 0, pitch: 60, reach: 6 });
  const forms = [
    ball(vector(0, 2, 0), 0.5, 'red'),
    slab(block([-3, 3], [-1, 0], [-3, 3]), 'turf'),
    ball(vector(0, -2, 0), 0.5, 'blue'),
  ];
  const fills = flatShapes(forms, lens)
    .filter(({ alpha }) => !alpha)
    .map(({ fill }) => fill);
  expect(fills).toEqual(['blue', 'turf', 'turf', 'red']);
  expect(flatShapes(forms, lens).filter(({ points }) => points?.length === 10)).toHaveLength(1);
});
