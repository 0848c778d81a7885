import { at } from '../../sim/core/at.ts';
import { IDLE, type InputCode } from '../../sim/core/input.ts';
import { defaultsOf } from '../../sim/core/params.ts';
import { MAX_RUN_SECONDS, Run } from '../../sim/core/run.ts';
import type { Course, Game, Outcome, Setting, Sight } from './game.ts';

/** 2 January 2027 is 20270102. UTC, so that everyone has the same course at the same moment. */
export const dailySeed = (now: Date): number =>
  now.getUTCFullYear() * 10_000 + (now.getUTCMonth() + 1) * 100 + now.getUTCDate();

export function settingOf(
  game: Game,
  { id, seed = 0 }: Course,
  today: number,
  values = defaultsOf(game.params),
): Setting {
  return { course: id, seed: seed === 'daily' ? today : seed, values };
}

export const isTuned = ({ params }: Game, { values }: Pick<Setting, 'values'>): boolean =>
  Object.entries(params).some(([key, param]) => values[key] !== param.default);

/** One go at a course. It takes inputs until it has an outcome. */
export class Attempt<Frame = unknown> {
  readonly game: Game<string, Frame>;
  readonly setting: Setting;
  readonly run: Run<unknown, Frame>;
  outcome: Outcome | undefined;

  constructor(game: Game<string, Frame>, setting: Setting, inputs: readonly InputCode[] = []) {
    this.game = game;
    this.setting = setting;
    this.run = new Run(game.simulation(setting), game.cost);
    for (const input of inputs) if (!this.outcome) this.append(input);
  }

  append(input: InputCode): void {
    this.outcome = this.game.outcome(
      this.run.append(input),
      this.run.length >= MAX_RUN_SECONDS * this.game.ticksPerSecond,
    );
  }

  /** Skips what is left of a closing animation. False if the run is still open, or was already over. */
  finishEarly(): boolean {
    if (this.outcome || !this.game.decided?.(this.run.frame(this.run.length))) return false;
    while (!this.outcome) this.append(IDLE);
    return true;
  }

  /** A time past the end gives the end. */
  sight(wanted: number): Sight<Frame> {
    const time = Math.min(wanted, this.run.length);
    const tick = Math.ceil(time);
    const recent = this.run.frames(Math.max(tick - this.game.ticksPerSecond, 0), tick);
    const frame =
      tick === time ? at(recent, -1) : this.game.blend(at(recent, -2), at(recent, -1), time - tick + 1);
    return { time, frame, recent };
  }
}
