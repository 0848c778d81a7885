/** For a ball's body and for its detectors, the layers that each one meets. */
export interface LayerMatrix {
  body: number;
  detectors: number;
}

// #region layers
export const GROUND = 0b001;
export const BALLS = 0b010;
export const PICKUPS = 0b100;

export const LAYER_MATRIX: LayerMatrix = {
  body: GROUND | BALLS,
  detectors: GROUND | BALLS,
};
// #endregion
