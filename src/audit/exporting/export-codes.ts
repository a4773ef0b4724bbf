import { checkMayShare } from '../../contests/in-game/concealing.ts';
import { admitPlayer, gameNotFound, parseGameId, withinReach } from '../../games/access.ts';
import { newCodeSecret, parseCode } from '../../games/ids.ts';
import { ApiError } from '../../platform/api-error.ts';
import { collect } from '../../platform/dynamo.ts';
import { shortDigest } from '../../platform/hashing.ts';
import type { RowKey } from '../../platform/state-table.ts';
import { deleteForGood } from '../../platform/tombstones.ts';
import type { Player } from '../../players/accounts.ts';
import { type Caller, appGrantOf } from '../../players/caller.ts';
import type { Exports } from './exports.ts';

export const MAX_EXPORT_CODES = 20;

/** Its sort key is its id, which is a digest of the code. */
interface CodeRow extends RowKey {
  readonly playerId: string;
  readonly createdAt: string;
  /** The grant of the app that made it, with which it ends. */
  readonly appGrant?: string;
}

export interface ExportCodeView {
  readonly id: string;
  readonly madeBy: Player;
  readonly createdAt: string;
}

export async function createExportCode(
  exports: Exports,
  caller: Caller,
  { gameId }: { readonly gameId: string },
): Promise<{ exportCode: string; details: ExportCodeView }> {
  const { games, table } = exports;
  const { head, playerId } = admitPlayer(await games.log.reader.head(parseGameId(gameId)), caller);
  checkMayShare(head.state);

  if ((await rowsOf(exports, gameId)).length >= MAX_EXPORT_CODES) {
    const message = `The game has ${MAX_EXPORT_CODES} export codes. Revoke one first.`;
    throw new ApiError('WRONG_STATE', message, 'TOO_MANY_EXPORT_CODES');
  }

  const secret = newCodeSecret(games.system);
  const row: CodeRow = {
    ...keyOf(gameId, secret),
    playerId,
    createdAt: games.system.now().toISOString(),
    appGrant: appGrantOf(caller),
  };
  await table.put(row);
  return { exportCode: `${gameId}_${secret}`, details: await viewCode(exports, row) };
}

export async function listExportCodes(
  exports: Exports,
  caller: Caller,
  gameId: string,
): Promise<ExportCodeView[]> {
  const rows = await rowsFor(exports, caller, gameId);
  rows.sort((a, b) => a.createdAt.localeCompare(b.createdAt));
  return Promise.all(rows.map((row) => viewCode(exports, row)));
}

export async function revokeExportCode(
  exports: Exports,
  caller: Caller,
  { gameId, codeId }: { readonly gameId: string; readonly codeId: string },
): Promise<{ codeId: string }> {
  const row = (await rowsFor(exports, caller, gameId)).find(({ sk }) => sk === codeId);
  if (!row) throw new ApiError('NOT_FOUND', 'The game has no export code with that codeId.');

  await deleteForGood(exports.table, row);
  return { codeId };
}

export async function makerOf(
  exports: Exports,
  exportCode: string,
): Promise<{ gameId: string; playerId: string }> {
  const code = parseCode(exportCode);
  const row = code && (await exports.table.get<CodeRow>(keyOf(code.gameId, code.secret)));
  if (!code || !row || !(await isInForce(exports, row))) {
    throw new ApiError('NOT_FOUND', 'No game has that export code.');
  }
  return { gameId: code.gameId, playerId: row.playerId };
}

/**
 * The codes that the caller may manage: all for a seated player, and only their own for a former
 * one.
 */
async function rowsFor(exports: Exports, caller: Caller, gameId: string): Promise<CodeRow[]> {
  const head = withinReach(await exports.games.log.reader.head(parseGameId(gameId)), caller);
  const { playerId } = caller;
  const leftAt = head.state.roster[playerId];
  if (leftAt === undefined) throw gameNotFound();

  const rows = await rowsOf(exports, gameId);
  return rows.filter((row) => leftAt === null || row.playerId === playerId);
}

async function rowsOf(exports: Exports, gameId: string): Promise<CodeRow[]> {
  const rows = await collect(exports.table.query<CodeRow>(partition(gameId)));
  const verdicts = await Promise.all(rows.map((row) => isInForce(exports, row)));
  return rows.filter((_, index) => verdicts[index]);
}

/** Also deletes a code whose app has lost its access. */
async function isInForce({ games, tokens, table }: Exports, row: CodeRow): Promise<boolean> {
  if (!row.appGrant) return true;

  const [account, grant] = await Promise.all([
    games.accounts.find(row.playerId, 'FRESH'),
    tokens.grantOf(row.appGrant, 'FRESH'),
  ]);
  if (account && grant && tokens.isInForce(grant, account.generation)) return true;

  await deleteForGood(table, row);
  return false;
}

async function viewCode(
  { games }: Exports,
  { sk, playerId, createdAt }: CodeRow,
): Promise<ExportCodeView> {
  return { id: sk, madeBy: await games.accounts.player(playerId), createdAt };
}

function partition(gameId: string): string {
  return `EXPORT#${gameId}`;
}

function keyOf(gameId: string, secret: string): RowKey {
  return { pk: partition(gameId), sk: `x_${shortDigest('export', secret)}` };
}
