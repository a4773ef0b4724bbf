import { type Attempt, seatsOf } from '../attempt/attempt.ts';
import { cardName } from '../pieces/cards.ts';
import type { Seat } from '../pieces/seats.ts';
import { cardOfTask, taskName } from '../tasks/task.ts';
import type { MoveOf, MoveRule } from './move.ts';
import { type Refusal, refusal } from './refusal.ts';

export const offerTask: MoveRule<MoveOf<'OFFER_TASK'>> = {
  phases: ['HANDOVER'],

  candidates: (attempt) =>
    attempt.tasks
      .map(cardOfTask)
      .flatMap((card) => seatsOf(attempt).map((seat) => ({ type: 'OFFER_TASK', card, seat }))),

  label: ({ tasks }, _player, { card, seat }) =>
    `Offer the task ${taskName(tasks, card)} to seat ${seat}`,

  judge(attempt, seat, { card, seat: toSeat }) {
    const refused = checkNoOfferOpen(attempt) ?? checkHasNotKept(attempt, seat);
    if (refused) return refused;

    if (!attempt.tasks.some((task) => task.id === card && task.owner === seat)) {
      return refusal('TASK_NOT_AVAILABLE', `You have no task ${cardName(card)} to offer.`);
    }
    if (toSeat === seat || !seatsOf(attempt).includes(toSeat)) {
      return refusal('SEAT_NOT_ALLOWED', `A task goes to another seat, not to seat ${toSeat}.`);
    }
    return [{ type: 'TaskOffered', seat, toSeat, card }];
  },
};

export function checkNoOfferOpen({ offer }: Attempt): Refusal | null {
  return offer && refusal('OFFER_OPEN', `Seat ${offer.toSeat} has yet to answer an offer.`);
}

function checkHasNotKept({ keptTasks }: Attempt, seat: Seat): Refusal | null {
  if (!keptTasks.includes(seat)) return null;
  return refusal('ALREADY_OFFERED', 'You have already skipped the handover, or been declined.');
}
