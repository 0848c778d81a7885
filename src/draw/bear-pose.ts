// From what the bear is doing to how it holds itself. None of this touches the simulation.
import { HALF_WIDTH } from '../sim/bear/bear.ts';
import { chargeShare } from '../sim/bear/jump.ts';
import type { Tuning } from '../sim/bear/params.ts';
import type { Frame, Happening } from '../sim/bear/sea.ts';
import { STEP } from '../sim/bear/time.ts';
import { at } from '../sim/core/at.ts';
import { clamp, lerp, TURN } from '../sim/core/math.ts';
import type { BearPose } from './bear.ts';
import { between, pairs } from './curves.ts';
import { point } from './shapes.ts';

const STANDING = pairs(-0.44, 0, 0.27, 0, -0.28, 0, 0.4, 0);
const SKIDDING = pairs(-0.25, 0, 0.52, 0, -0.12, 0, 0.63, 0);
const STRETCHED = pairs(-0.86, 0.2, 0.66, 0.13, -0.74, 0.1, 0.8, 0.22);
const REACHING = pairs(-0.5, 0.1, 0.5, 0.04, -0.32, 0.14, 0.64, 0.12);

/** Tiles covered by one bound, and where in it each paw is. */
const STRIDE = 2.3;
const GALLOP = [0, 0.5, 0.13, 0.63];

/** Seconds since something happened. `time` is in ticks. */
export const ageOf = (happening: Happening | undefined, time: number): number =>
  happening ? Math.max(time - happening.tick + 1, 0) * STEP : Infinity;

export function poseOf(frame: Frame, time: number, tuning: Tuning): BearPose {
  const { x, y, vx, facing, floe, fate, splashed } = frame;
  const plain: BearPose = {
    x,
    y,
    facing,
    pitch: 0,
    lean: 0,
    nod: 0,
    squat: 0,
    paws: STANDING,
    wind: clamp(Math.abs(vx) / 4, 0, 1),
    flutter: time * 0.45,
    eye: 'open',
  };
  if (splashed) return { ...plain, ...swimming(frame, ageOf(splashed, time)) };
  if (fate) return { ...plain, ...upright(frame, 1.35), y: y + 0.25, paws: REACHING, eye: 'wide', wind: 1 };
  if (!floe) return { ...plain, ...flying(frame) };
  return { ...plain, pitch: Math.asin(floe.sin) * facing, ...onFoot(frame, time, tuning) };
}

function onFoot(
  { x, speed, move, facing, charge, landed }: Frame,
  time: number,
  tuning: Tuning,
): Partial<BearPose> {
  const crouch = charge > 0 ? 0.25 + 0.75 * chargeShare(charge, tuning) : 0;
  const thump = Math.max(1 - ageOf(landed, time) / 0.2, 0);
  const pace = clamp(Math.abs(speed) / 3.5, 0, 1);
  const galloping = move * speed > 0;
  const phase = (x * facing * TURN) / STRIDE;
  const bound = galloping ? Math.sqrt(pace) : 0;
  const paws = STANDING.map((paw, index) => {
    if (!galloping) return between(paw, at(SKIDDING, index), pace);
    const turn = phase + at(GALLOP, index) * TURN;
    return point(
      paw.x - 0.27 * bound * Math.cos(turn),
      Math.max(Math.sin(turn), 0) * 0.2 * bound * (1 - crouch / 2),
    );
  });
  const breath = 0.008 * Math.sin(time * 0.07);
  const blinking = (time + 60) % 170 < 6;
  return {
    paws,
    squat: Math.max(0.21 * crouch, 0.15 * Math.sin(thump * 2.6)) + 0.035 * bound * Math.cos(phase) + breath,
    lean: (galloping ? -0.08 * bound * Math.sin(phase) : 0.16 * pace) - 0.13 * crouch,
    nod: 0.06 * bound * Math.sin(phase) + 0.08 * crouch - 0.04,
    eye: crouch > 0 ? 'keen' : blinking || thump > 0 ? 'shut' : 'open',
  };
}

function flying({ y, vy }: Frame): Partial<BearPose> {
  const falling = clamp(0.3 - vy / 7, 0, 1);
  return {
    pitch: clamp(vy * 0.055, -0.45, 0.5),
    nod: 0.22 * falling,
    paws: STRETCHED.map((paw, index) => between(paw, at(REACHING, index), falling)),
    wind: 1,
    eye: y < 0.3 || vy < -11 ? 'wide' : 'open',
  };
}

/** Reared up, with its forepaws at the front of its box. */
function upright({ x, facing }: Frame, pitch: number): Partial<BearPose> {
  return { x: x + facing * (HALF_WIDTH - 0.05), pitch, nod: -0.6 * pitch };
}

/** It goes under, and comes up none the worse. */
function swimming(frame: Frame, age: number): Partial<BearPose> {
  const plunge = Math.sin(Math.min(age / 0.7, 1) * Math.PI);
  const settled = Math.min(age / 0.35, 1);
  const [pitch, ahead] = frame.fate === 'side' ? [1.35, 0.45] : [-0.4, 0];
  return {
    ...upright(frame, lerp(pitch, 1.1, settled)),
    x: frame.x + frame.facing * lerp(ahead, 0.1, settled),
    y: -0.5 * settled - 0.75 * plunge + 0.035 * Math.sin(age * 4),
    paws: REACHING.map(({ x, y }, index) => point(x - 0.25 + 0.1 * Math.sin(age * 7 + index * 2), y)),
    wind: 0.3,
    eye: age < 0.9 ? 'shut' : 'open',
  };
}
