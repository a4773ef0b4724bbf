// The two entries with which a contest ends each of its games. contests/closing.ts says when.

import { closingEvents } from '../../engine/decide.ts';
import type { ServerAct } from '../../games/commands/server-act.ts';
import type { Game } from '../../games/state/game.ts';
import { isPastClosing } from './rules.ts';
import { isSealedContest } from './state.ts';

/** Null if the game is closed already. */
export function closingAct({ isClosed, table }: Game): ServerAct | null {
  if (isClosed) return null;
  return byServer({
    command: { type: 'CloseContest', seat: null },
    events: [...closingEvents(table), { type: 'ContestClosed' }],
  });
}

/** A game does not wait for its contest's job, since nothing else may happen in it by now. */
export function dueClosing(game: Game, now: number): ServerAct | null {
  return game.contest && isPastClosing(game.contest.terms, now) ? closingAct(game) : null;
}

/** Null if the seed is open already. */
export function openingAct(game: Game, seed: string): ServerAct | null {
  if (!isSealedContest(game)) return null;
  return byServer({
    command: { type: 'OpenContestSeed', seat: null },
    events: [{ type: 'ContestSeedOpened', seed }],
  });
}

function byServer(draft: ServerAct['draft']): ServerAct {
  return { actor: null, origin: 'DEADLINE', draft };
}
