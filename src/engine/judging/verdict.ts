import type { Loss } from '../attempt/outcome.ts';
import type { Condition } from '../conditions/condition.ts';
import type { PlaySoFar } from '../conditions/counts.ts';
import { progressOf } from '../conditions/progress.ts';
import type { AttemptEvent } from '../events/all-events.ts';
import type { CompletedTrick } from '../pieces/trick.ts';
import type { Failure, GoalContext } from './goal-rules.ts';

/** The play so far, with the trick that has just been completed. */
export interface JudgedPlay extends PlaySoFar {
  readonly context: GoalContext;
  readonly trick: CompletedTrick;
}

/** The effect of one trick on the tasks, or on the objectives. */
export interface Judgement {
  readonly events: readonly AttemptEvent[];
  readonly losses: readonly Loss[];
  readonly isAllDone: boolean;
}

/** Evaluates a condition after a trick. The condition must have been OPEN before that trick. */
export function verdictOn(condition: Condition, play: JudgedPlay): 'OPEN' | 'DONE' | Failure {
  if (isUntouched(condition, play)) return 'OPEN';

  const progress = progressOf(condition, play);
  if (progress !== 'FAILED') return progress;

  const { context, trick, tricks, trickCount } = play;
  const needsLeftOver =
    trick.number === trickCount &&
    progressOf(condition, { tricks, trickCount, awaitsLeftOver: true }) !== 'FAILED';
  return { context, trick, tricks, needsLeftOver };
}

/**
 * A fast path that avoids scanning all tricks: a card count changes only if one of its cards is
 * played.
 */
function isUntouched(condition: Condition, { trick, trickCount }: JudgedPlay): boolean {
  if (condition.kind !== 'COUNT' || trick.number === 1 || trick.number === trickCount) return false;

  const { count } = condition;
  if (count.of !== 'CARDS' || count.tricks) return false;
  return !trick.plays.some(({ card }) => count.cards.includes(card));
}

/**
 * False for a loss caused only by the unplayed extra card. Any other loss is reported in
 * preference. A task of Mission Deep Sea fails alike whatever the cause.
 */
export function isBrokenRule(loss: Loss): boolean {
  return (
    'taskKey' in loss || (loss.reason !== 'TASK_LEFT_OVER' && loss.reason !== 'CARD_LEFT_OVER')
  );
}
