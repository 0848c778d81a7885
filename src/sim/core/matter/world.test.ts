import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { contactNormals } from './probes.ts';
import {
  addBall,
  addSolid,
  createWorld,
  positionOf,
  setVelocity,
  spinOf,
  stepWorld,
  velocityOf,
} from './world.ts';

const FLOOR = [
  [-500, -5],
  [500, -5],
  [500, 0],
  [-500, 0],
].map(([x, y]) => ({ x, y }));

function scene(...discs) {
  const world = createWorld({ gravity: 40, sleeping: false });
  addSolid(world, FLOOR, 1);
  const balls = discs.map((disc) =>
    addBall(world, { x: 0, y: 0.4, radius: 0.4, friction: 0.01, layer: 2, bumps: 3, ...disc }),
  );
  const run = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) stepWorld(world);
  };
  return { world, balls, run };
}

test('free fall is in tiles and seconds, velocity first, with no drag', () => {
  const { balls, run } = scene({ y: 100 });
  run(60);
  expect(velocityOf(balls[0]).y).toBeCloseTo(-40, 9);
  expect(positionOf(balls[0]).y).toBeCloseTo(100 - (40 * 60 * 61) / 2 / 3600, 9);
});

test('a rolling ball touches the ground on every tick', () => {
  const { world, balls, run } = scene({});
  setVelocity(balls[0], { x: 6, y: 0 });
  for (let tick = 0; tick < 300; tick++) {
    run(1);
    expect(contactNormals(world, balls[0]).map(({ y }) => y)).toEqual([1]);
  }
});

test('a sliding disc settles to rolling at two thirds of its speed', () => {
  const { balls, run } = scene({});
  setVelocity(balls[0], { x: 6, y: 0 });
  run(120);
  const [speed, rim] = [velocityOf(balls[0]).x, -spinOf(balls[0]) * 0.4];
  // Friction trades speed for spin at two to one, and the engine leaves a slight slip.
  expect(Math.abs(speed + rim / 2 - 6)).toBeLessThan(0.06);
  expect(Math.abs(speed - rim)).toBeLessThan(0.3);
});

test('two equal balls share their momentum, and pass through each other off the mask', () => {
  const speeds = (bumps) => {
    const { balls, run } = scene({ friction: 0, bumps }, { x: 2, friction: 0, bumps });
    setVelocity(balls[0], { x: 6, y: 0 });
    run(60);
    return balls.map((ball) => +velocityOf(ball).x.toFixed(2));
  };
  expect(speeds(3)).toEqual([3, 3]);
  expect(speeds(1)).toEqual([6, 0]);
});

test('the bundled engine calls no native trigonometry', () => {
  expect(readFileSync('.generated/matter.js', 'utf8')).not.toMatch(
    /Math\.(a?sin|a?cos|a?tan2?|exp|log|hypot|random)\b/,
  );
});
