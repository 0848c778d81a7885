import type { Point } from '../../sim/core/math.ts';

/** The axis that a key moves along, and which way. */
export const ARROWS: Record<string, ['x' | 'y' | 'z', number] | undefined> = {
  ArrowLeft: ['x', -1],
  ArrowRight: ['x', 1],
  ArrowUp: ['y', 1],
  ArrowDown: ['y', -1],
  PageUp: ['z', -1],
  PageDown: ['z', 1],
};

/** A focusable control on the stage. Clicking it does not take control of the stage. */
export function newSlider(className: string, ariaLabel: string): HTMLElement {
  const element = Object.assign(document.createElement('div'), {
    className,
    ariaLabel,
    role: 'slider',
    tabIndex: 0,
  });
  element.addEventListener('click', (event) => event.stopPropagation());
  return element;
}

/** Puts a child of the stage over a place in one of its panels, given as shares from the top left. */
export function placeOver(element: HTMLElement, box: HTMLElement, { x, y }: Point): void {
  element.style.left = `${box.offsetLeft + x * box.offsetWidth}px`;
  element.style.top = `${box.offsetTop + y * box.offsetHeight}px`;
}
