import type { Orbit } from '../../draw/space/camera.ts';
import { clamp } from '../../sim/core/math.ts';
import { ARROWS, newSlider } from './slider-element.ts';

const DEGREES_PER_PIXEL = 0.4;
const DEGREES_PER_PRESS = 6;
/** Pixels. A press that moves less is a click. */
const SLOP = 5;

export interface Orbiting {
  orbit: Orbit;
  /** The pitches between which the camera still moves. */
  pitchRange(): [number, number];
  changed(orbit: Orbit): void;
}

/**
 * Turns the camera when a panel is dragged, or by the arrow keys on a button in the first one's corner. The wheel
 * and a vertical swipe are left to the page. Returns that button.
 */
export function orbitControl(boxes: HTMLElement[], camera: Orbiting): HTMLElement {
  const button = newSlider('camera', 'Camera: drag the picture, or use the arrow keys');
  Object.assign(button, { title: 'Drag to look round', ariaValueMin: '-180', ariaValueMax: '180' });
  button.innerHTML =
    '<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d="M15 13c2-.7 3-1.8 3-3 0-2.2-3.6-4-8-4s-8 1.8-8 4 3.6 4 8 4M8 11.5l2.5 2.5L8 16.5"/></svg>';

  function turn(right: number, up: number): void {
    const { yaw, pitch } = camera.orbit;
    camera.changed({
      yaw: ((yaw + right + 540) % 360) - 180,
      pitch: clamp(pitch + up, ...camera.pitchRange()),
    });
  }

  button.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow || arrow[0] === 'z') return;
    event.preventDefault();
    const by = arrow[1] * DEGREES_PER_PRESS;
    turn(arrow[0] === 'x' ? by : 0, arrow[0] === 'y' ? by : 0);
  };
  button.addEventListener('click', () => turn(5 * DEGREES_PER_PRESS, 0));

  for (const box of boxes) {
    let last: PointerEvent | undefined;
    let dragged = false;
    box.classList.add('orbits');
    box.onpointerdown = (event) => {
      [last, dragged] = [event.button === 0 ? event : undefined, false];
      box.setPointerCapture(event.pointerId);
    };
    box.onpointermove = (event) => {
      if (last?.pointerId !== event.pointerId) return;
      const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
      dragged ||= Math.hypot(dx, dy) > SLOP;
      if (!dragged) return;
      last = event;
      turn(-dx * DEGREES_PER_PIXEL, dy * DEGREES_PER_PIXEL);
    };
    box.onlostpointercapture = () => (last = undefined);
    // The end of a drag must not take control of a playable stage.
    box.addEventListener('click', (event) => dragged && event.stopPropagation());
  }
  return button;
}
