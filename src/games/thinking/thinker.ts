import type { TableEvent } from '../../engine/events/all-events.ts';
import type { Move } from '../../engine/moves/move.ts';
import type { Seat } from '../../engine/pieces/seats.ts';
import type { Setup } from '../../engine/rulesets/house-rules.ts';
import type { Table } from '../../engine/table.ts';
import { type GameEvent, isCrewEvent } from '../events/all-events.ts';
import type { Advice } from './advice.ts';
import type { Analysis } from './analysis.ts';

/** The table events of one log entry. */
export interface TableEntry {
  readonly version: number;
  readonly events: readonly TableEvent[];
}

/** An attempt from its deal to its end. */
export interface EndedAttempt {
  readonly setup: Setup;
  readonly entries: readonly TableEntry[];
}

/** A running attempt with its events from the deal on, and the seat to think for. */
export interface Situation {
  readonly table: Table;
  readonly events: readonly TableEvent[];
  readonly seat: Seat;
}

/**
 * The interface to `bots/`. Only the worker has one, so no other Lambda function bundles that code.
 */
export interface Thinker {
  chooseMove(situation: Situation): Promise<Move>;
  chooseCommunication(situation: Situation): Promise<Move | null>;
  advise(situation: Situation): Promise<Advice>;
  analyze(attempt: EndedAttempt): Promise<Analysis>;
}

/** The service is shutting down. The job has not failed, and runs again after the next start. */
export class ThinkerStopped extends Error {
  override readonly name = 'ThinkerStopped';
}

interface Logged {
  readonly version: number;
  readonly events: readonly GameEvent[];
}

/** An attempt's entries as the engine would have seen them, had nothing taken back been played. */
export function standingEntries(entries: readonly Logged[]): TableEntry[] {
  let standing: TableEntry[] = [];

  for (const entry of entries) {
    const undoing = entry.events.find((event) => event.type === 'TakenBack');
    if (undoing) standing = standing.filter(({ version }) => version < undoing.slip.fromVersion);
    standing.push(tableEntryOf(entry));
  }
  return standing;
}

function tableEntryOf(entry: Logged): TableEntry {
  const events = entry.events.filter((event): event is TableEvent => !isCrewEvent(event));
  return { version: entry.version, events };
}
