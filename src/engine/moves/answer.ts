import type { Attempt } from '../attempt/attempt.ts';
import type { AttemptEvent } from '../events/all-events.ts';
import { ANSWERS, type Answer, YES_OR_NO } from '../missions/answers.ts';
import { openChoice } from '../phases/pending-choice.ts';
import type { Seat } from '../pieces/seats.ts';
import { listed } from '../wording.ts';
import { checkTurn } from './checks.ts';
import type { MoveOf, MoveRule } from './move.ts';
import { type Refusal, refusal } from './refusal.ts';

export const answer: MoveRule<MoveOf<'ANSWER'>> = {
  phases: ['QUESTION', 'HANDOVER'],
  candidates: () => Object.keys(ANSWERS).map((key) => ({ type: 'ANSWER', answer: key as Answer })),
  label: (_attempt, _seat, move) => `Answer "${ANSWERS[move.answer]}"`,

  judge: (attempt, seat, move) =>
    attempt.phase === 'QUESTION'
      ? answerQuestion(attempt, seat, move.answer)
      : answerOffer(attempt, seat, move.answer),
};

function answerQuestion(attempt: Attempt, seat: Seat, given: Answer): AttemptEvent[] | Refusal {
  if (seat === attempt.commander) {
    return refusal('NOT_YOUR_TURN', 'The commander asks the question, and does not answer it.');
  }
  if (attempt.answers[seat]) return refusal('ALREADY_ANSWERED', 'You have already answered.');

  const refused = checkAmong(openChoice(attempt).answers, given);
  return refused ?? [{ type: 'Answered', seat, answer: given }];
}

function answerOffer(attempt: Attempt, seat: Seat, given: Answer): AttemptEvent[] | Refusal {
  const { offer } = attempt;
  if (!offer) return refusal('NO_OFFER_OPEN', 'No task is on offer.');

  const refused =
    checkTurn(attempt, seat, offer.toSeat, 'answer the offer') ?? checkAmong(YES_OR_NO, given);
  return refused ?? [{ type: given === 'YES' ? 'OfferAccepted' : 'OfferDeclined', ...offer }];
}

export function checkAmong(allowed: readonly Answer[], given: Answer): Refusal | null {
  if (allowed.includes(given)) return null;
  return refusal('ANSWER_NOT_ALLOWED', `The answers are ${listed(allowed)}, not ${given}.`);
}
