import { ApiError } from '../../platform/api-error.ts';
import { type Reader, gameNotFound, parseGameId, withinReach } from '../access.ts';
import type { Departure } from '../commands/leaving.ts';
import type { Games } from '../services.ts';

/** How the caller last lost their seat. */
export async function readDeparture(
  { log }: Games,
  caller: Reader,
  gameId: string,
): Promise<Departure> {
  const head = withinReach(await log.reader.head(parseGameId(gameId)), caller);
  const version = head.state.roster[caller.playerId];
  if (version === undefined) throw gameNotFound();
  if (version === null) throw new ApiError('NOT_FOUND', 'You still have your seat in this game.');

  const [entry] = await log.reader.entries(gameId, version - 1, version);
  for (const event of entry?.events ?? []) {
    if (event.type === 'PlayerLeft' && event.playerId === caller.playerId) {
      return { gameId, version, cause: event.cause };
    }
  }
  throw new Error(`Entry ${version} does not hold the departure that the roster names.`);
}
