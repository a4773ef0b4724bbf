import type { Randomness } from '../../engine/dealing/shuffle.ts';
import { callOffEvents, closingEvents, consequences, decide } from '../../engine/decide.ts';
import type { TableEvent } from '../../engine/events/all-events.ts';
import { isRefusal } from '../../engine/moves/refusal.ts';
import { taskDeckOf } from '../../engine/pieces/deck.ts';
import { type Table, evolve } from '../../engine/table.ts';
import { randomnessOf } from '../../games/commands/fair-deal.ts';
import { type Game, nextDealOf } from '../../games/state/game.ts';
import { LogFault } from '../../log/entry.ts';
import { rulesetFor } from './deals.ts';
import { differenceOf } from './difference.ts';
import type { OpenedEntry } from './opening.ts';
import { isSameJson } from './same-json.ts';

const COMMAND_NAMES = { MakeMove: 'a move', StartAttempt: 'a deal', RunOutOfTime: 'a time-out' };

/** Runs the command through the rules again, and returns the table if the recorded events match. */
export function judge(game: Game, entry: OpenedEntry, recorded: readonly TableEvent[]): Table {
  const { events, table } = decisionOn(game, entry, recorded);
  if (isSameJson(events, recorded)) return table;

  throw new LogFault(entry, differenceOf(events, recorded));
}

function decisionOn(
  game: Game,
  entry: OpenedEntry,
  recorded: readonly TableEvent[],
): { events: readonly TableEvent[]; table: Table } {
  const { command } = entry;
  const { table } = game;

  if (
    command.type !== 'MakeMove' &&
    command.type !== 'StartAttempt' &&
    command.type !== 'RunOutOfTime'
  ) {
    const events = eventsWithoutMove(table, entry);
    return { events, table: events.reduce(evolve, table) };
  }

  const decision = decide(
    table,
    command.type !== 'StartAttempt'
      ? command
      : {
          ...command,
          ruleset: rulesetFor(table, recorded[0]),
          randomness: command.deal ? chanceIn(table, recorded) : randomnessOf(nextDealOf(game)),
        },
  );
  if (!isRefusal(decision)) return decision;
  const what = COMMAND_NAMES[command.type];
  throw new LogFault(entry, `holds ${what} that the rules refuse (${decision.reason})`);
}

function eventsWithoutMove(table: Table, { command, events }: OpenedEntry): readonly TableEvent[] {
  if (command.type === 'CloseGame' || command.type === 'CloseContest') return closingEvents(table);
  const isCalledOff = events.some(({ type }) => type === 'CalledOff');
  return isCalledOff ? callOffEvents(table) : consequences(table);
}

/**
 * Replays the random numbers behind a chosen deal's lots and terrain card, since it has no seed to
 * derive them from.
 */
function chanceIn({ setup }: Table, recorded: readonly TableEvent[]): Randomness {
  const numbers = recorded.flatMap((event) => {
    if (event.type === 'TerrainDrawn') return taskDeckOf(setup).indexOf(event.card);
    return event.type === 'LotsCast' ? event.lots : [];
  });
  return () => (bound) => Math.abs(Math.trunc(numbers.shift() ?? 0)) % bound;
}
