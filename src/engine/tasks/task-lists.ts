import { type TaskKey, isTaskKey } from '../deep-sea/tasks/deck.ts';
import { quotedTasks } from '../deep-sea/tasks/describe.ts';
import type { Card } from '../pieces/cards.ts';
import { taskNames } from '../wording.ts';
import { type TaskId, isCardTask } from './task.ts';

/** Tasks as an event stores them: Planet Nine's by card, and Mission Deep Sea's by key. */
export type TaskList = Readonly<{ cards: readonly Card[] } | { taskKeys: readonly TaskKey[] }>;

/** One of the two lists is empty. */
export interface TaskListView {
  readonly cards: readonly Card[];
  readonly taskKeys: readonly TaskKey[];
}

export function taskListOf(ids: readonly TaskId[]): TaskList {
  const cards = ids.filter(isCardTask);
  return cards.length > 0 ? { cards } : { taskKeys: ids.filter(isTaskKey) };
}

export function idsIn(list: TaskList): readonly TaskId[] {
  return 'cards' in list ? list.cards : list.taskKeys;
}

export function viewTaskList(list: TaskList): TaskListView {
  return 'cards' in list
    ? { cards: list.cards, taskKeys: [] }
    : { cards: [], taskKeys: list.taskKeys };
}

export function describeTaskList({ cards, taskKeys }: TaskListView): string {
  return cards.length > 0 ? taskNames(cards) : quotedTasks(taskKeys);
}
