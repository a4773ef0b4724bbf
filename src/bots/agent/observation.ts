import { type EventView, type TableEvent, viewEvent } from '../../engine/events/all-events.ts';
import { forwardMoves } from '../../engine/legal-moves.ts';
import type { Logbook } from '../../engine/missions/logbook.ts';
import type { Mission } from '../../engine/missions/mission.ts';
import type { LabelledMove } from '../../engine/moves/move-rules.ts';
import type { Move } from '../../engine/moves/move.ts';
import type { Seat } from '../../engine/pieces/seats.ts';
import type { RulesetId } from '../../engine/rulesets/edition.ts';
import type { Setup } from '../../engine/rulesets/house-rules.ts';
import type { Table } from '../../engine/table.ts';
import { type AttemptView, viewAttempt } from '../../engine/views/attempt-view.ts';

/** A bot's only input. It is what a client in that seat sees, but with the mission as data. */
export interface Observation extends RulesetId {
  readonly seat: Seat;
  readonly setup: Setup;
  readonly mission: Mission;
  /** True if the distress signal would cost no point in the logbook. */
  readonly isSignalFree: boolean;
  readonly view: AttemptView;
  readonly history: readonly EventView[];
  /** A bot never changes its mind, so such moves are left out. */
  readonly legalMoves: readonly Move[];
}

/** Builds what one seat can see. `events` are all the events of the running attempt. */
export function observationOf(
  table: Table,
  events: readonly TableEvent[],
  seat: Seat,
): Observation {
  const { attempt, setup } = table;
  if (!attempt) throw new Error('A bot has nothing to see before the first deal.');

  return {
    edition: attempt.edition,
    rulesVersion: attempt.rulesVersion,
    seat,
    setup,
    mission: attempt.mission,
    isSignalFree: attempt.practice || !costsPoint(table.logbook, attempt.mission),
    view: viewAttempt(attempt, seat),
    history: events.map((event) => viewEvent(event, seat)),
    legalMoves: forwardMoves(table, seat).map(withoutLabel),
  };
}

function costsPoint({ records }: Logbook, { number }: Mission): boolean {
  const record = records.find(({ mission }) => mission === number);
  return record !== undefined && !record.distress && !record.unscored;
}

function withoutLabel(listed: LabelledMove): Move {
  return Object.fromEntries(Object.entries(listed).filter(([key]) => key !== 'label')) as Move;
}
