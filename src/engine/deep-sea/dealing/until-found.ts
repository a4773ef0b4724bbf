/** Far more than real randomness ever needs. Only a source that repeats itself reaches it. */
const MAX_SHUFFLES = 1000;

/** Calls `shuffle` until it returns something. */
export function untilFound<Found>(shuffle: () => Found | null): Found {
  for (let count = 0; count < MAX_SHUFFLES; count++) {
    const found = shuffle();
    if (found !== null) return found;
  }
  throw new RangeError(
    `${MAX_SHUFFLES} shuffles gave no playable deal: the randomness is not random.`,
  );
}
