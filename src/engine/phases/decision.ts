import type { TaskKey } from '../deep-sea/tasks/deck.ts';
import type { Role } from '../missions/roles.ts';
import type { Card, Suit } from '../pieces/cards.ts';
import type { Seat } from '../pieces/seats.ts';

export type DecisionKind =
  | 'SWAP_TOKENS'
  | 'MOVE_TOKEN'
  | 'ANSWER'
  | 'CHOOSE_SEAT'
  | 'TAKE_TASK'
  | 'OFFER_TASK'
  | 'ANSWER_OFFER'
  | 'WANT_TASKS'
  | 'GIVE_TASK'
  | 'PREDICT'
  | 'VOTE_DISTRESS'
  | 'PASS_CARD'
  | 'COMMUNICATE_OR_SKIP'
  | 'LEAD'
  | 'FOLLOW';

/** What an attempt waits for: the facts that its prompt puts into words. All of them are public. */
export interface Decision {
  readonly kind: DecisionKind;
  /** The seats that must act. It may include JARVIS. */
  readonly seats: readonly Seat[];
  readonly role: Role | null;
  /** A task's card. */
  readonly card: Card | null;
  readonly taskKey: TaskKey | null;
  readonly trick: number | null;
  readonly ledSuit: Suit | null;
}

/** The part of a decision that a phase supplies. */
export type Subject = Pick<Decision, 'kind'> & Partial<Omit<Decision, 'seats'>>;
