import type { Point } from '../sim/core/math.ts';
import type { Hue } from '../sim/core/params.ts';

/** A design token: each is a CSS custom property of the same name, with a light and a dark value. */
export type Colour =
  | Hue
  | 'page'
  | 'muted'
  | 'rule'
  | 'sky'
  | 'hill'
  | 'fir'
  | 'ground'
  | 'ground-deep'
  | 'ice'
  | 'snow'
  | 'snow-shade'
  | 'snow-line'
  | 'coal'
  | 'carrot'
  | 'lava'
  | 'ember'
  | 'basalt'
  | 'stone'
  | 'stone-deep'
  | 'fur'
  | 'fur-shade'
  | 'fur-line'
  | 'scarf'
  | 'sea'
  | 'sea-deep'
  | 'floe'
  | 'berg'
  | 'aurora'
  | 'sun'
  | 'turf'
  | 'turf-deep'
  | 'earth'
  | 'bush'
  | 'birch'
  | 'berry'
  | 'cord'
  | 'cord-deep'
  | 'cloud'
  | 'lime'
  | 'cornflower'
  | 'star';

/** The part of the world, or of a plot, that a panel shows. y is up. */
export interface Window {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** Positions and radii are in the window's units. Line widths and text are in CSS pixels, at any zoom. */
export interface Style {
  fill?: Colour;
  stroke?: Colour;
  width?: number;
  dash?: number[];
  alpha?: number;
}

export interface Path extends Style {
  kind: 'path';
  points: readonly Point[];
  closed: boolean;
}

export interface Ellipse extends Style, Point {
  kind: 'ellipse';
  rx: number;
  ry: number;
}

/** A round marker whose radius is in pixels. */
export interface Dot extends Style, Point {
  kind: 'dot';
  pixels: number;
}

export interface Label extends Point {
  kind: 'label';
  text: string;
  colour: Colour;
  anchor?: 'start' | 'middle' | 'end';
  /** Pixels to the right and up. */
  dx?: number;
  dy?: number;
  /** Sets it in a quiet weight, with no outline of page colour: for scales. */
  quiet?: boolean;
}

export type Shape = Path | Ellipse | Dot | Label;

export const DEFAULT_WIDTH = 2;
export const DASHED = [5, 5];
export const DOTTED = [0.1, 5];

export const point = (x: number, y: number): Point => ({ x, y });

export const line = (points: readonly Point[], style: Style): Path => ({
  kind: 'path',
  points,
  closed: false,
  ...style,
});

export const segment = (x1: number, y1: number, x2: number, y2: number, style: Style): Path =>
  line([point(x1, y1), point(x2, y2)], style);

export const polygon = (points: readonly Point[], style: Style): Path => ({
  kind: 'path',
  points,
  closed: true,
  ...style,
});

export const box = (left: number, bottom: number, right: number, top: number, style: Style): Path =>
  polygon([point(left, bottom), point(right, bottom), point(right, top), point(left, top)], style);

export const ellipse = ({ x, y }: Point, rx: number, ry: number, style: Style): Ellipse => ({
  kind: 'ellipse',
  x,
  y,
  rx,
  ry,
  ...style,
});

export const circle = (centre: Point, radius: number, style: Style): Ellipse =>
  ellipse(centre, radius, radius, style);

export const dot = ({ x, y }: Point, pixels: number, style: Style): Dot => ({
  kind: 'dot',
  x,
  y,
  pixels,
  ...style,
});

export function label(
  { x, y }: Point,
  text: string,
  colour: Colour,
  place: Pick<Label, 'anchor' | 'dx' | 'dy' | 'quiet'> = {},
): Label {
  return { kind: 'label', x, y, text, colour, ...place };
}

/** The multiples of `stride` from `low` to `high`. */
export function multiples(low: number, high: number, stride: number): number[] {
  const first = Math.ceil(low / stride - 1e-9);
  const count = Math.floor(high / stride + 1e-9) - first + 1;
  // Adding zero turns −0 into 0.
  return Array.from({ length: Math.max(count, 0) }, (_, index) => (first + index) * stride + 0);
}

/** Where a point falls in a window, as shares of its width and height from the top left. */
export function shareOf({ x, y }: Point, { left, right, bottom, top }: Window): Point {
  return { x: (x - left) / (right - left), y: (top - y) / (top - bottom) };
}
