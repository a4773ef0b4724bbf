import type { Card } from './cards.ts';
import type { Seat } from './seats.ts';
import type { OrderToken } from './tokens.ts';

export type Progress = 'OPEN' | 'DONE' | 'FAILED';

export interface Task {
  readonly card: Card;
  readonly token: OrderToken | null;
  readonly owner: Seat | null;
  readonly status: Progress;
}

export function unassigned(tasks: readonly Task[]): Task[] {
  return tasks.filter((task) => task.owner === null);
}

export function changeTasks(
  tasks: readonly Task[],
  cards: readonly Card[],
  change: Partial<Task>,
): Task[] {
  return tasks.map((task) => (cards.includes(task.card) ? { ...task, ...change } : task));
}

/** For code that runs once every task is assigned. */
export function ownerOf(task: Task): Seat {
  if (task.owner === null) throw new Error('A task in play has no owner.');
  return task.owner;
}
