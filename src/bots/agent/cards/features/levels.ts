/** A chance is a feature at one of these levels. They are finer near 0 and 1, where it matters most. */
const BOUNDS = [0.001, 0.06, 0.15, 0.3, 0.5, 0.7, 0.85, 0.94, 0.999];
const STEPS = 1000;

export const CHANCE_LEVELS = BOUNDS.length + 1;
export const ROUGH_LEVELS = 4;

const LEVELS = Uint8Array.from(
  { length: STEPS + 1 },
  (_, step) => BOUNDS.filter((bound) => bound <= step / STEPS).length,
);

export function levelOf(chance: number): number {
  return LEVELS[(Math.min(chance, 1) * STEPS) | 0]!;
}

/** Never, seldom, often or always. */
export function roughLevelOf(chance: number): number {
  if (chance < 0.001) return 0;
  return chance < 0.3 ? 1 : chance < 0.97 ? 2 : 3;
}
