import { seatToDraft } from '../phases/draft.ts';
import { cardName } from '../pieces/cards.ts';
import { notInEdition } from '../rulesets/words.ts';
import { cardOfTask, taskName, unassigned } from '../tasks/task.ts';
import { checkTurn, labelFor } from './checks.ts';
import type { MoveOf, MoveRule } from './move.ts';
import { refusal } from './refusal.ts';

export const takeTask: MoveRule<MoveOf<'TAKE_TASK'>> = {
  phases: ['DRAFT'],
  candidates: (attempt) =>
    attempt.tasks.map((task) => ({ type: 'TAKE_TASK', card: cardOfTask(task) })),

  label: (attempt, _player, { card }) =>
    labelFor(
      attempt,
      seatToDraft(attempt),
      `Take the task ${card && taskName(attempt.tasks, card)}`,
    ),

  judge(attempt, player, { card }) {
    if (!card)
      return refusal('OTHER_EDITION', notInEdition('PLANET_NINE', 'move.taskKey', 'move.card'));

    const seat = seatToDraft(attempt);
    const refused = checkTurn(attempt, player, seat, 'take a task');
    if (refused) return refused;

    if (!unassigned(attempt.tasks).some((task) => task.id === card)) {
      return refusal('TASK_NOT_AVAILABLE', `There is no task ${cardName(card)} to take.`);
    }
    return [{ type: 'TaskTaken', seat, card, automatic: false }];
  },
};
