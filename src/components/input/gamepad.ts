import type { Action } from '../../sim/core/input.ts';
import type { Controls } from './controls.ts';

const DEAD_ZONE = 0.2;
/** Many sticks never quite reach 1. */
const FULL_TILT = 0.9;

// Indices in the standard gamepad layout.
export const BUTTON_A = 0;
export const BUTTON_B = 1;
export const BUTTON_Y = 3;
export const BUTTON_START = 9;
/** Which way each button of the d-pad moves through a menu. */
export const DPAD: Record<number, number | undefined> = { 12: -1, 13: 1, 14: -1, 15: 1 };

const BUTTONS: [index: number, action: Action][] = [
  [BUTTON_A, 'jump'],
  [2, 'action'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
];

/** Zero in the dead zone, and rising from zero at its edge. */
export function stickTilt(axis: number): number {
  const tilt = (Math.abs(axis) - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE);
  return tilt > 0 ? Math.sign(axis) * Math.min(tilt, 1) : 0;
}

export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // Missing on insecure pages, and forbidden in some frames.
    return [];
  }
}

const isDown = (pads: Gamepad[], button: number): boolean => pads.some((pad) => pad.buttons[button]?.pressed);

export function readPads(pads: Gamepad[], controls: Controls): void {
  controls.stick = pads.reduce((sum, pad) => sum + stickTilt(pad.axes[0] ?? 0), 0);
  for (const [button, action] of BUTTONS) {
    if (isDown(pads, button)) controls.press(`pad ${button}`, action);
    else controls.release(`pad ${button}`);
  }
}
