import { expect, test } from 'vitest';
import { Take } from '../../demos/kit/take.ts';
import demo from '../../demos/long-jump/jump-arc.ts';
import { decodeInput } from '../../sim/core/input.ts';
import { defaultsOf } from '../../sim/core/params.ts';
import { Controls } from '../input/controls.ts';
import { Playback } from './playback.ts';

const DEFAULTS = defaultsOf(demo.params);
const fresh = () => new Playback(new Take(demo, DEFAULTS), 0);

function recordAt(hertz) {
  const [playback, controls] = [fresh(), new Controls()];
  playback.startRecording(true);
  controls.press('key', 'right');
  const positions = [];
  for (let frame = 0; frame < hertz * 2; frame++) {
    if (frame === 0) {
      controls.press('space', 'jump');
      controls.release('space');
    }
    playback.record(1 / hertz, () => controls.nextTick());
    positions.push(playback.picture().moment.frames[0].x);
  }
  return { run: playback.take.run, positions };
}

test.each([30, 60, 120, 144])(
  'a %s Hz display gives the same ticks, one press, and smooth motion',
  (hertz) => {
    const { run, positions } = recordAt(hertz);
    expect([120, 121]).toContain(run.length);
    expect(run.hash(120)).toBe(recordAt(60).run.hash(120));
    expect(run.inputs.filter((code) => decodeInput(code).pressed)).toHaveLength(1);
    // In flight, the ball moves at 7 tiles/s on every frame, whether or not a tick fell in it.
    for (let frame = 3; frame < hertz / 3; frame++)
      expect((positions[frame] - positions[frame - 1]) * hertz).toBeCloseTo(7, 1);
  },
);

test('the script rests at its end, and loops', () => {
  const playback = fresh();
  playback.seek(1e6);
  expect([playback.play(0.5), playback.tick]).toEqual([false, playback.take.run.length]);
  expect([playback.play(0.5), playback.tick]).toEqual([true, 0]);
});

test('the ghost is the run from before the gesture', () => {
  const playback = fresh();
  const dotted = () =>
    playback
      .picture()
      .drawings[0].still({ left: 0, right: 9, bottom: 0, top: 9 })
      .find(({ stroke, dash }) => stroke === 'muted' && dash);
  const ghostTop = () => Math.max(...dotted().points.map(({ y }) => y));
  expect(dotted()).toBeUndefined();
  for (const impulse of [11.5, 12]) playback.tune({ ...DEFAULTS, impulse });
  expect(ghostTop()).toBeCloseTo(3.25, 1);
  playback.endGesture();
  playback.tune({ ...DEFAULTS, impulse: 8 });
  expect(ghostTop()).toBeCloseTo(3.75, 1);
});

test('a reader’s run survives a change of tuning, and goes on from wherever it is rewound to', () => {
  const playback = fresh();
  playback.startRecording(false);
  playback.record(1, () => 123);
  playback.tune({ ...DEFAULTS, gravity: 20 });
  expect(playback.take.run.inputs).toEqual(Array(60).fill(123));
  playback.seek(20);
  playback.startRecording(false);
  expect(playback.take.run.inputs).toEqual(Array(20).fill(123));
});

test('recording stops at ten minutes', () => {
  const playback = fresh();
  playback.startRecording(true);
  expect([playback.record(601, () => 60), playback.take.run.length]).toEqual([false, 36_000]);
});

test('a demo at 50 ticks a second plays, records, plots and stops by its own clock', () => {
  const playback = new Playback(new Take({ ...demo, ticksPerSecond: 50, rate: () => 1 }, DEFAULTS), 0);
  playback.play(0.5);
  expect(playback.tick).toBe(25);
  playback.startRecording(true);
  playback.record(1, () => 60);
  expect(playback.take.view(50)).toMatchObject({ ticks: [0, 200], step: 0.02 });
  expect([playback.record(600, () => 60), playback.take.run.length]).toEqual([false, 30_000]);
});
