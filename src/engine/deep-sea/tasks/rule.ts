import type { Condition } from '../../conditions/condition.ts';
import type { GoalContext, TaskRule } from '../../judging/goal-rules.ts';
import type { Seat } from '../../pieces/seats.ts';
import type { TaskId } from '../../tasks/task.ts';
import type { Holding } from '../kinds/kind.ts';
import { kindOf } from '../kinds/kinds.ts';
import { type TaskKey, taskCard } from './deck.ts';
import { keyOf } from './facts.ts';

/**
 * Building a condition takes longer than judging it, and every trick needs it again. There are
 * about 6,200 different ones.
 */
const CONDITIONS = new Map<string, Condition>();

export function taskRule(id: TaskId): TaskRule {
  const key = keyOf({ id });
  const card = taskCard(key);

  return {
    condition: (owner, context) => conditionOf(key, holdingOf(key, owner, context)),

    loss: (owner, failure) => ({
      ...kindOf(card).cause(card, holdingOf(key, owner, failure.context), failure),
      taskKey: key,
      owner,
    }),
  };
}

function conditionOf(key: TaskKey, holding: Holding): Condition {
  const { owner, commander, seats, prediction } = holding;
  const name = `${key} ${owner} ${commander} ${seats.length} ${prediction}`;
  const known = CONDITIONS.get(name);
  if (known) return known;

  const card = taskCard(key);
  const condition = kindOf(card).condition(card, holding);
  CONDITIONS.set(name, condition);
  return condition;
}

function holdingOf(key: TaskKey, owner: Seat, context: GoalContext): Holding {
  const { seats, trickCount, tasks } = context;
  const prediction = tasks.find(({ id }) => id === key)?.prediction ?? null;
  return { owner, commander: context.seatOf('COMMANDER'), seats, trickCount, prediction };
}
