import { type Card, cardName } from './cards.ts';
import type { Seat } from './seats.ts';
import { type OrderToken, demandOf } from './tokens.ts';
import { capitalized } from './wording.ts';

/** Why an attempt was lost in play. Stored in the log, so a shape here never changes. */
export type Loss =
  | { reason: 'TASK_WON_BY_OTHER'; seat: Seat; card: Card; owner: Seat }
  | { reason: 'TASK_OUT_OF_ORDER'; seat: Seat; card: Card; token: OrderToken }
  | { reason: 'TASK_LEFT_OVER'; seat: Seat; card: Card };

export type Outcome = Readonly<
  | { won: true; reason: 'MISSION_COMPLETE'; trick: number }
  | { won: false; reason: 'CONCEDED'; trick: number | null }
  | ({ won: false; trick: number } & Loss)
>;

export type OutcomeReason = Outcome['reason'];

export function describeOutcome(outcome: Outcome): string {
  switch (outcome.reason) {
    case 'MISSION_COMPLETE':
      return `The crew completed the mission in trick ${outcome.trick}.`;
    case 'CONCEDED':
      return 'The crew gave up the attempt.';
    case 'TASK_WON_BY_OTHER':
      return `Seat ${outcome.seat} won ${cardName(outcome.card)}, the task of seat ${outcome.owner}.`;
    case 'TASK_OUT_OF_ORDER':
      return `${capitalized(cardName(outcome.card))} had to be ${demandOf(outcome.token)}.`;
    case 'TASK_LEFT_OVER':
      return `${capitalized(cardName(outcome.card))}, the task of seat ${outcome.seat}, was never played.`;
  }
}
