import { type Attempt, handOf } from '../engine/attempt/attempt.ts';
import { communicationsOf, hintFor } from '../engine/attempt/communication.ts';
import { checkRightToCommunicate } from '../engine/moves/communicate.ts';
import { checkFollowsSuit } from '../engine/moves/play-card.ts';
import type { Card } from '../engine/pieces/cards.ts';
import { type Seat, without } from '../engine/pieces/seats.ts';
import { type Trick, ledSuit } from '../engine/pieces/trick.ts';
import {
  type NextTrickOrder,
  type Orders,
  type Preselection,
  type QueuedCommunication,
  type TrickOrder,
  fieldAheadOf,
} from './order-book.ts';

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
  orders: Orders,
): Preselection | null {
  const { trick } = attempt;
  if (!trick || !hasCardToCome(attempt, seat)) return null;

  const preselection = isFor(attempt, trick.number, orders.preselection)
    ? orders.preselection
    : preselectionSetAhead(attempt, trick, seat, orders);
  if (!preselection || hasLapsedByCommunication(attempt, seat, preselection)) return null;

  const isSuitToCome = trick.plays.length === 0 && trick.leader !== seat;
  if (isSuitToCome) return preselection;

  const card = preselectedCard(attempt, preselection);
  return card && !checkFollowsSuit(attempt, seat, card) ? preselection : null;
}

/** Returns the player's order for the trick after this one, or null if none is left of it. */
export function nextTrickInForce(
  attempt: Attempt,
  seat: Seat,
  orders: Orders,
): NextTrickOrder | null {
  const order = attempt.trick && orderSetAhead(attempt, attempt.trick.number + 1, seat, orders);
  if (!order || hasLapsedByCommunication(attempt, seat, order)) return null;
  return order.lead || order.bySuit.length > 0 ? order : null;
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
  if (!communication || !isStillToShow(attempt, seat, communication)) return null;

  const hand = handOf(attempt, seat);
  const { card, hint } = communication;
  return hand.includes(card) && hintFor(hand, card) === hint ? communication : null;
}

/** True if the order is for this attempt, and its player has not communicated since, and may. */
export function isStillToShow(attempt: Attempt, seat: Seat, order: QueuedCommunication): boolean {
  if (order.attempt !== attempt.number || checkRightToCommunicate(attempt, seat)) return false;
  return communicationsOf(attempt, seat).length <= (order.after ?? 0);
}

/** What applies of an order that was set a trick ago, now that the leader is known. */
function preselectionSetAhead(
  attempt: Attempt,
  trick: Trick,
  seat: Seat,
  orders: Orders,
): Preselection | null {
  const order = orderSetAhead(attempt, trick.number, seat, orders);
  if (!order) return null;

  const { lead, ...terms } = order;
  if (trick.leader === seat) return lead && { ...terms, card: lead, bySuit: [] };
  return terms.bySuit.length > 0 ? { ...terms, card: null } : null;
}

/** Leaves out the cards that the player has since played, or lost in a draw. */
function orderSetAhead(
  attempt: Attempt,
  trick: number,
  seat: Seat,
  orders: Orders,
): NextTrickOrder | null {
  const order = orders[fieldAheadOf(trick)];
  if (!order || !isFor(attempt, trick, order)) return null;

  const hand = handOf(attempt, seat);
  return {
    ...order,
    lead: order.lead && hand.includes(order.lead) ? order.lead : null,
    bySuit: order.bySuit.filter(({ card }) => hand.includes(card)),
  };
}

export function isFor(
  attempt: Attempt,
  trick: number,
  order: TrickOrder | null | undefined,
): boolean {
  return order?.attempt === attempt.number && order.trick === trick;
}

export function hasLapsedByCommunication(attempt: Attempt, seat: Seat, order: TrickOrder): boolean {
  const byOthers = (seats: readonly Seat[]): number => without(seats, seat).length;
  const isNews = byOthers(communicators(attempt)) > byOthers(order.heard);
  return isNews && !order.outlastsCommunication;
}
