import type { Attempt } from '../../../engine/attempt/attempt.ts';
import type { DistressVote } from '../../../engine/attempt/distress.ts';
import { type Random, seededRandom } from '../../../engine/offline/random.ts';
import type { Observation } from '../observation.ts';

/** The highest score of a lost playout, where a win scores 1. It makes bots prefer a near miss. */
export const NEAR_MISS = 0.1;

/**
 * The samples and the randomness for one decision. Both come from the observation alone, so the
 * same observation gives the same move.
 */
export interface Search {
  readonly observation: Observation;
  readonly random: Random;
  /** A whole attempt that fits what the seat has seen. */
  sample(): Attempt;
  /**
   * Plays a running attempt at the observation's mission to its end, from any phase. Returns 1 for
   * a win, and a little more than 0 for a near miss. The same seed makes the same random moves.
   * If the distress signal is yet to be voted on, all cast `vote`, which by default passes no cards.
   */
  playOut(attempt: Attempt, seed: number, vote?: DistressVote): number;
}

export function randomFor({ seat, history, view }: Observation): Random {
  return seededRandom(`${seat} ${history.length} ${view.hand?.join()}`);
}
