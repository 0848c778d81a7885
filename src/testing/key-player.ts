// The arena's bot, held to a keyboard: it decides ten times a second, and a key is either down or up.
import { LookControls } from '../components/look/look-controls.ts';
import game from '../games/gravity-arena/game.ts';
import { Attempt } from '../games/kit/attempt.ts';
import { USUAL_COMFORT } from '../games/kit/comfort.ts';
import { decodeInput } from '../sim/core/input.ts';
import { decodeLook } from '../sim/core/look-input.ts';
import { decodePlayer } from '../sim/core/team-input.ts';
import { newBot } from '../sim/gravity/arena/bot.ts';
import { layoutOf } from '../sim/gravity/arena/layouts.ts';

export const TICKS_PER_DECISION = 6;

function actionsOf(code) {
  const input = decodeInput(code);
  const { move, depth, action, down } = decodePlayer(input);
  const { yaw, pitch } = decodeLook(input);
  const either = (value, least, less, more) => Math.abs(value) > least && (value < 0 ? less : more);
  return [
    either(move, 0.35, 'left', 'right'),
    either(depth, 0.35, 'back', 'up'),
    either(yaw, 1.3, 'left2', 'right2'),
    either(pitch, 1.3, 'back2', 'up2'),
    action && 'action',
    down && 'down',
  ];
}

/** Returns the attempt, and the keys that were down for each decision. `lag` is how many ticks late it sees. */
export function playByKeys(setting, lag = 0) {
  const attempt = new Attempt(game, setting);
  const bot = newBot(layoutOf(setting.course, setting.seed));
  const controls = new LookControls(() => USUAL_COMFORT);
  const decisions = [];
  while (!attempt.outcome) {
    const wanted = actionsOf(bot(attempt.run.frame(Math.max(attempt.run.length - lag, 0))));
    const held = game.controls.filter(({ action }) => wanted.includes(action));
    for (const control of game.controls) {
      if (held.includes(control)) controls.press(control.keys[0], control.action);
      else controls.keyUp({ code: control.keys[0] });
    }
    decisions.push(held.map(({ keys }) => keys[0]));
    for (let tick = 0; tick < TICKS_PER_DECISION && !attempt.outcome; tick++)
      attempt.append(controls.nextTick());
  }
  return { attempt, decisions };
}
