import type { Seat } from '../../engine/pieces/seats.ts';
import { runningAttempt } from '../../engine/table.ts';
import { isBot } from '../../players/bot-ids.ts';
import { type GameEvent, isCrewEvent } from '../events/all-events.ts';
import type { GameEntry } from './domain.ts';
import { type Game, type Hints, NO_HINTS } from './game.ts';

/** A hint is help from outside the rules, so it is kept from logbooks that people share. */
export function allowsHints({ table, seats }: Game, seat: Seat): boolean {
  const attempt = runningAttempt(table);
  if (!attempt) return false;
  return attempt.practice || seats.every((playerId, other) => other === seat || isBot(playerId));
}

export function hintsAfter(hints: Hints, { command, events, version }: GameEntry): Hints {
  if (command.type === 'StartAttempt') return NO_HINTS;
  if (command.type === 'AskForHint') {
    return { count: hints.count + 1, current: [...hints.current, { seat: command.seat, version }] };
  }
  return hints.current.length > 0 && events.some(outdatesHints) ? { ...hints, current: [] } : hints;
}

/** A bot may hold the next lead at any moment, and that changes nothing for the move at hand. */
function outdatesHints(event: GameEvent): boolean {
  return isCrewEvent(event) ? event.type === 'TakenBack' : event.type !== 'HoldPlaced';
}

/** The version at which the seat asked for a hint about the present position, if it has. */
export function currentHintOf({ hints }: Game, seat: Seat): number | undefined {
  return hints.current.find((hint) => hint.seat === seat)?.version;
}
