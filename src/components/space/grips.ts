import type { Grip } from '../../demos/space-kit/panel.ts';
import { shareOf, type Window } from '../../draw/shapes.ts';
import { formatSetting } from '../../formats/numbers.ts';
import { clamp, lerp, type Point } from '../../sim/core/math.ts';
import type { Param, Values } from '../../sim/core/params.ts';
import type { FigureState } from '../figure/figure-state.svelte.ts';
import { ARROWS, newSlider, placeOver } from './slider-element.ts';

export interface PlacedGrip {
  grip: Grip;
  box: HTMLElement;
  window: Window;
}

/** Where a pointer is in a panel's window. One that has left the panel counts as on its edge. */
export function pointerIn(box: Element, { left, right, top, bottom }: Window, event: MouseEvent): Point {
  const area = box.getBoundingClientRect();
  return {
    x: lerp(left, right, clamp((event.clientX - area.left) / area.width, 0, 1)),
    y: lerp(top, bottom, clamp((event.clientY - area.top) / area.height, 0, 1)),
  };
}

/** The element for one grip. It lasts while the grips that it shows come and go. */
export class GripElement {
  readonly element: HTMLElement;
  readonly #figure: FigureState;
  #placed: PlacedGrip;

  constructor(figure: FigureState, placed: PlacedGrip) {
    const { label, colour, small } = placed.grip;
    this.#figure = figure;
    this.#placed = placed;
    const element = (this.element = newSlider(small ? 'handle grip small' : 'handle grip', label));
    element.style.color = `var(--${colour})`;

    // The grip as it was when taken, so that snapping cannot walk a point away from its depth.
    let taken = placed;
    element.onpointerdown = (event) => {
      taken = this.#placed;
      element.setPointerCapture(event.pointerId);
    };
    element.onpointermove = (event) => {
      if (element.hasPointerCapture(event.pointerId))
        this.#set(taken.grip.valuesAt(pointerIn(taken.box, taken.window, event)));
    };
    element.onkeydown = (event) => {
      const [axis, way = 0] = ARROWS[event.key] ?? [];
      const key = axis && this.#placed.grip.keys[axis];
      if (!key) return;
      event.preventDefault();
      this.#set({ [key]: this.#value(key) + way * this.#param(key).step * (event.shiftKey ? 10 : 2) });
    };
    element.onlostpointercapture = element.onkeyup = () => figure.endGesture();
  }

  show(placed: PlacedGrip): void {
    this.#placed = placed;
    const { grip, box, window } = placed;
    const { x, y } = shareOf(grip.place, window);
    placeOver(this.element, box, { x: clamp(x, 0.02, 0.98), y: clamp(y, 0.02, 0.98) });
    const { min, max } = this.#param(grip.keys.y);
    const spoken = Object.values(grip.keys).flatMap((key) =>
      key ? `${this.#param(key).label} ${this.#value(key)} ${this.#param(key).unit}`.trim() : [],
    );
    Object.assign(this.element, {
      ariaValueMin: min,
      ariaValueMax: max,
      ariaValueNow: this.#value(grip.keys.y),
      ariaValueText: spoken.join('; '),
    });
  }

  #param(key: string): Param {
    return this.#figure.demo?.params[key] as Param;
  }

  #value(key: string): number {
    return this.#figure.values[key] ?? this.#param(key).default;
  }

  #set(values: Values): void {
    const snapped = Object.entries(values).map(([key, value]): [string, number] => {
      const { min, max, step } = this.#param(key);
      return [key, Number(formatSetting(clamp(Math.round(value / step) * step, min, max)))];
    });
    if (snapped.some(([key, value]) => value !== this.#value(key)))
      this.#figure.tune(Object.fromEntries(snapped));
  }
}
