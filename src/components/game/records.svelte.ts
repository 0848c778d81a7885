import { settingOf } from '../../games/kit/attempt.ts';
import type { Game, Setting } from '../../games/kit/game.ts';
import type { BestRun, Board, Platform, Settings } from '../../platform/platform.ts';

/** One game's best results and settings, as the platform last reported them. */
export class Records {
  settings = $state.raw<Settings>({ sound: false, keys: {} });
  saving = $state(true);
  /** By course and seed. */
  #bests = $state.raw<Record<string, BestRun[]>>({});
  readonly #slug: string;
  readonly #platform: Platform;

  constructor(slug: string, platform: Platform) {
    this.#slug = slug;
    this.#platform = platform;
  }

  async load(game: Game, today: number): Promise<void> {
    this.settings = await this.#platform.settings(this.#slug);
    for (const course of game.courses) await this.#refresh(settingOf(game, course, today));
  }

  /** The best under today's rules, or failing that the latest from earlier ones. */
  best(game: Game, { course, seed }: Setting): (BestRun & { current: boolean }) | undefined {
    const runs = this.#bests[`${course} ${seed}`] ?? [];
    const current = runs.find(({ revision }) => revision === game.revisions[course]);
    const run = current ?? runs.at(-1);
    return run && { ...run, current: run === current };
  }

  async submit(game: Game, setting: Setting, run: BestRun): Promise<boolean> {
    const kept = await this.#platform.submit(this.#boardOf(setting), run, game.better);
    await this.#refresh(setting);
    return kept;
  }

  async change(changes: Partial<Settings>): Promise<void> {
    this.settings = { ...this.settings, ...changes };
    await this.#platform.saveSettings(this.#slug, this.settings);
    this.saving = this.#platform.saving;
  }

  #boardOf({ course, seed }: Setting): Board {
    return { game: this.#slug, course, seed };
  }

  async #refresh(setting: Setting): Promise<void> {
    const runs = await this.#platform.bests(this.#boardOf(setting));
    this.#bests = { ...this.#bests, [`${setting.course} ${setting.seed}`]: runs };
    this.saving = this.#platform.saving;
  }
}
