import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { unit, UP, vector } from '../../sim/core/space/vector.ts';
import { platformAt } from '../../sim/gravity/platforms.ts';
import { rotation, UNTURNED } from '../../sim/gravity/quaternion.ts';
import { lensOf } from '../space/camera.ts';
import { depthOrder } from './depth-order.ts';
import { eyeAt, eyeOfLens, face, project } from './eye.ts';

const near = ({ x, y }) => ({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) });

test('projects a point where three.js does, and where an orbiting lens does', () => {
  const [place, pose, point] = [vector(1, 2, 3), rotation(unit(vector(1, 2, 9)), 130), vector(2, 1, -8)];
  const theirs = new PerspectiveCamera(75);
  theirs.position.copy(place);
  theirs.quaternion.copy(pose);
  theirs.updateMatrixWorld();
  expect(project(eyeAt(place, pose, 75), point)).toMatchObject(
    near(new Vector3().copy(point).project(theirs)),
  );
  const lens = lensOf({ target: place, yaw: 40, pitch: 25, reach: 5 });
  expect(project(eyeOfLens(lens), point)).toMatchObject(near(lens.project(point)));
});

test('a floor that runs behind the eye is cut off, and not mirrored into the sky', () => {
  const floor = [vector(-5, -1, -5), vector(5, -1, -5), vector(5, -1, 5), vector(-5, -1, 5)];
  const [{ points }] = face(eyeAt(vector(0, 0, 0), UNTURNED, 90), floor, {});
  expect(Math.max(...points.map(({ y }) => y))).toBeCloseTo(-0.2, 9);
  expect(face(eyeAt(vector(0, 0, -6), UNTURNED, 90), floor, {})).toEqual([]);
});

test('a wide floor covers a small slab under it, though the slab’s centre is nearer', () => {
  const platforms = [platformAt(vector(0, 0, -15), UP, 40), platformAt(vector(0, -2, -3), UP, 2)];
  expect(depthOrder(platforms, vector(0, 2, 0))).toEqual([1, 0]);
  expect(depthOrder(platforms, vector(0, -6, 0))).toEqual([0, 1]);
});
