import type { TableEvent as Fact } from '../events/all-events.ts';
import { isRefusal } from '../moves/refusal.ts';
import type { Seat } from '../pieces/seats.ts';
import { DEFAULT_EDITION, EDITIONS, type Edition } from '../rulesets/edition.ts';
import { PUBLISHED_RULES, type Rules } from '../rulesets/house-rules.ts';
import { latestRuleset } from '../rulesets/look-up.ts';
import * as inner from '../table.ts';
import { checkOneOf } from './arguments.ts';

declare const opaque: unique symbol;

/**
 * A crew's logbook and its latest attempt, hidden cards included. It is opaque: read it with `view`
 * and `legalMoves`. Tables are immutable, so you can continue from any earlier one.
 */
export interface Table {
  readonly [opaque]: 'Table';
}

/**
 * Something that happened, hidden cards included. It is opaque except for `type`: read it with
 * `viewEvent`. It can be stored as JSON, and `evolve` accepts it in every later release.
 */
export interface TableEvent {
  readonly type: Fact['type'];
  readonly [opaque]: 'TableEvent';
}

export interface TableOptions {
  /** From 2 to 5. Two players have JARVIS in seat 2, and the commander moves for it. */
  readonly players: number;
  /** Planet Nine by default. */
  readonly edition?: Edition;
  /** House rules. Any that are omitted follow the published game. */
  readonly rules?: Partial<Rules>;
}

/** Creates a table with an empty logbook. Throws a RangeError if the setup is not allowed. */
export function newTable({ players, edition = DEFAULT_EDITION, rules = {} }: TableOptions): Table {
  checkOneOf('edition', edition, EDITIONS);

  const chosen = Object.entries<boolean | undefined>(rules).filter(([, on]) => on !== undefined);
  for (const [name, on] of chosen) {
    checkOneOf('A house rule', name, [...Object.keys(PUBLISHED_RULES), 'realTime']);
    checkOneOf(`rules.${name}`, on, [true, false]);
  }

  const wanted = { players, rules: { ...PUBLISHED_RULES, ...Object.fromEntries(chosen) } };
  const setup = latestRuleset(edition).setUp(wanted);
  if (isRefusal(setup)) throw new RangeError(setup.message);
  return wrapped(inner.newTable(setup, edition));
}

/** The table after one more event. Apply all the events of a decision before reading the table. */
export function evolve(table: Table, event: TableEvent): Table {
  return wrapped(inner.evolve(stateOf(table), factOf(event)));
}

export function checkSeat(table: Table, seat: Seat): void {
  const { players } = stateOf(table).setup;
  if (Number.isInteger(seat) && seat >= 0 && seat < players) return;
  throw new RangeError(`The players' seats are 0 to ${players - 1}, not ${JSON.stringify(seat)}.`);
}

// The opaque types exist for the compiler alone. At run time they are the engine's own values.

export function wrapped(state: inner.Table): Table {
  return state as unknown as Table;
}

export function stateOf(table: Table): inner.Table {
  return table as unknown as inner.Table;
}

export function eventOf(fact: Fact): TableEvent {
  return fact as unknown as TableEvent;
}

export function factOf(event: TableEvent): Fact {
  return event as unknown as Fact;
}
