/** Returns a uniformly random integer from 0 up to, but not including, `bound`. */
export type RandomStream = (bound: number) => number;

/**
 * Returns an independent random stream for each purpose. The engine has no other source of
 * randomness.
 */
export type Randomness = (purpose: 'deal' | 'tasks' | 'draw' | 'terrain') => RandomStream;

/**
 * Fisher-Yates, from the last position down. Audits repeat stored deals, so this must never change.
 */
export function shuffled<T>(items: readonly T[], below: RandomStream): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const picked = below(last + 1);
    [result[last], result[picked]] = [result[picked] as T, result[last] as T];
  }
  return result;
}
