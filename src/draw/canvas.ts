import { TURN } from '../sim/core/math.ts';
import { DEFAULT_WIDTH, type Colour, type Label, type Shape, type Style, type Window } from './shapes.ts';

/** A rectangle on the canvas, in CSS pixels. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Theme {
  colour(name: Colour): string;
  /** A CSS font without its weight, such as "13px sans-serif". */
  font: string;
  /** Multiplies line widths and markers, which would smother a phone's small picture. */
  weight: number;
}

type Context = CanvasRenderingContext2D;

const SOLID: number[] = [];
const ALIGN = { start: 'left', middle: 'center', end: 'right' } as const;

export function paintCanvas(
  context: Context,
  shapes: readonly Shape[],
  window: Window,
  area: Area,
  theme: Theme,
): void {
  const scaleX = area.width / (window.right - window.left);
  const scaleY = area.height / (window.top - window.bottom);
  const toX = (x: number): number => area.x + (x - window.left) * scaleX;
  const toY = (y: number): number => area.y + (window.top - y) * scaleY;

  for (const shape of shapes) {
    if (shape.kind === 'label') {
      write(context, shape, toX(shape.x), toY(shape.y), theme);
      continue;
    }
    context.beginPath();
    if (shape.kind === 'path') {
      for (const { x, y } of shape.points) context.lineTo(toX(x), toY(y));
      if (shape.closed) context.closePath();
    } else if (shape.kind === 'ellipse') {
      context.ellipse(toX(shape.x), toY(shape.y), shape.rx * scaleX, shape.ry * scaleY, 0, 0, TURN);
    } else {
      context.arc(toX(shape.x), toY(shape.y), shape.pixels * theme.weight, 0, TURN);
    }
    ink(context, shape, theme);
  }
}

function ink(
  context: Context,
  { fill, stroke, width = DEFAULT_WIDTH, dash = SOLID, alpha = 1 }: Style,
  theme: Theme,
): void {
  context.globalAlpha = alpha;
  if (fill) {
    context.fillStyle = theme.colour(fill);
    context.fill();
  }
  if (stroke) {
    context.strokeStyle = theme.colour(stroke);
    context.lineWidth = Math.max(width * theme.weight, Math.min(width, 1));
    context.setLineDash(dash);
    context.stroke();
  }
}

function write(context: Context, label: Label, x: number, y: number, theme: Theme): void {
  const { text, colour, anchor = 'middle', dx = 0, dy = 0, quiet } = label;
  context.globalAlpha = 1;
  context.font = `${quiet ? 400 : 600} ${theme.font}`;
  context.textAlign = ALIGN[anchor];
  if (!quiet) {
    context.strokeStyle = theme.colour('page');
    context.lineWidth = 3;
    context.setLineDash(SOLID);
    context.strokeText(text, x + dx, y - dy);
  }
  context.fillStyle = theme.colour(colour);
  context.fillText(text, x + dx, y - dy);
}
