// All that a spatial game needs beyond the shell. No other game loads it.
export { SpacePainter } from './space-painter.ts';
export { TeamControls } from './team-controls.ts';
