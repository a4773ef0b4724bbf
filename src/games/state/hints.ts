import type { Seat } from '../../engine/pieces/seats.ts';
import { runningAttempt } from '../../engine/table.ts';
import { isBot } from '../../players/bot-ids.ts';
import { beginsDecision } from '../events/all-events.ts';
import type { GameEntry } from './domain.ts';
import { type Game, type Hints, NO_HINTS } from './game.ts';

/** A hint is help from outside the rules, so it is kept from logbooks that people share. */
export function allowsHints({ table, seats }: Game, seat: Seat): boolean {
  const attempt = runningAttempt(table);
  if (!attempt) return false;
  return attempt.practice || seats.every((playerId, other) => other === seat || isBot(playerId));
}

export function hintsAfter(hints: Hints, entry: GameEntry): Hints {
  const { command, version } = entry;
  if (command.type === 'StartAttempt') return NO_HINTS;
  if (command.type === 'AskForHint') {
    return { count: hints.count + 1, current: [...hints.current, { seat: command.seat, version }] };
  }
  if (hints.current.length === 0) return hints;
  return { ...hints, current: hints.current.filter(({ seat }) => !outdates(entry, seat)) };
}

/** A hint outlasts what others do at the same time, such as a vote, a pass or a hold. */
function outdates({ command, events }: GameEntry, seat: Seat): boolean {
  if (command.type === 'MakeMove' && command.seat === seat) return true;

  return events.some((event) => {
    if (event.type === 'PlayerLeft') return event.seat === seat;
    return beginsDecision(event) || ['CardCommunicated', 'AttemptEnded'].includes(event.type);
  });
}

/** The version at which the seat asked for a hint about the present position, if it has. */
export function currentHintOf({ hints }: Game, seat: Seat): number | undefined {
  return hints.current.find((hint) => hint.seat === seat)?.version;
}
