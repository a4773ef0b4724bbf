import type { Progress } from '../conditions/condition.ts';
import { type TaskKey, isTaskKey } from '../deep-sea/tasks/deck.ts';
import { type Card, cardName } from '../pieces/cards.ts';
import type { Seat } from '../pieces/seats.ts';
import { type OrderToken, tokenName } from './tokens.ts';

/** Planet Nine identifies a task by its card, and Mission Deep Sea by its key. */
export type TaskId = Card | TaskKey;

export interface Task {
  readonly id: TaskId;
  readonly faceDown: boolean;
  readonly token: OrderToken | null;
  readonly owner: Seat | null;
  readonly status: Progress;
  /** The seats that have asked for it, where the tasks are shared out. */
  readonly wantedBy: readonly Seat[];
  /** The number of tricks that its owner has predicted. It may be a secret. */
  readonly prediction: number | null;
}

/** Tasks as they are laid out at the deal. */
export type TaskDraw = CardDraw | KeyDraw;

export interface CardDraw {
  readonly tasks: readonly { readonly card: Card; readonly token: OrderToken | null }[];
  readonly faceDown?: true;
}

interface KeyDraw {
  readonly taskKeys: readonly TaskKey[];
  /** A task's difficulty, and some of its figures, depend on it. */
  readonly seatCount: number;
}

export function drawnTasks(draw: TaskDraw): Task[] {
  if ('taskKeys' in draw) return draw.taskKeys.map((key) => newTask(key, null, false));
  return draw.tasks.map(({ card, token }) => newTask(card, token, draw.faceDown ?? false));
}

function newTask(id: TaskId, token: OrderToken | null, faceDown: boolean): Task {
  return { id, faceDown, token, owner: null, status: 'OPEN', wantedBy: [], prediction: null };
}

export function isCardTask(id: TaskId): id is Card {
  return !isTaskKey(id);
}

/** Throws for a task of Mission Deep Sea, which is not a card. */
export function cardOfTask({ id }: Pick<Task, 'id'>): Card {
  if (isCardTask(id)) return id;
  throw new Error(`The task ${id} is not a card.`);
}

/** Swaps the tokens of two tasks. If one has no token, this moves the other's token to it. */
export function exchangeTokens(tasks: readonly Task[], id: TaskId, other: TaskId): Task[] {
  const pair = tasks.filter((task) => task.id === id || task.id === other);
  return tasks.map((task) => {
    const partner = pair.includes(task) && pair.find((candidate) => candidate !== task);
    return partner ? { ...task, token: partner.token } : task;
  });
}

/** "blue 8", or "blue 8 (first)" if its task has a token. */
export function taskName(tasks: readonly Pick<Task, 'id' | 'token'>[], id: Card): string {
  const token = tasks.find((task) => task.id === id)?.token;
  return token ? `${cardName(id)} (${tokenName(token)})` : cardName(id);
}

export function unassigned(tasks: readonly Task[]): Task[] {
  return tasks.filter((task) => task.owner === null);
}

export function changeTasks(
  tasks: readonly Task[],
  ids: readonly TaskId[],
  change: Partial<Task>,
): Task[] {
  return tasks.map((task) => (ids.includes(task.id) ? { ...task, ...change } : task));
}

/** The task's owner. Throws if the task is not yet assigned. */
export function ownerOf(task: Task): Seat {
  if (task.owner === null) throw new Error('A task in play has no owner.');
  return task.owner;
}
