import type { Task } from '../../tasks/task.ts';
import { type TaskKey, isTaskKey, taskCard } from './deck.ts';
import { type PredictionKind, forSeats } from './shape.ts';

/** Throws for a task of Planet Nine, which is named by its card. */
export function keyOf({ id }: Pick<Task, 'id'>): TaskKey {
  if (isTaskKey(id)) return id;
  throw new Error(`${id} is not a task of Mission Deep Sea.`);
}

export function difficultyOf(key: TaskKey, seatCount: number): number {
  return forSeats(taskCard(key).difficulty, seatCount);
}

export function totalDifficulty(keys: readonly TaskKey[], seatCount: number): number {
  return keys.reduce((total, key) => total + difficultyOf(key, seatCount), 0);
}

/** Such a task compares its owner with the captain, so the captain can never own it. */
export function isCaptainTask(key: TaskKey): boolean {
  const card = taskCard(key);
  return card.kind === 'COMPARE_TRICKS' && card.than === 'COMMANDER';
}

/** The most difficult of the tasks that the captain could own. */
export function hardestForCaptain(keys: readonly TaskKey[], seatCount: number): TaskKey[] {
  const open = keys.filter((key) => !isCaptainTask(key));
  const highest = Math.max(...open.map((key) => difficultyOf(key, seatCount)));
  return open.filter((key) => difficultyOf(key, seatCount) === highest);
}

/** Null for a task that needs no prediction. */
export function predictionKindOf(key: TaskKey): PredictionKind | null {
  const card = taskCard(key);
  return card.kind === 'TRICK_COUNT' ? (card.prediction ?? null) : null;
}
