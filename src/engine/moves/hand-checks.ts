import { type Attempt, handOf } from '../attempt.ts';
import { type Card, cardName, isRocket } from '../cards.ts';
import { type Refusal, refusal } from '../refusal.ts';
import type { Seat } from '../seats.ts';

export function checkInHand(attempt: Attempt, seat: Seat, card: Card): Refusal | null {
  if (handOf(attempt, seat).includes(card)) return null;
  return refusal('CARD_NOT_IN_HAND', `You do not hold ${cardName(card)}.`);
}

export function checkNoRocket(card: Card, use: 'passed' | 'communicated'): Refusal | null {
  return isRocket(card) ? refusal('ROCKET_NOT_ALLOWED', `A rocket cannot be ${use}.`) : null;
}
