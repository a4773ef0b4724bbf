import { checkAttemptShown } from '../../contests/in-game/concealing.ts';
import { viewAttempt } from '../../engine/views/attempt-view.ts';
import { badInput } from '../../platform/api-error.ts';
import type { Games } from '../services.ts';
import { type GameAttemptView, inGame } from '../views/attempt-view.ts';
import type { GameView } from '../views/game-view.ts';
import { type PageRequest, lastBefore, pageOf } from './page-range.ts';

/** Each attempt of a page costs a snapshot and a query. */
export const ATTEMPTS_PAGE = { usual: 20, most: 50 };

export interface AttemptsRequest extends PageRequest {
  readonly afterNumber: number;
  readonly beforeNumber?: number | null;
}

export interface AttemptPage {
  readonly attempts: readonly GameAttemptView[];
  readonly totalCount: number;
  readonly hasMore: boolean;
}

/** A page of attempts, up to the version of `game`. Having that view proves the caller's access. */
export async function readAttempts(
  { log }: Games,
  game: GameView,
  request: AttemptsRequest,
): Promise<AttemptPage> {
  const { afterNumber, beforeNumber } = request;
  if (afterNumber < 0) throw badInput(`afterNumber must not be negative, but is ${afterNumber}.`);

  const latest = game.attempt;
  const totalCount = latest?.number ?? game.attemptEnds.length;
  const range = {
    after: Math.max(afterNumber, game.hidden.throughAttempt),
    through: lastBefore('beforeNumber', beforeNumber, totalCount),
  };
  const { after, through } = pageOf(range, request, ATTEMPTS_PAGE);
  if (!latest) return { attempts: [], totalCount, hasMore: false };

  const ends = game.attemptEnds.slice(after, Math.min(through, totalCount - 1));
  const checkpoints = await log.reader.atEach(game.gameId, ends);
  const attempts = checkpoints.flatMap(({ state }) => {
    const { attempt, logbook } = state.table;
    return attempt ? inGame(game.id, state, viewAttempt(attempt, game.mySeat, logbook)) : [];
  });
  if (after < through && through === totalCount) attempts.push(latest);

  return { attempts, totalCount, hasMore: through < totalCount };
}

/** Null if the game has no such attempt yet. */
export async function readAttempt(
  games: Games,
  game: GameView,
  number: number,
): Promise<GameAttemptView | null> {
  if (number < 1) throw badInput(`number must be 1 or more, not ${number}.`);
  checkAttemptShown(game.hidden, number);

  const { attempts } = await readAttempts(games, game, { afterNumber: number - 1, first: 1 });
  return attempts[0] ?? null;
}
