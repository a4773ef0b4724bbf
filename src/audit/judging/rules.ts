import type { Randomness } from '../../engine/dealing/shuffle.ts';
import { startAttempt } from '../../engine/dealing/start-attempt.ts';
import { closingEvents, consequences, decide } from '../../engine/decide.ts';
import type { TableEvent } from '../../engine/events/all-events.ts';
import { recordDistress } from '../../engine/missions/logbook.ts';
import { isRefusal } from '../../engine/moves/refusal.ts';
import { type Table, evolve } from '../../engine/table.ts';
import { randomnessOf } from '../../games/commands/fair-deal.ts';
import { type Game, nextDealOf } from '../../games/state/game.ts';
import { LogFault } from '../../log/entry.ts';
import { checkCards, rulesetFor } from './deals.ts';
import type { OpenedEntry } from './opening.ts';
import { isSameJson } from './same-json.ts';

/** Runs the command through the rules again, and returns the table if the recorded events match. */
export function judge(game: Game, entry: OpenedEntry, recorded: readonly TableEvent[]): Table {
  const { events, table } = decisionOn(game, entry, recorded);
  if (isSameJson(events, recorded)) return table;

  const [started] = recorded;
  if (started?.type === 'AttemptStarted' && isSameJson(started, events[0]))
    checkCards(game, entry, started);

  const index = events.findIndex((event, at) => !isSameJson(event, recorded[at]));
  const [due, found] =
    index < 0 ? [undefined, recorded[events.length]] : [events[index], recorded[index]];
  throw new LogFault(entry, differenceOf(due?.type, found?.type));
}

/**
 * Replaces `judge` while the cards are sealed. It checks only the start, and updates only the
 * logbook.
 */
export function followSealed(
  table: Table,
  entry: OpenedEntry,
  recorded: readonly TableEvent[],
): Table {
  const { command } = entry;
  const [started] = recorded;

  if (command.type === 'StartAttempt' || recorded.some(({ type }) => type === 'AttemptStarted')) {
    const mission = command.type === 'StartAttempt' ? command.mission : { kind: 'NEXT' as const };
    const ruleset = rulesetFor(table, started);
    const due = startAttempt(table, { mission, deal: null, randomness: () => () => 0, ruleset });
    const chosen = 'deal' in command && command.deal && { chosenDeal: true, practice: true };

    const isDue =
      command.type === 'StartAttempt' &&
      !isRefusal(due) &&
      isSameJson({ ...due[0], ...chosen }, started);
    if (!isDue || !started)
      throw new LogFault(entry, differenceOf('AttemptStarted', started?.type));
    return evolve(table, started);
  }

  const mission = table.attempt?.practice === false ? table.attempt.mission.number : null;
  if (mission === null || !recorded.some(({ type }) => type === 'CardsPassed')) return table;
  return { ...table, logbook: recordDistress(table.logbook, mission) };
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
    const events = command.type === 'CloseGame' ? closingEvents(table) : consequences(table);
    return { events, table: events.reduce(evolve, table) };
  }

  const decision = decide(
    table,
    command.type !== 'StartAttempt'
      ? command
      : {
          ...command,
          ruleset: rulesetFor(table, recorded[0]),
          randomness: command.deal ? lotsIn(recorded) : randomnessOf(nextDealOf(game)),
        },
  );
  if (!isRefusal(decision)) return decision;
  const what = command.type === 'MakeMove' ? 'a move' : 'a deal';
  throw new LogFault(entry, `holds ${what} that the rules refuse (${decision.reason})`);
}

/**
 * Replays the recorded random numbers (lots) of a chosen deal, which has no seed to derive them
 * from.
 */
function lotsIn(recorded: readonly TableEvent[]): Randomness {
  const lots = recorded.flatMap((event) => (event.type === 'LotsCast' ? event.lots : []));
  return () => (bound) => Math.abs(Math.trunc(lots.shift() ?? 0)) % bound;
}

function differenceOf(due: string | undefined, found: string | undefined): string {
  const name = (type: string): string => (type === 'AttemptEnded' ? 'outcome' : type);

  if (found === undefined) return `lacks the ${name(due ?? '')} that the rules give`;
  if (due === undefined) return `holds an event that the rules do not give: ${name(found)}`;
  return due === found
    ? `holds another ${name(due)} than the rules give`
    : `holds ${name(found)} where the rules give ${name(due)}`;
}
