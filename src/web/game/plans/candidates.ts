import type { Attempt, Card, Game, Suit } from '../../../client/index.ts';
import { partsOf } from '../../parts/card.tsx';

export function hasCardToCome({ mySeat }: Game, { currentTrick }: Attempt): boolean {
  return (
    mySeat !== null &&
    currentTrick !== null &&
    !currentTrick.plays.some(({ seat }) => seat === mySeat)
  );
}

/** False for a commander whose turn is only to play for JARVIS. */
export function mayPlayOwnCard({ legalMoves }: Game, { hand }: Attempt): boolean {
  return legalMoves.some(({ type, card }) => type === 'PLAY_CARD' && card && hand?.includes(card));
}

/**
 * The cards that a plan could name for a suit. `spent` is how many cards of the hand will have been
 * played by then. The service has the last word.
 */
export function candidatesFor(
  { rules, attempt }: Game,
  led: Suit | null,
  spent = 0,
): readonly Card[] {
  const hand = attempt?.hand ?? [];
  const isOf = (suit: Suit | null, card: Card): boolean => partsOf(card).suit === suit;

  if (hand.filter((card) => isOf(led, card)).length <= spent) return hand;
  return hand.filter((card) => isOf(led, card) || (rules.rocketsAnyTime && isOf('ROCKET', card)));
}

export function suitLed({ currentTrick }: Attempt): Suit | null {
  const lead = currentTrick?.plays[0];
  return lead ? partsOf(lead.card).suit : null;
}
