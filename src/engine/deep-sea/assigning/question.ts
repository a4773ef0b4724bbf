import { type Attempt, playerFor, seatsFromCommander } from '../../attempt/attempt.ts';
import { ANSWERS, YES_OR_NO } from '../../missions/answers.ts';
import { checkAmong } from '../../moves/answer.ts';
import { labelFor } from '../../moves/checks.ts';
import type { MoveOf, MoveRule } from '../../moves/move.ts';
import { refusal } from '../../moves/refusal.ts';
import type { PhaseRules } from '../../phases/phase-rules.ts';
import { isJarvis } from '../../pieces/jarvis.ts';
import type { Seat } from '../../pieces/seats.ts';

export const question: PhaseRules = {
  waitingFor: (attempt) =>
    askedSeats(attempt)
      .filter((seat) => !attempt.answers[seat])
      .sort((a, b) => a - b),
  subject: () => ({ kind: 'ANSWER' }),
  instruction: (attempt) => `Would you ${offerOf(attempt)}?`,
  activity: (attempt) => `say whether they would ${offerOf(attempt)}`,
  advance: (attempt, rules) =>
    question.waitingFor(attempt).length > 0 ? [] : rules.startNextPhase(attempt),
};

export const answer: MoveRule<MoveOf<'ANSWER'>> = {
  phases: ['QUESTION'],
  candidates: () => YES_OR_NO.map((each) => ({ type: 'ANSWER', answer: each })),

  label: (attempt, player, move) =>
    labelFor(
      attempt,
      seatAnsweredBy(attempt, player) ?? player,
      `Answer "${ANSWERS[move.answer]}"`,
    ),

  judge(attempt, player, move) {
    const seat = seatAnsweredBy(attempt, player);
    if (seat === undefined) {
      return refusal('NOT_YOUR_TURN', 'The captain asks the question, and does not answer it.');
    }
    if (attempt.answers[seat]) return refusal('ALREADY_ANSWERED', 'You have already answered.');
    return checkAmong(YES_OR_NO, move.answer) ?? [{ type: 'Answered', seat, answer: move.answer }];
  },
};

/** The other seats, going left from the captain. */
export function otherSeats(attempt: Attempt): Seat[] {
  return seatsFromCommander(attempt).slice(1);
}

/** Tonoja is asked only where the answers alone decide who gets the tasks. */
function askedSeats(attempt: Attempt): Seat[] {
  const { assignment } = attempt.mission;
  const asksTonoja = assignment === 'ONE_VOLUNTEER' || assignment === 'TWO_VOLUNTEERS';
  return otherSeats(attempt).filter((seat) => asksTonoja || !isJarvis(attempt.setup, seat));
}

function seatAnsweredBy(attempt: Attempt, player: Seat): Seat | undefined {
  return askedSeats(attempt).find((seat) => playerFor(attempt, seat) === player);
}

function offerOf({ mission }: Attempt): string {
  return mission.assignment === 'TWO_VOLUNTEERS'
    ? 'share the tasks with one other seat'
    : 'take all the tasks';
}
