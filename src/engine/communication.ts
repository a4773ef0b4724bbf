import type { Attempt } from './attempt.ts';
import { type Card, suitOf, valueOf } from './cards.ts';

export type Hint = 'HIGHEST' | 'LOWEST' | 'ONLY';

export interface Communication {
  readonly card: Card;
  readonly hint: Hint;
}

/** What showing this card would say about the hand; null for a card in the middle of its colour. */
export function hintFor(hand: readonly Card[], card: Card): Hint | null {
  const values = hand.filter((held) => suitOf(held) === suitOf(card)).map(valueOf);

  if (values.length === 1) return 'ONLY';
  if (valueOf(card) === Math.max(...values)) return 'HIGHEST';
  if (valueOf(card) === Math.min(...values)) return 'LOWEST';
  return null;
}

export function isDisrupted({ mission, tricks }: Attempt): boolean {
  return mission.disruption !== null && tricks.length < mission.disruption - 1;
}

/** The holders whom the lead waits for right now: none outside a window for communication. */
export function awaitedHolders(attempt: Attempt): readonly number[] {
  const isWindow = attempt.trick?.plays.length === 0 && !isDisrupted(attempt);
  return isWindow ? attempt.holding : [];
}
