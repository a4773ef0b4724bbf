import { type Card, DECK, isRocket } from './cards.ts';
import type { Setup } from './rules.ts';

/** Whoever is dealt this card commands the attempt. */
export const COMMANDER_CARD: Card = 'ROCKET_4';

export const TASK_DECK: readonly Card[] = DECK.filter((card) => !isRocket(card));

export function trickCount({ players }: Setup): number {
  return Math.floor(DECK.length / players);
}
