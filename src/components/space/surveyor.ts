import type { Outcomes, Survey } from '../../demos/space-kit/panel.ts';
import type { Values } from '../../sim/core/params.ts';

export interface Case {
  source: string;
  values: Values;
  index: number;
}

export type RunCase = (question: Case) => Promise<boolean>;

/** Keeps a survey's outcomes true to the values, running only the cases that a change touches. */
export class Surveyor {
  outcomes: Outcomes;
  readonly #survey: Survey;
  readonly #run: RunCase;
  readonly #progressed: () => void;
  /** The outcomes at the defaults, by case and inputs, so that Reset costs nothing. */
  readonly #atDefaults: Map<string, boolean | undefined>;
  #values: Values;
  #keys: string[];
  #working = false;

  constructor(survey: Survey, defaults: Values, outcomes: Outcomes, run: RunCase, progressed: () => void) {
    this.#survey = survey;
    this.#run = run;
    this.#progressed = progressed;
    this.#values = defaults;
    this.#keys = this.#keysOf(defaults);
    this.outcomes = outcomes;
    this.#atDefaults = new Map(this.#keys.map((key, index) => [key, outcomes[index]]));
  }

  /** The outcomes that no longer hold are forgotten at once. Resolves when this call has no more to run. */
  async follow(values: Values): Promise<void> {
    if (values === this.#values) return;
    const keys = this.#keysOf(values);
    this.outcomes = keys.map((key, index) =>
      key === this.#keys[index] ? this.outcomes[index] : this.#atDefaults.get(key),
    );
    [this.#values, this.#keys] = [values, keys];
    if (this.#working) return;
    this.#working = true;
    for (let index; (index = this.outcomes.indexOf(undefined)) >= 0;) {
      const key = this.#keys[index];
      const outcome = await this.#run({ source: this.#survey.source, values: this.#values, index });
      if (key !== this.#keys[index]) continue;
      this.outcomes = this.outcomes.with(index, outcome);
      this.#progressed();
    }
    this.#working = false;
  }

  #keysOf(values: Values): string[] {
    return Array.from({ length: this.#survey.size }, (_, index) =>
      JSON.stringify([index, this.#survey.inputsOf(values, index)]),
    );
  }
}
