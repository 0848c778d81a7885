import { at } from '../../sim/core/at.ts';
import type { CrowdLevel, CrowdSpawn } from '../../sim/snowball/crowd/rules.ts';
import { SIZES } from '../../sim/snowball/sizes.ts';

/** Balls of these sizes, one on another from the ground up. */
export function column(x: number, ...names: (keyof typeof SIZES)[]): CrowdSpawn[] {
  let y = 0;
  return names.map((name) => {
    const spawn = { x, y, size: SIZES[name] };
    y += SIZES[name].diameter;
    return spawn;
  });
}

/** A column at the origin, whose top ball is the player. */
export function tower(...names: (keyof typeof SIZES)[]): Pick<CrowdLevel, 'player' | 'others'> {
  const spawns = column(0, ...names);
  return { player: at(spawns, -1), others: spawns.slice(0, -1) };
}
