import { drawMarble } from '../../draw/marble/ball.ts';
import { arrow } from '../../draw/marks.ts';
import { box, label, point, type Shape } from '../../draw/shapes.ts';
import { at } from '../../sim/core/at.ts';
import { clamp } from '../../sim/core/math.ts';
import { STEP } from '../../sim/core/time.ts';
import { RADIUS } from '../../sim/marble/pieces.ts';
import { shoving, TRIGGER, type Shoved } from '../../sim/marble/timing/overlap.ts';
import type { Demo } from '../kit/demo.ts';
import { highest } from '../kit/meters.ts';
import { hold, NOTHING } from '../kit/script.ts';
import { blendShoves, drawBed, drawPistonAt, SHOVE_PARAMS, type ShoveKey } from '../marble-kit/shove.ts';

const TICKS = 8;
const PITCH = 1.6;
const WINDOW = { left: -0.9, right: (TICKS - 1) * PITCH + 0.9, bottom: -0.75, top: 3.5 };

/** One tick, as the solver found it: the ball where it was, and the piston already inside it. */
function drawTick({ face, height, overlap, speed }: Shoved, column: number): Shape[] {
  const x = column * PITCH;
  const under = height - overlap;
  return [
    ...drawMarble(point(x, under + RADIUS), RADIUS, 0.6),
    ...drawPistonAt(x, face, 0.6),
    ...(overlap > 0 ? [box(x - 0.6, under, x + 0.6, face, { fill: 'star', alpha: 0.7 })] : []),
    ...arrow(point(x, under + 2 * RADIUS + 0.08), 0, Math.max(speed, 0) / 18, 'orange'),
    label(point(x, -0.46), speed.toFixed(1), 'orange'),
  ];
}

export default {
  revision: '707aa676',
  title: 'Overlap, tick by tick',
  description:
    'Eight physics ticks side by side. The piston stands still, then jumps into the ball, and the overlap becomes the ball’s speed.',
  params: SHOVE_PARAMS,
  sliders: ['frameRate', 'timing'],
  variants: [{ simulation: shoving }],
  script: () => hold(NOTHING, (TRIGGER + TICKS + 1) * STEP),
  rate: () => 0.04,
  poster: 1,
  playable: false,
  blend: blendShoves,
  panels: [
    {
      layout: {
        size: { aspect: (WINDOW.right - WINDOW.left) / (WINDOW.top - WINDOW.bottom) },
        caption: 'One picture a tick',
        legend: [
          { label: 'overlap', colour: 'gold' },
          { label: 'speed, m/s', colour: 'orange' },
        ],
      },
      draw({ traces }) {
        const ticks = at(traces, 0).slice(TRIGGER, TRIGGER + TICKS);
        return {
          window: () => WINDOW,
          still: () => [drawBed(WINDOW), ...ticks.flatMap((tick, column) => drawTick(tick, column))],
          moving({ time }) {
            const x = clamp(Math.floor(time) - TRIGGER, 0, TICKS - 1) * PITCH;
            return [
              box(x - PITCH / 2, WINDOW.bottom, x + PITCH / 2, WINDOW.top, { fill: 'blue', alpha: 0.1 }),
            ];
          },
        };
      },
    },
  ],
  readouts: [
    {
      key: 'overlap',
      label: 'Deepest overlap',
      symbol: 'd',
      unit: 'm',
      colour: 'gold',
      meter: () => highest(({ overlap }) => overlap),
    },
    {
      key: 'speed',
      label: 'Thrown at',
      symbol: 'v',
      unit: 'm/s',
      colour: 'orange',
      meter: () => highest(({ speed }) => speed),
    },
  ],
} satisfies Demo<ShoveKey, Shoved>;
