import type { AttemptView } from '../../../engine/views/attempt-view.ts';

/**
 * A crew that searches loses less often than a playout, which only follows the network. Over a whole
 * attempt, it loses about as often as this many playouts in a row.
 */
const SEARCH_GAIN = 1.9;

/** The chance that a crew of bots wins from here, given the share of playouts that won. */
export function chanceFrom(share: number, { tricks, trickCount }: AttemptView): number {
  const left = 1 - tricks.length / trickCount;
  return 1 - (1 - share) ** (1 + (SEARCH_GAIN - 1) * left);
}
