// What a game may ask of the place that it runs in. Any of it may be remote, so all of it is asynchronous.

/** Results compete only within one game, course and seed, and then only within one revision of the rules. */
export interface Board {
  game: string;
  course: string;
  seed: number;
}

export interface BestRun {
  revision: string;
  score: number;
  /** The run, as an exported file holds it. */
  recording: string;
}

export interface Settings {
  sound: boolean;
  /** The physical key that the player chose for an action. */
  keys: Record<string, string>;
  /** What the player changed in a first-person game. Each value is checked where it is used. */
  comfort?: Record<string, number>;
}

export interface Platform {
  /** The best run under each revision, the latest last. */
  bests(board: Board): Promise<BestRun[]>;
  /** Keeps the run if it beats the best of its revision, and says whether it did. */
  submit(board: Board, run: BestRun, better: 'lower' | 'higher'): Promise<boolean>;
  settings(game: string): Promise<Settings>;
  saveSettings(game: string, settings: Settings): Promise<void>;
  /** False once something has had to be kept in memory only. */
  readonly saving: boolean;
}
