import { castDown, contactNormals } from '../core/matter/probes.ts';
import type { Snowfield } from './snowfield.ts';

export interface GroundChecks {
  contact: boolean;
  ray: boolean;
  sensor: boolean;
}

/** Three answers to "is the player on the ground?", none of them smoothed over time. */
export function groundChecks({ world, player }: Snowfield): GroundChecks {
  const { body, radius, tuning, contacts } = player;
  // #region ground-checks
  const contact = contactNormals(world, body).some(
    (normal) => normal.y > 0.7,
  );
  const ray = castDown(body, radius + tuning.reach);
  const sensor = contacts.down !== 0;
  // #endregion
  return { contact, ray, sensor };
}
