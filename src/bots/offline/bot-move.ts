import type { TableEvent as Fact } from '../../engine/events/all-events.ts';
import type { Move } from '../../engine/moves/move.ts';
import {
  type Table,
  type TableEvent,
  checkSeat,
  factOf,
  stateOf,
} from '../../engine/offline/table.ts';
import { waitingFor } from '../../engine/phases/phases.ts';
import type { Seat } from '../../engine/pieces/seats.ts';
import { type Table as State, evolve, runningAttempt } from '../../engine/table.ts';
import { EFFORTS, chooseCommunication, chooseMove } from '../agent/choose.ts';
import { observationOf } from '../agent/observation.ts';

/**
 * The move that the service's bot would make in this seat, from what the seat may know. Null if it
 * has nothing that it wants to do now. `events` are the attempt's, and may follow earlier attempts'.
 */
export function botMove(table: Table, events: readonly TableEvent[], seat: Seat): Move | null {
  checkSeat(table, seat);
  const state = stateOf(table);
  const attempt = runningAttempt(state);
  if (!attempt) return null;

  const observation = observationOf(state, eventsOfAttempt(state, events.map(factOf)), seat);
  const communication = chooseCommunication(observation, EFFORTS.FULL);
  if (communication) return communication;

  return waitingFor(attempt).includes(seat) ? chooseMove(observation, EFFORTS.FULL) : null;
}

/** With an event missing, a bot would draw false conclusions and give no sign of it. */
function eventsOfAttempt(state: State, events: readonly Fact[]): Fact[] {
  const start = events.findLastIndex(({ type }) => type === 'AttemptStarted');
  const own = events.slice(start);
  if (start >= 0 && leadTo(state, own)) return own;

  throw new RangeError(
    "events must hold all the events of the table's attempt, in order, from AttemptStarted on.",
  );
}

function leadTo(state: State, events: readonly Fact[]): boolean {
  try {
    return JSON.stringify(events.reduce(evolve, state).attempt) === JSON.stringify(state.attempt);
  } catch {
    // An event needs something that an earlier one should have brought about.
    return false;
  }
}
