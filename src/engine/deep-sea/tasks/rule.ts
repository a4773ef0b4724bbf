import type { Condition } from '../../conditions/condition.ts';
import type { GoalContext, TaskRule } from '../../judging/goal-rules.ts';
import type { Seat } from '../../pieces/seats.ts';
import { builtOnce } from '../../tasks/built-once.ts';
import type { TaskId } from '../../tasks/task.ts';
import type { Holding } from '../kinds/kind.ts';
import { kindOf } from '../kinds/kinds.ts';
import { type TaskKey, taskCard } from './deck.ts';
import { keyOf } from './facts.ts';

export const taskRule: (id: TaskId) => TaskRule = builtOnce((id) => newRule(keyOf({ id })));

/**
 * A rule keeps the conditions that it has built, since building one takes longer than judging it,
 * and every trick needs it again. There are about 6,200 in all.
 */
function newRule(key: TaskKey): TaskRule {
  const card = taskCard(key);
  const kind = kindOf(card);
  const conditions = new Map<number, Condition>();

  return {
    condition(owner, context) {
      const holding = holdingOf(key, owner, context);
      const known = conditions.get(codeOf(holding));
      if (known) return known;

      const condition = kind.condition(card, holding);
      conditions.set(codeOf(holding), condition);
      return condition;
    },

    loss: (owner, failure) => ({
      ...kind.cause(card, holdingOf(key, owner, failure.context), failure),
      taskKey: key,
      owner,
    }),
  };
}

/** A different number for each holding. A text would be slower to look up. */
function codeOf({ owner, commander, seats, prediction }: Holding): number {
  return 1000 * (prediction ?? -1) + 100 * seats.length + 10 * commander + owner;
}

function holdingOf(key: TaskKey, owner: Seat, context: GoalContext): Holding {
  const { seats, trickCount, tasks } = context;
  const prediction = tasks.find(({ id }) => id === key)?.prediction ?? null;
  return { owner, commander: context.seatOf('COMMANDER'), seats, trickCount, prediction };
}
