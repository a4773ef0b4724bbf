import type { Condition } from '../../conditions/condition.ts';
import type { Failure } from '../../judging/goal-rules.ts';
import type { Seat } from '../../pieces/seats.ts';
import type { CompletedTrick } from '../../pieces/trick.ts';
import type { Cause } from '../tasks/cause.ts';
import type { ShapeOf, TaskKind } from '../tasks/shape.ts';
import type { Tally } from './tallies.ts';

/** Who holds a task, and at what table. */
export interface Holding {
  readonly owner: Seat;
  readonly commander: Seat;
  readonly seats: readonly Seat[];
  readonly trickCount: number;
  /** Null if the task has none, or if it is not known. */
  readonly prediction: number | null;
}

/** Everything about one kind of task. */
export interface Kind<Name extends TaskKind> {
  /** An order with no full stop. With no `seatCount`, it must fit a table of any size. */
  sentence(shape: ShapeOf<Name>, seatCount: number | null): string;
  condition(shape: ShapeOf<Name>, holding: Holding): Condition;
  /** Why the condition has just failed. */
  cause(shape: ShapeOf<Name>, holding: Holding, failure: Failure): Cause;
  tallies(shape: ShapeOf<Name>, holding: Holding, tricks: readonly CompletedTrick[]): Tally[];
}
