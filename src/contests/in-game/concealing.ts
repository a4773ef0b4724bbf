// Until a contest closes, nobody sees a deal that they have not played. Its games have no
// spectators, so only a substitute could: an ended attempt shows every hand to whoever is seated.

import { runningAttempt } from '../../engine/table.ts';
import type { Game } from '../../games/state/game.ts';
import { ApiError } from '../../platform/api-error.ts';
import { isSealedContest } from './state.ts';

/** The part of a game that is hidden from a player: up to the end of the last attempt they missed. */
export interface Hidden {
  readonly throughAttempt: number;
  readonly throughVersion: number;
}

export const NOTHING_HIDDEN: Hidden = { throughAttempt: 0, throughVersion: 0 };

/** `game` must be the state at the head of the log. */
export function hiddenFrom(game: Game, playerId: string): Hidden {
  const throughAttempt = game.contest?.members[playerId]?.lastMissed;
  if (!throughAttempt || !isSealedContest(game)) return NOTHING_HIDDEN;
  return { throughAttempt, throughVersion: game.attemptEnds[throughAttempt - 1] ?? Infinity };
}

/** The game without its latest attempt if that is hidden, and without the tasks of lost ones. */
export function withoutHidden(game: Game, { throughAttempt }: Hidden): Game {
  if (!game.contest) return game;

  const { attempt, logbook } = game.table;
  const shown = attempt && attempt.number > throughAttempt ? attempt : null;
  // Whose turn it was would show the commander, and who won each trick.
  const turns = !shown && runningAttempt(game.table) ? [] : game.waiting.turns;
  return {
    ...game,
    waiting: { ...game.waiting, turns },
    table: { ...game.table, attempt: shown, logbook: { ...logbook, lostTasks: {} } },
  };
}

export function checkAttemptShown(hidden: Hidden, number: number): void {
  if (number <= hidden.throughAttempt) throw notPlayed(hidden);
}

/** An entry's body shows the tasks and the played cards, so this covers receipts and exports. */
export function checkEntryShown(hidden: Hidden, version: number): void {
  if (version <= hidden.throughVersion) throw notPlayed(hidden);
}

export function checkMayShare(game: Game): void {
  if (!isSealedContest(game)) return;
  const message = "An export code would show the contest's deals. Make one when it has closed.";
  throw new ApiError('WRONG_STATE', message, 'CONTEST_NOT_CLOSED');
}

function notPlayed({ throughAttempt }: Hidden): ApiError {
  const message = `You did not play attempt ${throughAttempt}, so the game up to its end is hidden from you until the contest closes.`;
  return new ApiError('FORBIDDEN', message, 'DEAL_NOT_PLAYED');
}
