import type { Attempt } from '../attempt.ts';
import type { AttemptEvent } from '../events.ts';
import type { Seat } from '../seats.ts';

export interface PhaseRules {
  /** The seats that the attempt cannot go on without, JARVIS's among them. */
  waitingFor(attempt: Attempt): readonly Seat[];
  /** What a seat that is waited for has to do, as a sentence. */
  instruction(attempt: Attempt, seat: Seat): string;
  /** The same for everybody else. It ends the sentence "Waiting for seat 1 to ...". */
  activity(attempt: Attempt): string;
  /** What follows now without anybody's choice. Asked again until it gives nothing. */
  advance(attempt: Attempt): AttemptEvent[];
}
