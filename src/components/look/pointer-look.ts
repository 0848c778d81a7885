// Looking by mouse and by finger. The pointer is locked during play where the browser allows, and dragged where not.
import type { LookControls } from './look-controls.ts';

/** Degrees a pixel. */
const LOCKED_GAIN = 0.14;
const DRAG_GAIN = 0.35;
/** Pixels. Browsers now and then report a jump of the hidden cursor as one movement, far longer than a hand's. */
const GLITCH = 400;
/** Pixels. A press that moves less is a click. */
const SLOP = 5;
const [LEFT_BUTTON, RIGHT_BUTTON] = [0, 2];

/** `leave` is called when the browser takes the lock back, as it does on Escape without sending the key. */
export function lookByPointer(stage: HTMLElement, controls: LookControls, leave: () => void): void {
  const playing = (): boolean => stage.hasAttribute('data-control');
  const locked = (): boolean => document.pointerLockElement === stage;
  let byFinger = matchMedia('(pointer: coarse)').matches;
  let drag: { last: PointerEvent; moved: boolean } | undefined;

  async function lock(): Promise<void> {
    try {
      if (!byFinger && !locked()) await stage.requestPointerLock();
    } catch {
      // Missing, forbidden in this frame, or too soon after Escape. Dragging works, and the next click asks again.
    }
  }

  function unlock(): void {
    drag = undefined;
    if (locked()) document.exitPointerLock();
  }

  new MutationObserver(() => (playing() ? void lock() : unlock())).observe(stage, {
    attributeFilter: ['data-control'],
  });

  let hadLock = false;
  document.addEventListener('pointerlockchange', () => {
    if (hadLock && !locked() && playing()) leave();
    hadLock = locked();
    drag = undefined;
    if (!playing()) unlock();
  });

  stage.parentElement?.addEventListener('pointerdown', (event) => (byFinger = event.pointerType !== 'mouse'));

  stage.addEventListener('pointerdown', (event) => {
    if (!playing() || locked() || drag) return;
    drag = { last: event, moved: false };
    stage.setPointerCapture(event.pointerId);
  });

  stage.addEventListener('pointermove', (event) => {
    if (drag?.last.pointerId !== event.pointerId) return;
    const [right, down] = [event.clientX - drag.last.clientX, event.clientY - drag.last.clientY];
    drag.moved ||= Math.hypot(right, down) > SLOP;
    if (!drag.moved) return;
    drag.last = event;
    if (Math.hypot(right, down) < GLITCH) controls.turn(right * DRAG_GAIN, -down * DRAG_GAIN);
  });

  stage.addEventListener('pointerup', async (event) => {
    if (drag?.last.pointerId !== event.pointerId || drag.moved || drag.last.button !== LEFT_BUTTON) return;
    // A click that wins the lock back was meant for that, and not for a switch.
    await lock();
    if (locked() || !playing()) return;
    controls.press('click', 'action');
    controls.release('click');
  });

  stage.addEventListener('lostpointercapture', ({ pointerId }) => {
    if (drag?.last.pointerId === pointerId) drag = undefined;
  });

  stage.addEventListener('mousemove', ({ movementX, movementY }) => {
    if (locked() && Math.hypot(movementX, movementY) < GLITCH)
      controls.turn(movementX * LOCKED_GAIN, -movementY * LOCKED_GAIN);
  });

  // Pointer events report only the first of several buttons.
  stage.addEventListener('mousedown', ({ button }) => {
    if (playing() && button === RIGHT_BUTTON) controls.press(`mouse ${button}`, 'down');
    else if (locked() && button === LEFT_BUTTON) controls.press(`mouse ${button}`, 'action');
  });
  addEventListener('mouseup', ({ button }) => controls.release(`mouse ${button}`));
  stage.addEventListener('contextmenu', (event) => playing() && event.preventDefault());
}
