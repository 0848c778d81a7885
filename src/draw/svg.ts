import type { Point } from '../sim/core/math.ts';
import {
  DEFAULT_WIDTH,
  shareOf,
  type Dot,
  type Ellipse,
  type Label,
  type Path,
  type Shape,
  type Style,
  type Window,
} from './shapes.ts';

/** The drawing's own grid. Whole numbers on it are finer than a pixel, and compress well. */
const GRID = { x: 2000, y: 1000 };

const escapeText = (text: string): string => text.replace(/[&<>]/g, (char) => `&#${char.charCodeAt(0)};`);

function styleOf({ fill, stroke, width = DEFAULT_WIDTH, dash, alpha }: Style): string {
  return [
    fill && ` fill="var(--${fill})"`,
    stroke && ` stroke="var(--${stroke})" stroke-width="${width}" vector-effect="non-scaling-stroke"`,
    dash && ` stroke-dasharray="${dash.join(' ')}"`,
    alpha !== undefined && ` opacity="${+alpha.toFixed(2)}"`,
  ]
    .filter(Boolean)
    .join('');
}

function scaled(shape: Path | Ellipse, window: Window): string {
  const onGrid = (position: Point): Point => {
    const { x, y } = shareOf(position, window);
    return { x: Math.round(x * GRID.x), y: Math.round(y * GRID.y) };
  };
  if (shape.kind === 'ellipse') {
    const { x, y } = onGrid(shape);
    const rx = ((shape.rx / (window.right - window.left)) * GRID.x).toFixed(1);
    const ry = ((shape.ry / (window.top - window.bottom)) * GRID.y).toFixed(1);
    return `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}"${styleOf(shape)}/>`;
  }
  let last = { x: 0, y: 0 };
  const moves = shape.points.map(onGrid).map((next) => {
    const move = `${next.x - last.x} ${next.y - last.y}`;
    last = next;
    return move;
  });
  return moves.length === 0
    ? ''
    : `<path d="m${moves.join(' ')}${shape.closed ? 'z' : ''}"${styleOf(shape)}/>`;
}

function unscaled(shape: Dot | Label, window: Window): string {
  const share = shareOf(shape, window);
  const [x, y] = [share.x, share.y].map((value) => `${+(value * 100).toFixed(1)}%`);
  if (shape.kind === 'dot') return `<circle cx="${x}" cy="${y}" r="${shape.pixels}"${styleOf(shape)}/>`;
  const { text, colour, anchor = 'middle', dx = 0, dy = 0, quiet } = shape;
  const place = `x="${x}" y="${y}" dx="${dx}" dy="${-dy}" text-anchor="${anchor}"`;
  return `<text ${place} fill="var(--${colour})"${quiet ? ' class="quiet"' : ''}>${escapeText(text)}</text>`;
}

/** A picture that fills its box. Markers and text keep their pixel size, as they do on the canvas. */
export function paintSvg(shapes: readonly Shape[], window: Window): string {
  let drawing = '';
  let marks = '';
  for (const shape of shapes) {
    if (shape.kind === 'path' || shape.kind === 'ellipse') drawing += scaled(shape, window);
    else marks += unscaled(shape, window);
  }
  const inner = `<svg viewBox="0 0 ${GRID.x} ${GRID.y}" preserveAspectRatio="none">${drawing}</svg>`;
  return `<svg width="100%" height="100%" fill="none" stroke-linecap="round" stroke-linejoin="round">${inner}${marks}</svg>`;
}
