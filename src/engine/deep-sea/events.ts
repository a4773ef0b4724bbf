import type { EventDefinitions } from '../events/definition.ts';
import type { CommunicationMode } from '../missions/mission.ts';
import { type Card, cardName } from '../pieces/cards.ts';
import { type Seat, withAdded } from '../pieces/seats.ts';
import { changeTasks } from '../tasks/task.ts';
import { capitalized, counted, seatNames } from '../wording.ts';
import { COMMUNICATION_RULES } from './missions/describe.ts';
import type { TaskKey } from './tasks/deck.ts';
import { quotedTasks } from './tasks/describe.ts';

type PublicEvent = Readonly<
  | { type: 'TerrainDrawn'; card: Card; communication: CommunicationMode }
  | { type: 'TaskDrafted'; seat: Seat; taskKey: TaskKey; automatic: boolean }
  | { type: 'VolunteersFound'; seats: readonly Seat[] }
  | { type: 'TaskWanted'; seat: Seat; taskKey: TaskKey }
  | { type: 'WishesEnded'; seat: Seat }
  | { type: 'TaskHandedOut'; seat: Seat; taskKey: TaskKey; automatic: boolean }
>;

export type DeepSeaEvent =
  | PublicEvent
  // `by` is set only when the captain predicts for Tonoja.
  | Readonly<{
      type: 'Predicted';
      seat: Seat;
      taskKey: TaskKey;
      prediction: number;
      hidden: boolean;
      by?: Seat;
    }>;

export type DeepSeaView =
  | PublicEvent
  | Readonly<{
      type: 'Predicted';
      seat: Seat;
      taskKey: TaskKey;
      prediction: number | null;
      hidden: boolean;
    }>;

export const DEEP_SEA_EVENTS: EventDefinitions<DeepSeaEvent, DeepSeaView> = {
  TerrainDrawn: {
    evolve: (_, { communication }) => ({ communicationMode: communication }),
    sealing: 'public',
    view: ({ type, card, communication }) => ({ type, card, communication }),
    summary: ({ card, communication }) =>
      `The terrain's card was ${cardName(card)}. ${COMMUNICATION_RULES[communication]}`,
  },

  TaskDrafted: {
    evolve: ({ tasks, draftTurns }, { seat, taskKey }) => ({
      tasks: changeTasks(tasks, [taskKey], { owner: seat }),
      draftTurns: draftTurns + 1,
    }),
    beginsStep: true,
    sealing: 'public',
    view: ({ type, seat, taskKey, automatic }) => ({ type, seat, taskKey, automatic }),
    summary: ({ seat, taskKey, automatic }) =>
      `Seat ${seat} ${automatic ? 'got' : 'took'} ${quotedTasks([taskKey])}.`,
  },

  VolunteersFound: {
    evolve: (_, { seats }) => ({ volunteers: seats }),
    sealing: 'public',
    view: ({ type, seats }) => ({ type, seats }),
    summary: ({ seats }) => `${capitalized(seatNames(seats))} will share the tasks.`,
  },

  TaskWanted: {
    evolve: ({ tasks }, { seat, taskKey }) => ({
      tasks: tasks.map((task) =>
        task.id === taskKey ? { ...task, wantedBy: withAdded(task.wantedBy, seat) } : task,
      ),
    }),
    sealing: 'public',
    view: ({ type, seat, taskKey }) => ({ type, seat, taskKey }),
    summary: ({ seat, taskKey }) => `Seat ${seat} asked for ${quotedTasks([taskKey])}.`,
  },

  WishesEnded: {
    evolve: ({ wishesEnded }, { seat }) => ({ wishesEnded: withAdded(wishesEnded, seat) }),
    sealing: 'public',
    view: ({ type, seat }) => ({ type, seat }),
    summary: ({ seat }) => `Seat ${seat} finished marking tasks.`,
  },

  TaskHandedOut: {
    evolve: ({ tasks }, { seat, taskKey }) => ({
      tasks: changeTasks(tasks, [taskKey], { owner: seat }),
    }),
    beginsStep: true,
    sealing: 'public',
    view: ({ type, seat, taskKey, automatic }) => ({ type, seat, taskKey, automatic }),
    summary: ({ seat, taskKey }) => `Seat ${seat} was given ${quotedTasks([taskKey])}.`,
  },

  Predicted: {
    evolve: ({ tasks }, { taskKey, prediction }) => ({
      tasks: changeTasks(tasks, [taskKey], { prediction }),
    }),
    sealing: (event, seal) =>
      event.hidden ? { ...event, prediction: seal(event.prediction) } : event,

    view({ type, seat, taskKey, prediction, hidden, by }, viewer) {
      const isKnown = !hidden || viewer === (by ?? seat);
      return { type, seat, taskKey, prediction: isKnown ? prediction : null, hidden };
    },

    summary({ seat, prediction, hidden }) {
      const number = prediction === null ? 'a number of tricks' : counted(prediction, 'trick');
      return `Seat ${seat} predicted ${number}${hidden ? ', in secret' : ''}.`;
    },
  },
};
