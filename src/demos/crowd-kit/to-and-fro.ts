import { hold, LEFT, NOTHING, RIGHT, type Script } from '../kit/script.ts';

/** A start, a reverse and a stop: the three jolts that a snowman has to survive. */
export function* toAndFro(seconds: number): Script {
  yield* hold(NOTHING, 0.3);
  yield* hold(RIGHT, seconds);
  yield* hold(LEFT, seconds * 1.4);
  yield* hold(NOTHING, 1.4);
}
