import { cardsTaken, every } from '../conditions/build.ts';
import type { TaskRule } from '../judging/goal-rules.ts';
import { type TaskId, cardOfTask } from './task.ts';

/** Planet Nine's only kind of task: its owner must win this card. */
export function cardTask(id: TaskId): TaskRule {
  const card = cardOfTask({ id });

  return {
    condition: (owner) => every(cardsTaken([card], { seats: [owner] })),

    loss: (owner, { trick, needsLeftOver }) =>
      needsLeftOver
        ? { reason: 'TASK_LEFT_OVER', seat: owner, card }
        : { reason: 'TASK_WON_BY_OTHER', seat: trick.winner, card, owner },
  };
}
