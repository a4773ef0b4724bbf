import { cardsTaken, every } from '../conditions/build.ts';
import type { Condition } from '../conditions/condition.ts';
import type { TaskRule } from '../judging/goal-rules.ts';
import type { Card } from '../pieces/cards.ts';
import { builtOnce } from './built-once.ts';
import { type TaskId, cardOfTask } from './task.ts';

/** Planet Nine's only kind of task: its owner must win this card. */
export const cardTask: (id: TaskId) => TaskRule = builtOnce((id) => newRule(cardOfTask({ id })));

function newRule(card: Card): TaskRule {
  const bySeat: Condition[] = [];

  return {
    condition: (owner) => (bySeat[owner] ??= every(cardsTaken([card], { seats: [owner] }))),

    loss: (owner, { trick, needsLeftOver }) =>
      needsLeftOver
        ? { reason: 'TASK_LEFT_OVER', seat: owner, card }
        : { reason: 'TASK_WON_BY_OTHER', seat: trick.winner, card, owner },
  };
}
