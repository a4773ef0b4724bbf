import type { Hint } from '../attempt/communication.ts';
import { type Card, cardName, suitName, suitOf } from '../pieces/cards.ts';
import { type Seat, withAdded, without } from '../pieces/seats.ts';
import type { EventDefinitions } from './definition.ts';

export type CommunicatingEvent = Readonly<
  | { type: 'CardCommunicated'; seat: Seat; card: Card; hint: Hint; deadZone: boolean }
  | { type: 'HoldPlaced'; seat: Seat }
  | { type: 'HoldReleased'; seat: Seat }
  | { type: 'HoldLapsed'; seat: Seat }
>;

export type CommunicatingView = Readonly<
  | { type: 'CardCommunicated'; seat: Seat; card: Card; hint: Hint | null }
  | { type: 'HoldPlaced'; seat: Seat }
  | { type: 'HoldReleased'; seat: Seat }
  | { type: 'HoldLapsed'; seat: Seat }
>;

export const COMMUNICATING_EVENTS: EventDefinitions<CommunicatingEvent, CommunicatingView> = {
  CardCommunicated: {
    evolve: ({ communications, holding }, { seat, card, hint }) => ({
      communications: [...communications, { seat, card, hint }],
      holding: without(holding, seat),
    }),
    sealing: (event, seal) => (event.deadZone ? { ...event, hint: seal(event.hint) } : event),
    view({ type, seat, card, hint, deadZone }, viewer) {
      const hintIsKnown = seat === viewer || !deadZone;
      return { type, seat, card, hint: hintIsKnown ? hint : null };
    },
    summary({ seat, card, hint }) {
      const shown = `Seat ${seat} communicated ${cardName(card)}`;
      if (hint === null) return `${shown}.`;
      return `${shown}, their ${hint.toLowerCase()} ${suitName(suitOf(card))} card.`;
    },
  },

  HoldPlaced: {
    evolve: ({ holding, heldSinceLead }, { seat }) => ({
      holding: withAdded(holding, seat),
      heldSinceLead: withAdded(heldSinceLead, seat),
    }),
    sealing: 'public',
    view: ({ type, seat }) => ({ type, seat }),
    summary: ({ seat }) => `Seat ${seat} asked the next lead to wait.`,
  },

  HoldReleased: {
    evolve: ({ holding }, { seat }) => ({ holding: without(holding, seat) }),
    sealing: 'public',
    view: ({ type, seat }) => ({ type, seat }),
    summary: ({ seat }) => `Seat ${seat} released the lead without communicating.`,
  },

  HoldLapsed: {
    evolve: ({ holding }, { seat }) => ({ holding: without(holding, seat) }),
    sealing: 'public',
    view: ({ type, seat }) => ({ type, seat }),
    summary: ({ seat }) => `The hold of seat ${seat} lapsed.`,
  },
};
