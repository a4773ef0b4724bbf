import type { Card } from './cards.ts';
import type { Communication } from './communication.ts';
import type { DistressVote } from './distress.ts';
import type { Mission } from './missions/mission.ts';
import type { Outcome } from './outcome.ts';
import type { Setup } from './rules.ts';
import { type Direction, type Seat, allSeats, ofSeat } from './seats.ts';
import type { Task } from './tasks.ts';
import type { CompletedTrick, Trick } from './trick.ts';

export type Phase = 'DRAFT' | 'DISTRESS_VOTE' | 'DISTRESS_PASS' | 'TRICKS' | 'ENDED';

/** One deal of one mission, hidden cards included. Players get `view` of it, never this. */
export interface Attempt {
  readonly setup: Setup;
  readonly number: number;
  readonly mission: Mission;
  readonly practice: boolean;
  readonly chosenDeal: boolean;
  /** DEALING lasts only between the first events of the command that starts the attempt. */
  readonly phase: Phase | 'DEALING';
  readonly commander: Seat;
  readonly hands: readonly (readonly Card[])[];
  readonly tasks: readonly Task[];
  /** How many turns of the draft are over. */
  readonly draftTurns: number;
  readonly votes: readonly (DistressVote | null)[];
  readonly passDirection: Direction | null;
  /** The card that each seat chose to give under the distress signal. */
  readonly passes: readonly (Card | null)[];
  readonly communications: readonly (Communication | null)[];
  /** Seats whose hold is in force. */
  readonly holding: readonly Seat[];
  /** Seats that have placed a hold since the last lead, in force or not. */
  readonly heldSinceLead: readonly Seat[];
  readonly conceded: readonly Seat[];
  /** The trick being played, or as it lay when the attempt ended. Null before the TRICKS phase. */
  readonly trick: Trick | null;
  readonly tricks: readonly CompletedTrick[];
  readonly outcome: Outcome | null;
}

export function seatsOf(attempt: Attempt): Seat[] {
  return allSeats(attempt.hands.length);
}

export function handOf(attempt: Attempt, seat: Seat): readonly Card[] {
  return ofSeat(attempt.hands, seat);
}

export function tricksWonBy(attempt: Attempt, seat: Seat): number {
  return attempt.tricks.filter((trick) => trick.winner === seat).length;
}

/** For code that runs only in the TRICKS phase. */
export function openTrick(attempt: Attempt): Trick {
  if (!attempt.trick) throw new Error(`No trick is played in the ${attempt.phase} phase.`);
  return attempt.trick;
}
