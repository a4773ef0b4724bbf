import { type Attempt, playerFor, seatsOf } from '../../attempt/attempt.ts';
import { trickCount } from '../../pieces/deck.ts';
import type { Viewer } from '../../pieces/seats.ts';
import { inWordsOf } from '../../rulesets/words.ts';
import type { Task } from '../../tasks/task.ts';
import { kindOf } from '../kinds/kinds.ts';
import { type TaskKey, taskCard } from './deck.ts';
import { describeTask } from './describe.ts';
import { difficultyOf, predictionKindOf } from './facts.ts';
import { type TaskRuleView, viewTaskRule } from './rule-view.ts';

/** A card of the task deck, as it reads at a table of one size. */
export interface TaskCardView {
  readonly key: TaskKey;
  readonly description: string;
  readonly difficulty: number;
  readonly rule: TaskRuleView;
}

export interface TallyView {
  readonly of: string;
  readonly count: number;
  readonly min: number | null;
  readonly max: number | null;
}

export interface TaskProgressView {
  readonly summary: string;
  readonly tallies: readonly TallyView[];
}

export function viewTaskCard(key: TaskKey, seatCount: number): TaskCardView {
  return {
    key,
    description: `${describeTask(key, seatCount)}.`,
    difficulty: difficultyOf(key, seatCount),
    rule: viewTaskRule(taskCard(key), seatCount),
  };
}

/** A hidden prediction is known to the player who made it, and to all once the attempt has ended. */
export function predictionSeenBy(
  attempt: Attempt,
  key: TaskKey,
  { owner, prediction }: Task,
  viewer: Viewer,
): number | null {
  if (predictionKindOf(key) !== 'HIDDEN' || attempt.outcome) return prediction;
  return owner !== null && playerFor(attempt, owner) === viewer ? prediction : null;
}

/** It is given only the prediction that the viewer knows, so it cannot leak a hidden one. */
export function viewProgress(
  attempt: Attempt,
  key: TaskKey,
  { owner, prediction }: Pick<Task, 'owner' | 'prediction'>,
): TaskProgressView | null {
  if (owner === null) return null;

  const card = taskCard(key);
  const { commander, setup, tricks } = attempt;
  const holding = {
    owner,
    commander,
    seats: seatsOf(attempt),
    trickCount: trickCount(setup),
    prediction,
  };
  const tallies = kindOf(card).tallies(card, holding, tricks);

  return {
    summary: inWordsOf('DEEP_SEA', tallies.map(({ text }) => text).join(', ')),
    tallies: tallies.map(({ of, count, min, max }) => ({ of, count, min, max })),
  };
}
