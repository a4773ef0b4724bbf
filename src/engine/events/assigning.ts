import type { Card } from '../pieces/cards.ts';
import type { Seat } from '../pieces/seats.ts';
import {
  type TaskList,
  type TaskListView,
  describeTaskList,
  idsIn,
  viewTaskList,
} from '../tasks/task-lists.ts';
import { changeTasks } from '../tasks/task.ts';
import { taskNames } from '../wording.ts';
import type { EventDefinitions } from './definition.ts';

export type AssigningEvent = Readonly<
  | { type: 'TasksTurnedUp'; cards: readonly Card[] }
  | ({ type: 'TasksGiven'; seat: Seat } & TaskList)
  | { type: 'TaskTaken'; seat: Seat; card: Card; automatic: boolean }
  | { type: 'DraftSkipped'; seat: Seat }
>;

export type AssigningView = Readonly<
  | { type: 'TasksTurnedUp'; cards: readonly Card[] }
  | ({ type: 'TasksGiven'; seat: Seat } & TaskListView)
  | { type: 'TaskTaken'; seat: Seat; card: Card; automatic: boolean }
  | { type: 'DraftSkipped'; seat: Seat }
>;

export const ASSIGNING_EVENTS: EventDefinitions<AssigningEvent, AssigningView> = {
  TasksTurnedUp: {
    evolve: ({ tasks }, { cards }) => ({ tasks: changeTasks(tasks, cards, { faceDown: false }) }),
    sealing: 'public',
    view: ({ type, cards }) => ({ type, cards }),
    summary: ({ cards }) => `The commander turned up ${taskNames(cards)}.`,
  },

  TasksGiven: {
    evolve: ({ tasks }, event) => ({
      tasks: changeTasks(tasks, idsIn(event), { owner: event.seat }),
      isPhaseDecided: true,
    }),
    sealing: 'public',
    view: (event) => ({ type: event.type, seat: event.seat, ...viewTaskList(event) }),
    summary: (view) => `Seat ${view.seat} was given ${describeTaskList(view)}.`,
  },

  TaskTaken: {
    evolve: ({ tasks, draftTurns }, { seat, card }) => ({
      tasks: changeTasks(tasks, [card], { owner: seat }),
      draftTurns: draftTurns + 1,
    }),
    beginsStep: true,
    sealing: 'public',
    view: ({ type, seat, card, automatic }) => ({ type, seat, card, automatic }),
    summary: ({ seat, card, automatic }) =>
      `Seat ${seat} ${automatic ? 'got' : 'took'} ${taskNames([card])}.`,
  },

  DraftSkipped: {
    evolve: ({ draftTurns }) => ({ draftTurns: draftTurns + 1 }),
    beginsStep: true,
    sealing: 'public',
    view: ({ type, seat }) => ({ type, seat }),
    summary: ({ seat }) => `Seat ${seat} took no task.`,
  },
};
