import { cardsTaken, every } from '../conditions/build.ts';
import type { Condition } from '../conditions/condition.ts';
import type { TaskRule } from '../judging/goal-rules.ts';
import type { Card } from '../pieces/cards.ts';
import { type TaskId, cardOfTask } from './task.ts';

/** Every trick needs each task's rule again, and looking it up is faster than building it. */
const RULES = new Map<TaskId, TaskRule>();

/** Planet Nine's only kind of task: its owner must win this card. */
export function cardTask(id: TaskId): TaskRule {
  let rule = RULES.get(id);
  if (!rule) RULES.set(id, (rule = newRule(cardOfTask({ id }))));
  return rule;
}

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
