import { describeOutcome } from '../attempt/describe-outcome.ts';
import type { Outcome, OutcomeReason } from '../attempt/outcome.ts';
import type { TaskKey } from '../deep-sea/tasks/deck.ts';
import type { Card } from '../pieces/cards.ts';
import type { Seat } from '../pieces/seats.ts';
import type { OrderToken } from '../tasks/tokens.ts';

export interface OutcomeView {
  readonly won: boolean;
  readonly summary: string;
  readonly reason: OutcomeReason;
  readonly trick: number | null;
  readonly seat: Seat | null;
  readonly card: Card | null;
  readonly owner: Seat | null;
  readonly token: OrderToken | null;
  readonly taskKey: TaskKey | null;
}

export function viewOutcome(outcome: Outcome): OutcomeView {
  return {
    won: outcome.won,
    summary: describeOutcome(outcome),
    reason: outcome.reason,
    trick: outcome.trick,
    seat: 'seat' in outcome ? outcome.seat : null,
    card: 'card' in outcome ? outcome.card : null,
    owner: 'owner' in outcome ? outcome.owner : null,
    token: 'token' in outcome ? outcome.token : null,
    taskKey: 'taskKey' in outcome ? outcome.taskKey : null,
  };
}
