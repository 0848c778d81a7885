// What a crowd's rules see, drawn over the balls.
import { TURN } from '../sim/core/math.ts';
import type { Hue } from '../sim/core/params.ts';
import {
  ballWithId,
  type BallFrame,
  type CrowdFrame,
  type StackFrames,
} from '../sim/snowball/crowd/frame.ts';
import type { StackName } from '../sim/snowball/crowd/stacks.ts';
import { uprightDetectors } from '../sim/snowball/detectors.ts';
import type { Pose } from '../sim/snowball/frame.ts';
import { drawDetectorRims } from './detectors.ts';
import { arrow } from './marks.ts';
import { circle, dot, label, line, point, type Shape } from './shapes.ts';

export const STACK_COLOURS: Record<StackName, Hue> = {
  top: 'red',
  bottom: 'blue',
  forward: 'green',
  back: 'purple',
};

export const drawCollider = (ball: Pose): Shape =>
  circle(ball, ball.radius, { stroke: 'blue', width: 1.5, dash: [4, 4] });

/** A ring round the ball that closes as it fills with snow. */
export function drawProgress({ x, y, radius, progress }: BallFrame): Shape[] {
  const out = radius + 0.42;
  const arc = Array.from({ length: 33 }, (_, index) => {
    const angle = (index / 32) * progress * TURN;
    return point(x + out * Math.sin(angle), y + out * Math.cos(angle));
  });
  return progress > 0 ? [line(arc, { stroke: 'teal', width: 3 })] : [];
}

/** Tiles of arrow for each tile/s². */
const ARROW_SCALE = 0.014;

/** The magnet's target, and its pull. */
export function drawMagnet(ball: BallFrame): Shape[] {
  if (!ball.magnet) return [];
  const { target, acceleration } = ball.magnet;
  return [
    circle(target, ball.radius, { stroke: 'pink', width: 1.5, dash: [3, 4] }),
    ...arrow(ball, acceleration.x * ARROW_SCALE, acceleration.y * ARROW_SCALE, 'orange'),
  ];
}

/** A thread from the ball through each of its stacks, which ends in that stack's weight. */
export function drawStacks(frame: CrowdFrame, from: BallFrame, stacks: StackFrames): Shape[] {
  return (Object.keys(STACK_COLOURS) as StackName[]).flatMap((name) => {
    const colour = STACK_COLOURS[name];
    const balls = [...new Set(stacks[name].ids)].flatMap((id) => ballWithId(frame, id) ?? []);
    const end = balls.at(-1);
    if (!end) return [];
    return [
      ...balls.map((ball) => circle(ball, ball.radius, { fill: colour, stroke: colour, alpha: 0.25 })),
      line([from, ...balls], { stroke: colour, width: 2.5 }),
      ...balls.map((ball) => dot(ball, 4, { fill: colour })),
      label(end, `${name} ${stacks[name].weight}`, colour, { dy: name === 'top' ? 14 : -14 }),
    ];
  });
}

/** Every collider and magnet, with the player's detectors, progress and stacks. `reach` is the tuning's. */
export function drawCrowdXRay(frame: CrowdFrame, reach: number): Shape[] {
  const { balls, player, stacks } = frame;
  const senses = player.inert
    ? []
    : [
        ...drawDetectorRims(player, uprightDetectors(reach)),
        ...drawProgress(player),
        ...drawStacks(frame, player, stacks),
      ];
  return [...balls.map(drawCollider), ...senses, ...balls.flatMap(drawMagnet)];
}
