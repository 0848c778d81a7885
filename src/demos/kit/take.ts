import { at } from '../../sim/core/at.ts';
import { encodeInput, type InputCode } from '../../sim/core/input.ts';
import type { Values } from '../../sim/core/params.ts';
import { KEPT_FRAMES, Run } from '../../sim/core/run.ts';
import { inLockstep } from '../../sim/core/simulation.ts';
import { TICKS_PER_SECOND } from '../../sim/core/time.ts';
import type { Demo, Meter, Moment, Result, Results, RunView, Ticked } from './demo.ts';

/** How much of a reader's own run the trails and plots show. */
const RECENT_SECONDS = 4;

export const predictionKey = (key: string): string =>
  `predicted${key.charAt(0).toUpperCase()}${key.slice(1)}`;

/** One performance of a demo: a tuning, the inputs (the script's or a reader's own), and what was measured. */
export class Take<Key extends string = string, Frame extends Ticked = Ticked> {
  readonly demo: Demo<Key, Frame>;
  readonly values: Values<Key>;
  readonly own: boolean;
  readonly run: Run<unknown[], Frame[]>;
  /** Each step performs one more tick of the script or the inputs. It is spent, unless the take was made `later`. */
  readonly ticks: Generator<undefined, void>;
  readonly #meters: Meter<Frame>[];
  readonly #measured: Result[];
  #latest: Frame[];

  /** With no inputs, it plays the demo's script. */
  constructor(demo: Demo<Key, Frame>, chosen: Values<Key>, inputs?: readonly InputCode[], later = false) {
    const values = { ...chosen, ...demo.derive?.(chosen) };
    this.demo = demo;
    this.values = values;
    this.own = inputs !== undefined;
    this.run = new Run(inLockstep(demo.variants.map((variant) => variant.simulation(values))), demo.cost);
    this.#latest = this.run.frame(0);
    this.#meters = demo.readouts.map((readout) => readout.meter(values));
    this.#measured = [];
    this.#measure(this.#latest);
    this.ticks = this.#perform(inputs);
    while (!later && !this.ticks.next().done);
  }

  get ticksPerSecond(): number {
    return this.demo.ticksPerSecond ?? TICKS_PER_SECOND;
  }

  get frames(): Frame[] {
    return this.#latest;
  }

  append(input: InputCode): void {
    const previous = this.#latest;
    this.#latest = this.run.append(input);
    this.#measure(previous);
  }

  results(): Results {
    const results: Results = {};
    this.demo.readouts.forEach((readout, index) => {
      results[readout.key] = at(this.#measured, index);
      if (!readout.predict) return;
      results[predictionKey(readout.key)] = this.own ? 'scripted run only' : readout.predict(this.values);
    });
    return results;
  }

  /** What the panels draw when the playhead is at this tick. A script looks the same at every tick. */
  view(tick: number, ghost?: Take<Key, Frame>): RunView<Key, Frame> {
    const recent = RECENT_SECONDS * this.ticksPerSecond;
    const from = this.own ? Math.max(tick - recent, 0) : 0;
    const frames = this.run.frames(from, this.own ? tick : this.run.length);
    return {
      values: this.values,
      traces: this.demo.variants.map((_, lane) => frames.map((lanes) => at(lanes, lane))),
      ghosts: this.own || ghost?.own ? undefined : ghost?.view(0).traces,
      results: this.results(),
      ticks: [from, this.own ? from + recent : this.run.length],
      step: 1 / this.ticksPerSecond,
      own: this.own,
    };
  }

  moment(time: number): Moment<Frame> {
    const tick = Math.ceil(time);
    if (tick === time) return { time, frames: this.run.frame(tick) };
    const before = this.run.frame(tick - 1);
    const frames = this.run
      .frame(tick)
      .map((to, lane) => this.demo.blend(at(before, lane), to, time - tick + 1));
    return { time, frames };
  }

  #measure(previous: Frame[]): void {
    this.demo.readouts.forEach(({ variant = -1 }, index) => {
      this.#measured[index] = at(this.#meters, index)(at(this.#latest, variant), at(previous, variant));
    });
  }

  *#perform(inputs?: readonly InputCode[]): Generator<undefined, void> {
    for (const input of inputs ?? []) yield void this.append(input);
    if (inputs) return;
    let wasHeld = false;
    for (const { move = 0, jump = false, down, action } of this.demo.script(this)) {
      this.append(encodeInput({ move, held: jump, pressed: jump && !wasHeld, down, action }));
      wasHeld = jump;
      if (this.run.length === KEPT_FRAMES) return;
      yield;
    }
  }
}
