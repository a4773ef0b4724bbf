import { observationOf } from '../../src/bots/agent/observation.ts';

/** What a seat sees of a test table after these moves from the deal, each as `[seat, move]`. */
export function seenBy(seat, table, ...moves) {
  const events = [...table.events];
  for (const [mover, move] of moves) events.push(...table.move(mover, move).events);
  return observationOf(table.state, events, seat);
}
