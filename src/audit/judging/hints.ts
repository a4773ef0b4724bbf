import type { Game } from '../../games/state/game.ts';
import { allowsHints } from '../../games/state/hints.ts';
import { LogFault } from '../../log/entry.ts';
import type { OpenedEntry } from './opening.ts';
import { isSameJson } from './same-json.ts';

/** Checks that a request for a hint is recorded against its asker, at a table that allows hints. */
export function checkHint(game: Game, entry: OpenedEntry): void {
  const { command, events } = entry;
  if (command.type !== 'AskForHint') return;

  if (!isSameJson(events, [{ type: 'HintAsked', seat: command.seat }]))
    throw new LogFault(entry, 'does not record the hint that its command asks for');
  if (!allowsHints(game, command.seat))
    throw new LogFault(entry, 'asks for a hint where none is allowed');
}
