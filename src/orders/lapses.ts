// Why an order that a player has set will not be carried out. Nothing is stored for this: a lapsed
// order stays in its row, and the game shows what overtook it.

import { type Attempt, handOf } from '../engine/attempt/attempt.ts';
import { type Card, cardName, suitName } from '../engine/pieces/cards.ts';
import type { Seat } from '../engine/pieces/seats.ts';
import { type Trick, ledSuit } from '../engine/pieces/trick.ts';
import { inWordsOf } from '../engine/rulesets/words.ts';
import { runningAttempt } from '../engine/table.ts';
import type { Game } from '../games/state/game.ts';
import {
  communicationInForce,
  hasCardToCome,
  hasLapsedByCommunication,
  isFor,
  isStillToShow,
  nextTrickInForce,
  preselectionInForce,
} from './in-force.ts';
import { type Orders, type TrickOrder, fieldAheadOf } from './order-book.ts';
import { survivingOrders, survivesTakeBacks } from './take-backs.ts';

export type LapseReason =
  | 'TAKE_BACK'
  | 'COMMUNICATION'
  | 'MUST_FOLLOW_SUIT'
  | 'NO_CARD_FOR_SUIT'
  | 'NO_CARD_TO_LEAD'
  | 'OTHER_LEADER'
  | 'CARD_GONE'
  | 'HINT_CHANGED';

export interface Lapse {
  readonly order: 'PRESELECTION' | 'NEXT_TRICK' | 'COMMUNICATION';
  readonly reason: LapseReason;
  readonly summary: string;
}

type Cause = readonly [reason: LapseReason, clause: string];

const TAKEN_BACK: Cause = ['TAKE_BACK', 'a move was taken back'];

/** The orders that have lapsed, for as long as the player could set them again. */
export function lapsesOf(game: Game, seat: Seat, orders: Orders): Lapse[] {
  const attempt = runningAttempt(game.table);
  if (!attempt) return [];

  const lapse = (order: Lapse['order'], subject: string, cause: Cause | null): Lapse[] => {
    if (!cause) return [];
    const [reason, clause] = cause;
    const summary = inWordsOf(attempt.edition, `${subject} has lapsed, because ${clause}.`);
    return [{ order, reason, summary }];
  };

  return [
    ...lapse('PRESELECTION', 'Your card for this trick', ofThisTrick(game, attempt, seat, orders)),
    ...lapse(
      'NEXT_TRICK',
      'Your plan for the next trick',
      ofNextTrick(game, attempt, seat, orders),
    ),
    ...lapse('COMMUNICATION', 'Your communication', ofCommunication(game, attempt, seat, orders)),
  ];
}

function ofThisTrick(game: Game, attempt: Attempt, seat: Seat, orders: Orders): Cause | null {
  const { trick } = attempt;
  if (!trick || !hasCardToCome(attempt, seat)) return null;
  if (preselectionInForce(attempt, seat, survivingOrders(game, orders))) return null;

  const { preselection, [fieldAheadOf(trick.number)]: ahead } = orders;
  if (preselection && isFor(attempt, trick.number, preselection)) {
    return (
      overtaken(game, attempt, seat, preselection) ??
      unplayable(attempt, trick, seat, preselection, preselection.card)
    );
  }
  if (!ahead || !isFor(attempt, trick.number, ahead)) return null;

  const lead = trick.leader === seat ? ahead.lead : null;
  return overtaken(game, attempt, seat, ahead) ?? unplayable(attempt, trick, seat, ahead, lead);
}

function ofNextTrick(game: Game, attempt: Attempt, seat: Seat, orders: Orders): Cause | null {
  const next = (attempt.trick?.number ?? 0) + 1;
  const order = orders[fieldAheadOf(next)];
  if (!attempt.trick || !order || !isFor(attempt, next, order)) return null;
  if (nextTrickInForce(attempt, seat, survivingOrders(game, orders))) return null;

  return overtaken(game, attempt, seat, order) ?? ['CARD_GONE', 'you no longer hold its cards'];
}

function ofCommunication(game: Game, attempt: Attempt, seat: Seat, orders: Orders): Cause | null {
  const { communication } = orders;
  if (!communication || !isStillToShow(attempt, seat, communication)) return null;
  if (!survivesTakeBacks(game, communication)) return TAKEN_BACK;
  if (communicationInForce(attempt, seat, orders)) return null;

  const { card, hint } = communication;
  if (!handOf(attempt, seat).includes(card)) return gone(card);
  const place = `your ${hint.toLowerCase()} card of its colour`;
  return ['HINT_CHANGED', `${cardName(card)} is no longer ${place}`];
}

function overtaken(game: Game, attempt: Attempt, seat: Seat, order: TrickOrder): Cause | null {
  if (!survivesTakeBacks(game, order)) return TAKEN_BACK;
  if (!hasLapsedByCommunication(attempt, seat, order)) return null;
  return ['COMMUNICATION', 'a crewmate communicated after you set it'];
}

/** `outright` is the card that the order names for any suit, or for the player's own lead. */
function unplayable(
  attempt: Attempt,
  trick: Trick,
  seat: Seat,
  { bySuit }: TrickOrder,
  outright: Card | null,
): Cause {
  if (trick.leader === seat) {
    return outright ? gone(outright) : ['NO_CARD_TO_LEAD', 'you lead, and it names no lead'];
  }
  if (!outright && bySuit.length === 0) return ['OTHER_LEADER', 'you did not win the lead'];

  const suit = ledSuit(trick);
  if (!suit) return ['CARD_GONE', 'you no longer hold its cards'];

  const card = bySuit.find(({ led }) => led === suit)?.card ?? outright;
  const led = `a ${suitName(suit)} card was led`;
  if (!card) return ['NO_CARD_FOR_SUIT', `${led}, and it names no card for that`];
  if (!handOf(attempt, seat).includes(card)) return gone(card);
  return ['MUST_FOLLOW_SUIT', `${led}, so you may not play ${cardName(card)}`];
}

function gone(card: Card): Cause {
  return ['CARD_GONE', `you no longer hold ${cardName(card)}`];
}
