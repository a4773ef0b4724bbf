import type { Attempt, Phase } from '../attempt/attempt.ts';
import type { DistressVote } from '../attempt/distress.ts';
import type { AttemptEvent } from '../events/all-events.ts';
import type { Answer } from '../missions/answers.ts';
import type { Card } from '../pieces/cards.ts';
import type { Seat } from '../pieces/seats.ts';
import type { Refusal } from './refusal.ts';

export type Move = Readonly<
  | { type: 'TAKE_TASK'; card: Card; taskKey?: undefined }
  | { type: 'TAKE_TASK'; taskKey: string; card?: undefined }
  | { type: 'WANT_TASK'; taskKey: string }
  | { type: 'GIVE_TASK'; taskKey: string; seat: Seat }
  | { type: 'PREDICT'; taskKey: string; prediction: number }
  | { type: 'MOVE_TOKEN'; card: Card; toCard: Card }
  | { type: 'ANSWER'; answer: Answer }
  | { type: 'CHOOSE_SEAT'; seat: Seat }
  | { type: 'OFFER_TASK'; card: Card; seat: Seat }
  | { type: 'VOTE_DISTRESS'; vote: DistressVote }
  | { type: 'PASS_CARD'; card: Card }
  | { type: 'COMMUNICATE'; card: Card }
  | { type: 'HOLD' }
  | { type: 'SKIP' }
  | { type: 'PLAY_CARD'; card: Card }
  | { type: 'CONCEDE' }
  | { type: 'WITHDRAW_CONCESSION' }
>;

export type MoveType = Move['type'];
export type MoveOf<Type extends MoveType> = Extract<Move, { type: Type }>;

/**
 * Everything about one type of move. The legal moves are the candidates that `judge` accepts, so
 * the list and the check cannot disagree.
 */
export interface MoveRule<Shape extends Move> {
  readonly phases: readonly Phase[] | 'ANY';
  /** Every move of this type that might be legal. Called only during `phases`. */
  candidates(attempt: Attempt, seat: Seat): Shape[];
  judge(attempt: Attempt, seat: Seat, move: Shape): AttemptEvent[] | Refusal;
  /** Text for a button. */
  label(attempt: Attempt, seat: Seat, move: Shape): string;
}

/** Optional moves. After one of these, the table still waits for the seat's real move. */
export const ASIDES: readonly Move['type'][] = [
  'COMMUNICATE',
  'HOLD',
  'CONCEDE',
  'WITHDRAW_CONCESSION',
];

/** True if `other` has each field of `one`. It may have more, such as a label. */
export function isSameMove(one: Move, other: Move): boolean {
  return Object.entries(one).every(([field, value]) => other[field as keyof Move] === value);
}
