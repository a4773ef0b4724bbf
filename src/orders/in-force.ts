import { type Attempt, handOf } from '../engine/attempt/attempt.ts';
import { communicationsOf, hintFor } from '../engine/attempt/communication.ts';
import { checkRightToCommunicate } from '../engine/moves/communicate.ts';
import { checkFollowsSuit } from '../engine/moves/play-card.ts';
import type { Card } from '../engine/pieces/cards.ts';
import { type Seat, without } from '../engine/pieces/seats.ts';
import { ledSuit } from '../engine/pieces/trick.ts';
import type { Orders, Preselection, QueuedCommunication } from './order-book.ts';

export function hasCardToCome({ phase, trick }: Attempt, seat: Seat): boolean {
  return phase === 'TRICKS' && trick !== null && !trick.plays.some((play) => play.seat === seat);
}

/** The seat of each communication so far. A seat can come twice where the crew shares them. */
export function communicators({ communications }: Attempt): Seat[] {
  return communications.map(({ seat }) => seat);
}

/** Returns the player's order, or null if there is none or it has been carried out or has lapsed. */
export function preselectionInForce(
  attempt: Attempt,
  seat: Seat,
  { preselection }: Orders,
): Preselection | null {
  const { trick } = attempt;
  if (preselection?.attempt !== attempt.number || preselection.trick !== trick?.number) return null;
  if (!hasCardToCome(attempt, seat)) return null;

  const byOthers = (seats: readonly Seat[]): number => without(seats, seat).length;
  const isNews = byOthers(communicators(attempt)) > byOthers(preselection.heard);
  if (isNews && !preselection.outlastsCommunication) return null;

  const isSuitToCome = trick.plays.length === 0 && trick.leader !== seat;
  if (isSuitToCome) return preselection;

  const card = preselectedCard(attempt, preselection);
  return card && !checkFollowsSuit(attempt, seat, card) ? preselection : null;
}

export function preselectedCard({ trick }: Attempt, { card, bySuit }: Preselection): Card | null {
  const suit = trick && ledSuit(trick);
  return bySuit.find(({ led }) => led === suit)?.card ?? card;
}

/** Returns the player's order, or null if there is none or it has been carried out or has lapsed. */
export function communicationInForce(
  attempt: Attempt,
  seat: Seat,
  { communication }: Orders,
): QueuedCommunication | null {
  if (communication?.attempt !== attempt.number) return null;
  if (checkRightToCommunicate(attempt, seat)) return null;

  const hand = handOf(attempt, seat);
  const { card, hint, after = 0 } = communication;
  if (communicationsOf(attempt, seat).length > after) return null;
  return hand.includes(card) && hintFor(hand, card) === hint ? communication : null;
}
