// A pad has no focus and sends no button events. While one is plugged in, this polls for presses and offers them
// to the stage that has the focus, or else to the one nearest the middle of the window.
import { connectedPads } from './gamepad.ts';

const POLL_MS = 30;

const stages = new Map<Element, (button: number) => void>();
let timer: ReturnType<typeof setInterval> | undefined;
let wereDown: number[] = [];

function remoteness(stage: Element): number {
  const { top, bottom } = stage.getBoundingClientRect();
  return stage.matches('[data-control]') ? -1 : Math.abs(top + bottom - innerHeight);
}

function poll(): void {
  const pads = connectedPads();
  const down = pads.flatMap(({ buttons }) => buttons.flatMap(({ pressed }, index) => (pressed ? index : [])));
  for (const button of down) {
    if (!wereDown.includes(button))
      [...stages].sort(([a], [b]) => remoteness(a) - remoteness(b))[0]?.[1](button);
  }
  wereDown = down;
  if (pads.length > 0 && stages.size > 0) return;
  clearInterval(timer);
  timer = undefined;
}

function watch(): void {
  timer ??= setInterval(poll, POLL_MS);
}

/** Returns the function that withdraws the stage. */
export function onPadPress(stage: Element, pressed: (button: number) => void): () => void {
  stages.set(stage, pressed);
  addEventListener('gamepadconnected', watch);
  watch();
  return () => stages.delete(stage);
}
