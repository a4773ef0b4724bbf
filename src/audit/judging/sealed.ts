import { attemptStarted } from '../../engine/dealing/start-attempt.ts';
import type { TableEvent } from '../../engine/events/all-events.ts';
import { recordDistress } from '../../engine/missions/logbook.ts';
import { isRefusal } from '../../engine/moves/refusal.ts';
import { type Table, evolve } from '../../engine/table.ts';
import { LogFault } from '../../log/entry.ts';
import { rulesetFor } from './deals.ts';
import { differenceOf } from './difference.ts';
import type { OpenedEntry } from './opening.ts';
import { isSameJson } from './same-json.ts';

/**
 * Replaces `judge` while the cards are sealed. It checks only the start. It updates only the logbook
 * and the phase, which says whether a mission's clock is running.
 */
export function followSealed(
  table: Table,
  entry: OpenedEntry,
  recorded: readonly TableEvent[],
): Table {
  const starts =
    entry.command.type === 'StartAttempt' || recorded.some(({ type }) => type === 'AttemptStarted');
  return recorded.reduce(follow, starts ? start(table, entry, recorded) : table);
}

function start(table: Table, entry: OpenedEntry, recorded: readonly TableEvent[]): Table {
  const { command } = entry;
  if (command.type !== 'StartAttempt')
    throw new LogFault(entry, 'holds an event that the rules do not give: AttemptStarted');

  const [first] = recorded;
  const due = attemptStarted(table, rulesetFor(table, first), command.mission, !!command.deal);
  if (isRefusal(due))
    throw new LogFault(entry, `holds a deal that the rules refuse (${due.reason})`);
  if (!isSameJson(due, first)) throw new LogFault(entry, differenceOf([due], recorded));
  return evolve(table, due);
}

function follow(table: Table, event: TableEvent): Table {
  const { attempt, logbook } = table;
  if (!attempt) return table;

  // No phase follows the tricks, so a forged one cannot stop the clock.
  if (event.type === 'PhaseStarted' && attempt.phase !== 'TRICKS')
    return { ...table, attempt: { ...attempt, phase: event.phase } };

  const mission = attempt.practice ? null : attempt.mission.number;
  if (event.type !== 'CardsPassed' || mission === null) return table;
  return { ...table, logbook: recordDistress(logbook, mission) };
}
