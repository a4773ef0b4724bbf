import type { Attempt } from '../../../engine/attempt/attempt.ts';
import type { Condition } from '../../../engine/conditions/condition.ts';
import { type Goal, goalsOf } from '../../../engine/judging/goals.ts';
import { termsOf } from '../../play/board-of.ts';
import type { Judge, Terms } from '../../play/board.ts';
import { allOf, judgeOf } from '../../play/conditions/judge.ts';
import type { DemandSource } from './demands/demand.ts';
import { demandsOf } from './demands/of-condition.ts';

interface CompiledGoal {
  readonly judge: Judge;
  readonly addDemands: DemandSource;
}

/** An attempt's goals, compiled for playouts. It does not depend on the hands. */
export interface Plan {
  readonly terms: Terms;
  readonly goals: readonly CompiledGoal[];
}

/** The engine reuses a task's condition, and compiling one takes longer than a playout. */
const COMPILED = new WeakMap<Condition, CompiledGoal>();

export function planOf(attempt: Attempt): Plan {
  const goals = goalsOf(attempt);
  const compiled = goals.map(compile);
  const judge = allOf(compiled.map((goal) => goal.judge));
  return { terms: termsOf(attempt, { goals, judge }), goals: compiled };
}

function compile(goal: Goal): CompiledGoal {
  const known = COMPILED.get(goal.condition);
  if (known) return known;

  const compiled = { judge: judgeOf(goal.condition), addDemands: demandsOf(goal) };
  COMPILED.set(goal.condition, compiled);
  return compiled;
}
