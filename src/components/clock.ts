// The page's one frame loop. It runs only while something listens.

export type FrameListener = (seconds: number) => void;

/** After a stall, time moves on by at most this many seconds: nothing races to catch up. */
const LONGEST_FRAME = 0.1;

const listeners = new Set<FrameListener>();
let request: number | undefined;
let last: number | undefined;

function frame(now: number): void {
  const seconds = Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME);
  last = now;
  request = requestAnimationFrame(frame);
  for (const listener of listeners) listener(seconds);
}

/** Returns the function that stops the calls. */
export function onEachFrame(listener: FrameListener): () => void {
  listeners.add(listener);
  request ??= requestAnimationFrame(frame);
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0 || request === undefined) return;
    cancelAnimationFrame(request);
    request = last = undefined;
  };
}
