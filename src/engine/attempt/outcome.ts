import type { TaskLoss } from '../deep-sea/tasks/cause.ts';
import { describeTaskLoss } from '../deep-sea/tasks/describe.ts';
import { type Card, cardName, valueOf } from '../pieces/cards.ts';
import type { Seat } from '../pieces/seats.ts';
import { inWordsOf } from '../rulesets/words.ts';
import { type OrderToken, demandOf } from '../tasks/tokens.ts';
import { capitalized } from '../wording.ts';

/** Why an attempt was lost in play. Stored in the log, so a shape here never changes. */
export type Loss = TaskLoss | PlainLoss;

/** A loss that names no task of Mission Deep Sea. */
type PlainLoss =
  | { reason: 'TASK_WON_BY_OTHER'; seat: Seat; card: Card; owner: Seat }
  | { reason: 'TASK_OUT_OF_ORDER'; seat: Seat; card: Card; token: OrderToken }
  | { reason: 'TASK_LEFT_OVER'; seat: Seat; card: Card }
  | { reason: 'LAST_TASK_TOO_EARLY'; seat: Seat; card: Card }
  | { reason: 'CARD_WON_BY_OTHER'; seat: Seat; card: Card; owner: Seat }
  | { reason: 'CARD_LEFT_OVER'; seat: Seat; card: Card }
  | { reason: 'FORBIDDEN_CARD_WON'; seat: Seat; card: Card }
  | { reason: 'TOO_FEW_WINNERS_LEFT'; seat: Seat; card: Card }
  | { reason: 'ROCKET_BEATEN'; seat: Seat; card: Card }
  | { reason: 'ROCKET_OUT_OF_ORDER'; seat: Seat; card: Card }
  | { reason: 'TRICKS_UNBALANCED'; seat: Seat; card: Card }
  | { reason: 'TRICK_MISSED' | 'EXTRA_TRICK_WON'; seat: Seat; card: Card }
  | { reason: 'TOO_FEW_TRICKS'; seat: Seat }
  | { reason: 'CARDS_UNBALANCED'; seat: Seat; card: Card }
  | { reason: 'FORBIDDEN_LEAD'; seat: Seat; card: Card }
  | { reason: 'FIRST_WINNER_CAUGHT'; seat: Seat; card: Card }
  | { reason: 'CARD_NOT_LAST'; seat: Seat; card: Card };

/** Why an attempt ended before it was won or lost in play. */
export type Abandonment = 'CONCEDED' | 'GAME_CLOSED' | 'TIME_UP';

export type Outcome = Readonly<
  | { won: true; reason: 'MISSION_COMPLETE'; trick: number }
  | { won: false; reason: Abandonment; trick: number | null }
  | ({ won: false; trick: number } & Loss)
>;

export type OutcomeReason = Outcome['reason'];

export function describeOutcome(outcome: Outcome): string {
  if ('taskKey' in outcome) return describeTaskLoss(outcome, outcome.trick);

  switch (outcome.reason) {
    case 'MISSION_COMPLETE':
      return `The crew completed the mission in trick ${outcome.trick}.`;
    case 'CONCEDED':
      return 'The crew gave up the attempt.';
    case 'GAME_CLOSED':
      return 'The game was closed during the attempt.';
    case 'TIME_UP':
      return `The time ran out in trick ${outcome.trick}.`;
    case 'TOO_FEW_TRICKS':
      return `Seat ${outcome.seat} won too few tricks.`;
    default:
      return capitalized(describeLoss(outcome, outcome.trick));
  }
}

function describeLoss(loss: Extract<PlainLoss, { card: Card }>, trick: number): string {
  const seat = `seat ${loss.seat}`;
  const card = cardName(loss.card);

  switch (loss.reason) {
    case 'TASK_WON_BY_OTHER':
      return `${seat} won ${card}, the task of seat ${loss.owner}.`;
    case 'TASK_OUT_OF_ORDER':
      return `${card} had to be ${demandOf(loss.token)}.`;
    case 'TASK_LEFT_OVER':
      return `${card}, the task of ${seat}, was never played.`;
    case 'LAST_TASK_TOO_EARLY':
      return `${card}, the task of ${seat}, fell before the final trick.`;
    case 'CARD_WON_BY_OTHER':
      return `${seat} won ${card}, which seat ${loss.owner} had to win.`;
    case 'CARD_LEFT_OVER':
      return `${card}, which the mission needed, was left over in the hand of ${seat}.`;
    case 'FORBIDDEN_CARD_WON':
      return `${seat} won a trick with ${card}, which the mission forbids.`;
    case 'TOO_FEW_WINNERS_LEFT':
      return `${seat} played ${card} without winning, and too few colour ${valueOf(loss.card)}s remain.`;
    case 'ROCKET_BEATEN':
      return `${seat} played ${card}, and a higher rocket beat it.`;
    case 'ROCKET_OUT_OF_ORDER':
      return `${seat} played ${card} before a lower rocket.`;
    case 'TRICKS_UNBALANCED':
      return `${seat} got two tricks ahead of another seat.`;
    case 'TRICK_MISSED':
      return `${seat} had to win trick ${trick}, which went to ${card}.`;
    case 'EXTRA_TRICK_WON':
      return `${seat} won trick ${trick} with ${card}, and was not allowed to.`;
    case 'CARDS_UNBALANCED':
      return `${seat} won ${card} in trick ${trick}, and so had two of that value more than another seat.`;
    case 'FORBIDDEN_LEAD':
      return inWordsOf(
        'DEEP_SEA',
        `${seat} led trick ${trick} with ${card}, which the mission forbids.`,
      );
    case 'FIRST_WINNER_CAUGHT':
      return `${seat} won trick ${trick}, and so drew level with the winner of the first trick.`;
    case 'CARD_NOT_LAST':
      return `${seat} played ${card} in trick ${trick}, before the very last card.`;
  }
}
