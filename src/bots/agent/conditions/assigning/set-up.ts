import { type Attempt, playerFor } from '../../../../engine/attempt/attempt.ts';
import { isRefusal } from '../../../../engine/moves/refusal.ts';
import type { Random } from '../../../../engine/offline/random.ts';
import { decisionOf } from '../../../../engine/phases/phases.ts';
import { afterMove, anyMove, tryMove } from '../../search/before-play.ts';
import type { Assigner } from './assigner.ts';

/**
 * Simulates the phases before the first trick. Each seat makes its legal move with the highest
 * rating. Training adds random `noise` of that scale to the ratings, so that it tries other moves.
 */
export function setUpByRating(
  sample: Attempt,
  assigner: Assigner,
  random: Random,
  noise = 0,
): Attempt {
  let attempt = sample;
  while (attempt.phase !== 'TRICKS') attempt = afterBestMove(attempt, assigner, random, noise);
  return attempt;
}

function afterBestMove(
  attempt: Attempt,
  assigner: Assigner,
  random: Random,
  noise: number,
): Attempt {
  const seat = decisionOf(attempt)!.seats[0]!;
  const player = playerFor(attempt, seat);
  const ranked = assigner
    .rateMoves(attempt, seat)
    .map(({ move, rating }) => ({
      move,
      rating: noise > 0 ? rating + noise * gumbel(random) : rating,
    }))
    .sort((a, b) => b.rating - a.rating);

  // Trying the moves in order is much quicker than listing the legal ones with their labels.
  for (const { move } of ranked) {
    const next = tryMove(attempt, player, move);
    if (!isRefusal(next)) return next;
  }
  return afterMove(attempt, player, anyMove(attempt, player, random));
}

/** Adding this noise to ratings, and taking the highest, samples from their softmax. */
export function gumbel(random: Random): number {
  return -Math.log(-Math.log(random() || Number.MIN_VALUE));
}
