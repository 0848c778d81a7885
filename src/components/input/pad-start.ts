// A pad has no focus and sends no button events. While one is plugged in, this polls for its A button and
// offers the press to the stage nearest the middle of the window.
import { BUTTON_A, connectedPads, isDown } from './gamepad.ts';

const POLL_MS = 50;

const stages = new Map<Element, () => void>();
let timer: ReturnType<typeof setInterval> | undefined;
let wasDown = false;

function offCentre(stage: Element): number {
  const { top, bottom } = stage.getBoundingClientRect();
  return Math.abs(top + bottom - innerHeight);
}

function poll(): void {
  const pads = connectedPads();
  const down = isDown(pads, BUTTON_A);
  if (down && !wasDown) [...stages].sort(([a], [b]) => offCentre(a) - offCentre(b))[0]?.[1]();
  wasDown = down;
  if (pads.length > 0 && stages.size > 0) return;
  clearInterval(timer);
  timer = undefined;
}

function watch(): void {
  timer ??= setInterval(poll, POLL_MS);
}

/** Returns the function that withdraws the stage. */
export function onPadStart(stage: Element, start: () => void): () => void {
  stages.set(stage, start);
  addEventListener('gamepadconnected', watch);
  watch();
  return () => stages.delete(stage);
}
