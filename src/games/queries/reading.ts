import { badInput } from '../../platform/api-error.ts';
import type { Caller } from '../../players/caller.ts';
import { admit, parseGameId } from '../access.ts';
import type { Games } from '../services.ts';
import { type EntryView, viewEntry } from '../views/entry-view.ts';
import { type GameView, viewGame } from '../views/game-view.ts';
import { type PageRequest, lastBefore, pageOf } from './page-range.ts';

export const MAX_PAGE_SIZE = 200;

export const HISTORY_PAGE = { usual: 100, most: MAX_PAGE_SIZE };

export interface HistoryRequest extends PageRequest {
  readonly afterVersion: number;
  readonly beforeVersion?: number | null;
}

export interface HistoryPage {
  readonly entries: readonly EntryView[];
  readonly hasMore: boolean;
}

export async function readGame(
  { log }: Games,
  caller: Caller,
  gameId: string,
  atVersion: number | null,
): Promise<GameView> {
  const access = admit(await log.reader.head(parseGameId(gameId)), caller);
  const { head } = access;
  if (atVersion === null) return viewGame(head, access, 'LIVE');

  checkVersion('atVersion', atVersion, 1, head.version);
  const checkpoint = atVersion === head.version ? head : await log.reader.at(gameId, atVersion);
  return viewGame(checkpoint, access, 'PAST');
}

/** A page of history, up to the version of `game`. Having that view proves the caller's access. */
export async function readHistory(
  { log }: Games,
  game: GameView,
  request: HistoryRequest,
): Promise<HistoryPage> {
  checkVersion('afterVersion', request.afterVersion, 0, game.headVersion);
  const range = {
    after: request.afterVersion,
    through: lastBefore('beforeVersion', request.beforeVersion, game.version),
  };

  const { after, through } = pageOf(range, request, HISTORY_PAGE);
  const entries = await log.reader.entries(game.gameId, after, through);
  return {
    entries: entries.map((entry) => viewEntry(entry, game.mySeat, game.seating, game.hidden)),
    hasMore: through < game.version,
  };
}

export function checkVersion(field: string, version: number, lowest: number, head: number): void {
  if (version >= lowest && version <= head) return;
  throw badInput(`${field} must be from ${lowest} to the game's version, ${head}, not ${version}.`);
}
