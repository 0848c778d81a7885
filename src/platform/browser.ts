import type { BestRun, Board, Platform, Settings } from './platform.ts';

const VERSION = 1;

type Shelf = Pick<Storage, 'getItem' | 'setItem'>;
type Check<Data> = (data: Data) => boolean;

const isBests: Check<BestRun[]> = (runs) =>
  runs.every(
    ({ revision, score, recording }) =>
      typeof revision === 'string' && Number.isFinite(score) && typeof recording === 'string',
  );

const isSettings: Check<Settings> = ({ sound, keys }) =>
  typeof sound === 'boolean' && Object.values(keys).every((key) => typeof key === 'string');

const boardKey = ({ game, course, seed }: Board): string => `moving-parts:best:${game}:${course}:${seed}`;
const settingsKey = (game: string): string => `moving-parts:settings:${game}`;

/**
 * Local storage, with a key for each board and a fresh read before each write, so that two tabs keep each other's
 * results. What cannot be stored stays in memory, and what cannot be read is never overwritten.
 */
export class BrowserPlatform implements Platform {
  saving = true;
  /** A function, because even naming `localStorage` throws where it is blocked. */
  readonly #shelf: () => Shelf;
  readonly #unsaved = new Map<string, unknown>();

  constructor(shelf: () => Shelf) {
    this.#shelf = shelf;
  }

  async bests(board: Board): Promise<BestRun[]> {
    return this.#read(boardKey(board), isBests, []);
  }

  async submit(board: Board, run: BestRun, better: 'lower' | 'higher'): Promise<boolean> {
    const runs = this.#read(boardKey(board), isBests, []);
    const rival = runs.find(({ revision }) => revision === run.revision);
    if (rival && (better === 'lower' ? run.score >= rival.score : run.score <= rival.score)) return false;
    this.#write(boardKey(board), [...runs.filter((other) => other !== rival), run]);
    return true;
  }

  async settings(game: string): Promise<Settings> {
    return this.#read(settingsKey(game), isSettings, { sound: false, keys: {} });
  }

  async saveSettings(game: string, settings: Settings): Promise<void> {
    await this.settings(game);
    this.#write(settingsKey(game), settings);
  }

  #read<Data>(key: string, check: Check<Data>, empty: NoInfer<Data>): Data {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key) as Data;
    try {
      const text = this.#shelf().getItem(key);
      if (text === null) return empty;
      const { version, data } = JSON.parse(text) as { version: unknown; data: Data };
      if (version === VERSION && check(data)) return data;
    } catch {
      // Blocked or damaged, which come to the same as a version that we do not know.
    }
    this.#keepInMemory(key, empty);
    return empty;
  }

  #write(key: string, data: unknown): void {
    if (this.#unsaved.has(key)) return this.#keepInMemory(key, data);
    try {
      this.#shelf().setItem(key, JSON.stringify({ version: VERSION, data }));
    } catch {
      this.#keepInMemory(key, data);
    }
  }

  #keepInMemory(key: string, data: unknown): void {
    this.#unsaved.set(key, data);
    this.saving = false;
  }
}
