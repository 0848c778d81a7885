import type { Params, Values } from '../core/params.ts';

const declared = {
  reach: {
    label: 'Detector reach', symbol: '\\ell', unit: 'tiles', colour: 'teal',
    min: 0.01, max: 0.2, step: 0.01, default: 0.08,
    meaning: 'How far each detector sticks out of the ball.',
  },
  tolerance: {
    label: 'Tolerance', symbol: 't_c', unit: 's', colour: 'blue',
    min: 0, max: 0.3, step: 0.01, default: 0.1,
    meaning: 'How long the ball still counts as grounded after its last contact.',
  },
  buffer: {
    label: 'Jump buffer', symbol: 't_b', unit: 's', colour: 'pink',
    min: 0, max: 0.3, step: 0.01, default: 0.1,
    meaning: 'How long an early press waits for the ground.',
  },
  acceleration: {
    label: 'Acceleration', symbol: 'a', unit: 'tiles/s²', colour: 'green',
    min: 4, max: 100, step: 1, default: 20,
    meaning: 'How quickly a held direction adds speed.',
  },
  idleBraking: {
    label: 'Idle braking', symbol: 'b', unit: 'tiles/s²', colour: 'gold',
    min: 4, max: 100, step: 1, default: 16,
    meaning: 'How quickly the ball slows with no direction held.',
  },
  reverseBraking: {
    label: 'Reverse braking', symbol: 'c', unit: 'tiles/s²', colour: 'red',
    min: 4, max: 120, step: 1, default: 60,
    meaning: 'How quickly the ball slows with the opposite direction held.',
  },
  groundSpeed: {
    label: 'Top speed', symbol: 'v_{\\max}', unit: 'tiles/s', colour: 'purple',
    min: 2, max: 14, step: 0.1, default: 8,
    meaning: 'The speed at which pushing stops, on the ground.',
  },
  airSpeed: {
    label: 'Air speed', symbol: 'v_{\\text{air}}', unit: 'tiles/s', colour: 'teal',
    min: 0, max: 14, step: 0.1, default: 4,
    meaning: 'The speed at which pushing stops, in the air.',
  },
  friction: {
    label: 'Friction', symbol: '\\mu', unit: '', colour: 'orange',
    min: 0, max: 0.05, step: 0.001, default: 0.01,
    meaning: 'The grip that makes the ball roll, on the scale of matter-js.',
  },
  impulse: {
    label: 'Impulse', symbol: 'v_0', unit: 'tiles/s', colour: 'orange',
    min: 4, max: 20, step: 0.1, default: 11,
    meaning: 'The upward speed at take-off.',
  },
  holdAcceleration: {
    label: 'Hold force', symbol: 'f', unit: 'tiles/s²', colour: 'green',
    min: 0, max: 50, step: 0.5, default: 25,
    meaning: 'The upward acceleration while the jump key stays down.',
  },
  maxHold: {
    label: 'Longest hold', symbol: 't_f', unit: 's', colour: 'pink',
    min: 0, max: 0.6, step: 0.01, default: 0.35,
    meaning: 'How long the hold force can last.',
  },
  gravity: {
    label: 'Gravity', symbol: 'g', unit: 'tiles/s²', colour: 'purple',
    min: 10, max: 80, step: 0.5, default: 40,
    meaning: 'The downward acceleration.',
  },
  wallBoost: {
    label: 'Wall boost', symbol: 'w', unit: 'tiles/s²', colour: 'teal',
    min: 0, max: 24, step: 0.5, default: 8,
    meaning: 'Extra hold force while pushing against a wall.',
  },
} satisfies Params;

export type SnowballKey = keyof typeof declared;
export type Tuning = Values<SnowballKey>;
export const SNOWBALL_PARAMS: Params<SnowballKey> = declared;
