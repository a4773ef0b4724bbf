import * as events from '../events/all-events.ts';
import { legalMoves as innerMoves } from '../legal-moves.ts';
import type { LabelledMove } from '../moves/move-rules.ts';
import type { Seat, Viewer } from '../pieces/seats.ts';
import { type TableView, view as innerView } from '../views/table-view.ts';
import { type Table, type TableEvent, checkSeat, factOf, stateOf } from './table.ts';

/** An event as one seat may see it. To display an event of an unknown type, use its `summary`. */
export type EventView = events.EventView & { readonly summary: string };

/**
 * Every move that `decide` would accept from this seat now. Required moves come before optional
 * ones.
 */
export function legalMoves(table: Table, seat: Seat): LabelledMove[] {
  checkSeat(table, seat);
  return innerMoves(stateOf(table), seat);
}

/** The table as one player may see it. A null viewer gets a spectator's view. */
export function view(table: Table, viewer: Viewer): TableView {
  if (viewer !== null) checkSeat(table, viewer);
  return innerView(stateOf(table), viewer);
}

/** An event of this table as one player may see it. A null viewer gets a spectator's view. */
export function viewEvent(table: Table, event: TableEvent, viewer: Viewer): EventView {
  if (viewer !== null) checkSeat(table, viewer);

  const seen = events.viewEvent(factOf(event), viewer);
  return { ...seen, summary: events.summarize(seen, stateOf(table).edition) };
}
