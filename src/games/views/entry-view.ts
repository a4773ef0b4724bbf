import type { Rules } from '../../engine/rules.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Viewer } from '../../engine/views/attempt-view.ts';
import { summarize } from '../../engine/views/event-summary.ts';
import { type EventView, viewEvent } from '../../engine/views/event-view.ts';
import type { GameEntry } from '../model.ts';
import type { GameEvent } from '../records.ts';

type CrewEventView = Readonly<
  | { type: 'GameCreated'; players: number; rules: Rules }
  | { type: 'PlayerJoined'; seat: Seat; playerId: string }
  | { type: 'SeedCommitted'; commitment: string }
  | { type: 'EntropyContributed'; seat: Seat; commitment: string; entropy: string }
>;

export type GameEventView = (CrewEventView | EventView) & { readonly summary: string };

export type PlayerJoinedView = Extract<GameEventView, { type: 'PlayerJoined' }>;

export interface EntryView {
  readonly version: number;
  readonly at: string;
  readonly seat: Seat | null;
  readonly hash: string;
  readonly events: readonly GameEventView[];
}

export function viewEntry(entry: GameEntry, viewer: Viewer): EntryView {
  return {
    version: entry.version,
    at: entry.at,
    seat: entry.command.seat,
    hash: entry.hash,
    events: entry.events.map((event) => viewGameEvent(event, viewer)),
  };
}

/** An allow-list, like the engine's. Summaries name seats, so they never hold a player's text. */
function viewGameEvent(event: GameEvent, viewer: Viewer): GameEventView {
  const { type } = event;
  switch (type) {
    case 'GameCreated': {
      const { players, rules } = event;
      return { type, players, rules, summary: `A game for ${players} players was created.` };
    }
    case 'PlayerJoined': {
      const { seat, playerId } = event;
      return { type, seat, playerId, summary: `A player took seat ${seat}.` };
    }
    case 'SeedCommitted': {
      const summary = 'The server committed to a seed for the next shuffle.';
      return { type, commitment: event.commitment, summary };
    }
    case 'EntropyContributed': {
      const { seat, commitment, value } = event;
      const summary = `Seat ${seat} mixed randomness into the next shuffle.`;
      return { type, seat, commitment, entropy: value, summary };
    }
    default: {
      const seen = viewEvent(event, viewer);
      return { ...seen, summary: summarize(seen) };
    }
  }
}
