import { cardName } from '../cards.ts';
import { seatToDraft } from '../phases/draft.ts';
import { refusal } from '../refusal.ts';
import { unassigned } from '../tasks.ts';
import type { MoveOf, MoveRule } from './move.ts';

export const takeTask: MoveRule<MoveOf<'TAKE_TASK'>> = {
  phases: ['DRAFT'],
  candidates: (attempt) => attempt.tasks.map(({ card }) => ({ type: 'TAKE_TASK', card })),
  label: (_attempt, _seat, { card }) => `Take the task ${cardName(card)}`,

  judge(attempt, seat, { card }) {
    const turn = seatToDraft(attempt);
    if (seat !== turn) return refusal('NOT_YOUR_TURN', `It is seat ${turn}'s turn to take a task.`);

    if (!unassigned(attempt.tasks).some((task) => task.card === card)) {
      return refusal('TASK_NOT_AVAILABLE', `There is no task ${cardName(card)} to take.`);
    }
    return [{ type: 'TaskTaken', seat, card, automatic: false }];
  },
};
