import { heightMark } from '../../draw/marks.ts';
import type { Shape } from '../../draw/shapes.ts';
import type { Frame } from '../../sim/snowball/frame.ts';
import { block, ENDLESS_FLOOR, FAR, walls, type Level } from '../../sim/snowball/level.ts';
import type { Live } from '../kit/demo.ts';
import { hold, NOTHING, RIGHT, RIGHT_JUMP, type Script } from '../kit/script.ts';
import type { Lane } from './scene.ts';
import { ballOf, rollTo, untilLanded } from './scripts.ts';
import { drawHeldPath, drawWhile } from './trails.ts';

export const WALL = { x: 4.6, height: 4 };

export const highWall = (left: number, right: number): Level => ({
  solids: [ENDLESS_FLOOR, block(WALL.x, FAR, WALL.height), ...walls(left, right)],
  player: { x: 0.6, y: 0 },
});

export const onTop = (frame: Frame): boolean => frame.x > WALL.x && frame.contacts.down !== 0;

/** Rolls at the wall, and jumps with this much ground left. */
export function* jumpAtWall(now: Live<string, Frame>, gap: number): Script {
  yield* rollTo(now, WALL.x - ballOf(now).radius - gap - 0.01);
  yield* untilLanded(now, RIGHT_JUMP);
  yield* hold(RIGHT, 0.2);
  yield* hold(NOTHING, 0.4);
}

export const drawWallClimb = (lane: Lane): Shape[] => [
  ...heightMark(WALL.x + 0.5, 0, WALL.height, `${WALL.height} tiles`, 'ink'),
  ...drawHeldPath(lane),
  ...drawWhile(
    lane.trace,
    ({ holding, pushingWall }) => holding && pushingWall && lane.setup.tuning.wallBoost > 0,
    { stroke: 'teal', width: 8 },
  ),
];
