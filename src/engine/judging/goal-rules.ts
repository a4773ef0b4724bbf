import type { Loss } from '../attempt/outcome.ts';
import type { Condition } from '../conditions/condition.ts';
import type { Holder, Objective, ObjectiveOf } from '../objectives/objective.ts';
import type { Card } from '../pieces/cards.ts';
import type { Seat } from '../pieces/seats.ts';
import type { CompletedTrick } from '../pieces/trick.ts';
import type { Task, TaskId } from '../tasks/task.ts';

// A goal is a task or an objective. Each has a rule, which supplies the condition to meet and
// explains the loss if that condition fails.

/** The public facts about an attempt that a rule needs to build its condition. */
export interface GoalContext {
  readonly seats: readonly Seat[];
  readonly trickCount: number;
  readonly deck: readonly Card[];
  readonly tasks: readonly Task[];
  seatOf(holder: Holder): Seat;
}

/** The state of play when a condition failed. `trick` is the trick that made it fail. */
export interface Failure {
  readonly context: GoalContext;
  readonly trick: CompletedTrick;
  /** All completed tricks, including `trick`. */
  readonly tricks: readonly CompletedTrick[];
  /**
   * True if the condition failed only because it needs the card that stays unplayed with three
   * seats.
   */
  readonly needsLeftOver: boolean;
}

export interface TaskRule {
  condition(owner: Seat, context: GoalContext): Condition;
  loss(owner: Seat, failure: Failure): Loss;
}

export interface ObjectiveRule<Shape extends Objective> {
  condition(objective: Shape, context: GoalContext): Condition;
  /** Explains why the objective failed. Not called if `needsLeftOver` is true. */
  loss(objective: Shape, failure: Failure): Loss;
  /** Set if the card left over is never to blame, so that `loss` is always called. */
  readonly ignoresLeftOver?: true;
}

/** The part of a ruleset that defines its tasks and objectives. */
export interface GoalRules {
  task(id: TaskId): TaskRule;
  readonly objectives: { readonly [Kind in Objective['kind']]: ObjectiveRule<ObjectiveOf<Kind>> };
}
