import { clamp } from '../sim/core/math.ts';
import { MEMORY, type CrowdEvent } from '../sim/snowball/crowd/ball.ts';
import { ballWithId, type BallFrame, type CrowdFrame } from '../sim/snowball/crowd/frame.ts';
import { heightOf } from '../sim/snowball/frame.ts';
import { point, type Shape } from './shapes.ts';
import { drawPuff, drawSnowball, PUFF_TICKS, RIM, squashAfter, stretchAt } from './snowball.ts';
import { drawArms, drawBurst, drawButtons, drawHatAndScarf } from './snowman.ts';
import { POP_TICKS, popped, SPRITE_STYLE, spriteOf, type SpriteStyle } from './sprite.ts';

/** Every ball with its dress, puffs and bursts. `time` is in ticks, and may lie just before the frame's. */
export function drawCrowd(frame: CrowdFrame, time = frame.tick, style = SPRITE_STYLE): Shape[] {
  const aftermath = (
    kinds: CrowdEvent['kind'][],
    draw: (event: CrowdEvent, age: number) => Shape[],
  ): Shape[] =>
    frame.recent.flatMap((event) => (kinds.includes(event.kind) ? draw(event, ageOf(event, time)) : []));
  return [
    ...aftermath(['jumped', 'landed', 'grew', 'added'], (event, age) =>
      age < PUFF_TICKS ? drawPuff(point(event.x, heightOf(event)), age / PUFF_TICKS) : [],
    ),
    // Higher balls sit in front of those that carry them, and faces in front of all.
    ...frame.balls
      .toSorted((a, b) => +b.inert - +a.inert || a.y - b.y)
      .flatMap((ball) => drawBall(ball, frame, time, style)),
    ...aftermath(['crushed'], (event, age) => drawBurst(event, age / MEMORY, event.id)),
  ];
}

const ageOf = ({ tick }: CrowdEvent, time: number): number => Math.max(time - tick, 0);

const isHeadOn = (head?: BallFrame, chest?: BallFrame): boolean =>
  head?.inert === false && chest?.inert === true;

function drawBall(ball: BallFrame, frame: CrowdFrame, time: number, style: SpriteStyle): Shape[] {
  const latest = (kind: CrowdEvent['kind']): CrowdEvent | undefined =>
    frame.recent.findLast((event) => event.id === ball.id && event.kind === kind);
  const [grew, added, landed] = [latest('grew'), latest('added'), latest('landed')];

  let sprite = spriteOf(ball, ball.progress, style);
  if (grew) sprite = popped(sprite, spriteOf(grew, 1, style).radius, ageOf(grew, time) / POP_TICKS);
  else if (added) sprite = popped(sprite, 0.1, ageOf(added, time) / POP_TICKS);

  // A head rests on the snow that its base has gathered.
  for (let below = ball, laps = frame.balls.length; laps > 0; laps--) {
    const next = ballWithId(frame, below.touching.down);
    if (!next) break;
    sprite.y += style.swell * next.progress;
    below = next;
  }

  const squash = landed && ball.contacts.down !== 0 ? squashAfter(ageOf(landed, time)) : 0;
  const wind = clamp(ball.vx / 6, -1, 1);
  const turn = clamp(frame.input.move * 0.7 + ball.vx / 24, -1, 1);
  const isHead = isHeadOn(ball, ballWithId(frame, ball.touching.down));
  const isChest = isHeadOn(ballWithId(frame, ball.touching.up), ball);
  return [
    ...(isChest ? drawArms(sprite, wind) : []),
    ...drawSnowball({
      ...sprite,
      radius: sprite.radius - RIM,
      y: sprite.y - squash * sprite.radius,
      stretch: stretchAt(ball.vy) - squash,
      gaze: ball.inert ? undefined : point(turn, clamp(ball.vy / 9, -1, 1)),
    }),
    ...(isChest ? drawButtons(sprite, turn) : []),
    ...(isHead ? drawHatAndScarf(sprite, wind, time) : []),
  ];
}
