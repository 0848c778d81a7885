// A lone player who follows a route, and sees only what the screen shows.
import { at } from '../../sim/core/at.ts';
import type { InputCode } from '../../sim/core/input.ts';
import { length } from '../../sim/core/math.ts';
import { distance } from '../../sim/core/space/vector.ts';
import { AT_EASE, encodeTeam, type PlayerInput } from '../../sim/core/team-input.ts';
import { toTicks } from '../../sim/core/time.ts';
import type { RaceFrame, Runner } from '../../sim/fling/race/race.ts';
import { Attempt } from '../kit/attempt.ts';
import type { Samples, Setting } from '../kit/game.ts';
import game from './game.ts';

/** Run to x and z, or fling. A fling can have a place for the flung ball to steer for. */
type Step = [x: number, z: number] | { fling: [x: number, z: number] };

const fling = (x: number, z = 0): Step => ({ fling: [x, z] });
/** Stand here and fling the follower across; then it flings its partner after it. */
const cross = (x: number, z = 0): Step[] => [[x, z], fling(x + 7, z), fling(x + 12, z)];

const ROUTES: Record<string, Step[]> = {
  leapfrog: [...cross(8.2), ...cross(28.2), [48, 0]],
  'up-and-over': [...cross(8.6), ...cross(24.6), ...cross(41.2), [61, 0]],
  maypoles: [fling(3), [3, -0.5], [20, -0.4], ...cross(26.2), [41, 0], [43, 1.4], [57.8, 0]],
  'stepping-stones': [
    [6.2, 0],
    fling(12),
    [12.8, -1.5],
    fling(17.6, -2.4),
    [18.4, -3.7],
    fling(22.6, -5.6),
    [23.6, -5.6],
    fling(29, -6),
    fling(34, -6),
    [37, -6],
    [40.3, -5],
    fling(46.2, -4.2),
    [47.2, -2.9],
    fling(51.2, -1),
    [52.2, -0.4],
    fling(56.8, 1),
    [57.8, 0.6],
    fling(63),
    fling(68),
    [76, 0],
  ],
  'hanging-gardens': [
    ...cross(8.2),
    [22.2, -2.6],
    fling(28, -4),
    fling(33, -5),
    [38.2, -2.4],
    fling(44),
    fling(49),
    ...cross(52.2),
    [72, 0],
  ],
  'long-way-home': [
    ...cross(8.2),
    [22, -0.8],
    ...cross(28.6, -0.5),
    [44.3, 0.4],
    fling(50.2, 1.4),
    fling(55.4, 4.2),
    fling(62, 5),
    fling(67, 3),
    [72, 2.9],
    [84.2, 2.9],
    fling(90, 2),
    fling(95),
    ...cross(99.2, -1.5),
    [120, -2.5],
  ],
};

const PATIENCE = toTicks(12);

function toward({ centre }: Runner, [x, z]: [number, number]): PlayerInput {
  const [dx, dz] = [x - centre.x, z - centre.z];
  const far = Math.max(length(dx, dz), 0.5);
  return { ...AT_EASE, move: dx / far, depth: -dz / far };
}

function run(setting: Setting): InputCode[] {
  const attempt = new Attempt<RaceFrame>(game, setting);
  const now = (): RaceFrame => attempt.run.frame(attempt.run.length);
  const leader = (): Runner => at(now().runners, now().lead ?? 0);
  function play(input: () => PlayerInput, done: () => boolean): void {
    for (let left = PATIENCE; left > 0 && !attempt.outcome && !done(); left--)
      attempt.append(encodeTeam(input()));
  }

  for (const step of ROUTES[setting.course] ?? []) {
    if (Array.isArray(step)) {
      const arrived = (): boolean => length(step[0] - leader().centre.x, step[1] - leader().centre.z) < 0.15;
      const from = attempt.run.length;
      // The rope may not reach as far as the route.
      const held = (): boolean => {
        const { tick, lead = 0 } = now();
        return (
          tick > from + 20 &&
          distance(at(attempt.run.frame(tick - 20).runners, lead).centre, leader().centre) < 0.05
        );
      };
      play(
        () => toward(leader(), step),
        () => arrived() || held(),
      );
      continue;
    }
    const { flings } = now();
    play(
      () => ({ ...AT_EASE, action: true }),
      () => now().flings > flings,
    );
    // A ball that is left dangling asks to be flung again.
    play(
      () => ({ ...toward(leader(), step.fling), action: !leader().flying }),
      () => leader().standing,
    );
  }
  play(
    () => AT_EASE,
    () => false,
  );
  return attempt.run.inputs;
}

export default { run, poster: { course: 'leapfrog', tick: 94 } } satisfies Samples;
