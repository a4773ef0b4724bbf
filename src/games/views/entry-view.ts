import type { Hidden } from '../../contests/in-game/concealing.ts';
import { type EventView, summarize, viewEvent } from '../../engine/events/all-events.ts';
import type { Seat, Viewer } from '../../engine/pieces/seats.ts';
import type { Edition } from '../../engine/rulesets/edition.ts';
import type { Origin } from '../../log/entry.ts';
import {
  type CrewEventView,
  type GameEvent,
  isCrewEvent,
  viewCrewEvent,
} from '../events/all-events.ts';
import type { GameEntry } from '../state/domain.ts';
import { type Seated, type Seating, seatsAt } from '../state/seating.ts';
import { partId } from './view-ids.ts';

export type GameEventView = EventSummary & Seated;

type EventSummary = CrewEventView | (EventView & { readonly summary: string });

/** The events that name a player, whose name is looked up only if it is asked for. */
export type PlayerEventView = Extract<GameEventView, { playerId: string }>;

export interface EntryView {
  readonly id: string;
  readonly version: number;
  readonly at: string;
  readonly seat: Seat | null;
  readonly origin: Origin;
  readonly byProgram: boolean;
  readonly hash: string;
  readonly events: readonly GameEventView[];
}

export function viewEntry(
  entry: GameEntry,
  viewer: Viewer,
  seating: Seating,
  hidden: Hidden,
): EntryView {
  const { edition } = seating;
  const seated = seatsAt(seating, entry.version);
  const isHidden = entry.version <= hidden.throughVersion;
  const events = isHidden ? entry.events.filter(isCrewEvent) : entry.events;

  return {
    id: partId(entry.gameId, 'entry', entry.version),
    version: entry.version,
    at: entry.at,
    // The order of a hidden attempt's moves would show its commander, and who won each trick.
    seat: isHidden && entry.command.type === 'MakeMove' ? null : entry.command.seat,
    origin: entry.origin,
    byProgram: entry.byProgram ?? false,
    hash: entry.hash,
    events: events.map((event) =>
      Object.assign(viewGameEvent(event, viewer, edition), { seated, edition }),
    ),
  };
}

function viewGameEvent(event: GameEvent, viewer: Viewer, edition: Edition): EventSummary {
  if (isCrewEvent(event)) return viewCrewEvent(event, edition);

  const seen = viewEvent(event, viewer);
  return { summary: summarize(seen, edition), ...seen };
}
