import { checkEntryShown, hiddenFrom } from '../../contests/in-game/concealing.ts';
import { admit, gameNotFound, parseGameId, withinReach } from '../../games/access.ts';
import { checkVersion } from '../../games/queries/reading.ts';
import type { GameCheckpoint } from '../../games/state/domain.ts';
import { isWatching } from '../../games/state/game.ts';
import { parseJson } from '../../log/codec.ts';
import { LogFault } from '../../log/entry.ts';
import { ApiError } from '../../platform/api-error.ts';
import { sha256 } from '../../platform/hashing.ts';
import type { Caller } from '../../players/caller.ts';
import type { Signed } from '../signing/signatures.ts';
import { makerOf } from './export-codes.ts';
import type { Exports } from './exports.ts';
import { type ExportPage, type Reach, exportPage } from './pages.ts';

export async function exportGame(
  exports: Exports,
  caller: Caller,
  gameId: string,
  after: string | null,
): Promise<ExportPage> {
  const head = withinReach(await exports.games.log.reader.head(parseGameId(gameId)), caller);
  const { playerId } = caller;

  const reach = isWatching(head.state, playerId) ? wholeOf(head) : reachOf(head, playerId);
  checkEntryShown(hiddenFrom(head.state, playerId), 1);
  return exportPage(exports, reach, after);
}

/**
 * An export code shows no more than its creator may see. Otherwise they could use it to follow a
 * game that they have left.
 */
export async function exportShared(
  exports: Exports,
  exportCode: string,
  after: string | null,
): Promise<ExportPage> {
  const { gameId, playerId } = await makerOf(exports, exportCode);
  const head = await exports.games.log.reader.head(gameId);
  if (!head) throw gameNotFound();

  const most = reachOf(head, playerId).through;
  const through = head.state.attemptEnds.findLast((version) => version <= most);
  if (through === undefined) {
    throw new ApiError('WRONG_STATE', 'No attempt of this game has ended.', 'NO_ATTEMPT_ENDED');
  }
  return exportPage(exports, { head, kind: 'ENDED_ATTEMPTS', through }, after);
}

/**
 * Anyone who may see the game may get a receipt for any entry, because an entry's body holds no
 * secret.
 */
export async function issueReceipt(
  { games, logTable, keyring }: Exports,
  caller: Caller,
  gameId: string,
  version: number,
): Promise<Signed<{ type: string; body: string }>> {
  const { head, hidden } = admit(await games.log.reader.head(parseGameId(gameId)), caller);
  checkVersion('version', version, 1, head.version);
  checkEntryShown(hidden, version);

  const stored = await logTable.get(gameId, version);
  if (!stored) throw new LogFault({ gameId, version }, 'is missing');

  const next = version < head.version ? await logTable.get(gameId, version + 1) : null;
  const hash = next ? (parseJson(next, 'body') as { prev: unknown }).prev : head.hash;
  if (sha256(stored.body) !== hash)
    throw new LogFault(stored, 'does not chain to the entry after it');
  return keyring.sign({ type: 'receipt', body: stored.body });
}

function reachOf(head: GameCheckpoint, playerId: string): Reach {
  const leftAt = head.state.roster[playerId];
  if (leftAt === undefined) throw gameNotFound();
  return leftAt === null ? wholeOf(head) : { head, kind: 'UNTIL_LEAVING', through: leftAt };
}

export function wholeOf(head: GameCheckpoint): Reach {
  return { head, kind: 'WHOLE', through: head.version };
}
