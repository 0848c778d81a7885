// A first-person game's comfort settings. None of them forfeits a best result.

export interface Comfort {
  /** Degrees, across the picture's diagonal. */
  fieldOfView: number;
  /** An index of the game's `turnTimes`. The simulation reads it, so it travels in the input. */
  turn: number;
  sensitivity: number;
  /** Switches: 0 or 1. */
  inverted: number;
  thirdPerson: number;
}

export const COMFORT_RANGES: Record<keyof Comfort, [min: number, max: number, step: number]> = {
  fieldOfView: [80, 130, 5],
  turn: [0, 5, 1],
  sensitivity: [0.25, 3, 0.25],
  inverted: [0, 1, 1],
  thirdPerson: [0, 1, 1],
};

export const USUAL_COMFORT: Comfort = {
  fieldOfView: 115,
  turn: 3,
  sensitivity: 1,
  inverted: 0,
  thirdPerson: 0,
};

/** What the player chose, where that is a value that its control could have given, and otherwise the default. */
export function comfortOf(
  stored: Partial<Record<string, unknown>> | undefined,
  reducedMotion: boolean,
): Comfort {
  const comfort = { ...USUAL_COMFORT, thirdPerson: Number(reducedMotion) };
  for (const key of Object.keys(comfort) as (keyof Comfort)[]) {
    const [value, [min, max, step]] = [stored?.[key], COMFORT_RANGES[key]];
    if (typeof value === 'number' && value >= min && value <= max && (value - min) % step === 0)
      comfort[key] = value;
  }
  return comfort;
}
