// Sliders that set a figure's scene, and are no part of the bear's tuning.
import type { Param } from '../../sim/core/params.ts';

export const TILT: Param = {
  label: 'Tilt',
  symbol: '\\theta',
  unit: 'degrees',
  colour: 'ink',
  min: -18,
  max: 18,
  step: 1,
  default: -14,
  meaning: 'The slope of the floe, which is positive when it climbs to the right.',
};

export const START_SPEED: Param = {
  label: 'Starting speed',
  symbol: 'v_0',
  unit: 'tiles/s',
  colour: 'blue',
  min: 2,
  max: 12,
  step: 0.5,
  default: 10,
  meaning: 'How fast the bear is going to the right when the figure begins.',
};

export const GAP: Param = {
  label: 'Gap',
  unit: 'tiles',
  colour: 'orange',
  min: 2,
  max: 9,
  step: 0.1,
  default: 5,
  meaning: 'The width of the water between two floes.',
};

export const SEED: Param = {
  label: 'Seed',
  unit: '',
  colour: 'ink',
  min: 1,
  max: 99,
  step: 1,
  whole: true,
  default: 1,
  meaning: 'The same seed always rolls the same dice.',
};
