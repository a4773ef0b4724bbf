import { placeDueHold } from '../bot-moves/holding.ts';
import { type StartAttemptRequest, startAttempt } from '../games/commands/start-attempt.ts';
import { viewAppended } from '../games/commands/submit.ts';
import type { Games } from '../games/services.ts';
import type { UpdateView } from '../games/views/game-view.ts';
import type { Caller } from '../players/caller.ts';

/**
 * Starts an attempt. At a table with bots, the reply shows their hold on the first lead, so that it
 * never offers a lead that would be refused.
 */
export async function deal(
  games: Games,
  caller: Caller,
  request: StartAttemptRequest,
): Promise<UpdateView> {
  const update = await startAttempt(games, caller, request);
  if (!update.game.seats.some(({ kind }) => kind === 'BOT')) return update;

  const dealt = await games.log.reader.head(update.game.gameId);
  if (!dealt) return update;

  const head = await placeDueHold(games, dealt);
  return { ...update, game: viewAppended({ entries: [], checkpoint: head, head }, caller).game };
}
