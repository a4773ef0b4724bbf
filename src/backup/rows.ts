import { contestIn } from '../contests/storage/contests.ts';
import type { Channel } from '../notices/channels/channel.ts';
import { CHANNEL_PREFIX } from '../notices/channels/channels.ts';
import type { Delivery } from '../notices/deliveries.ts';
import { isAboutGame } from '../notices/notice.ts';
import type { AccountFlags } from '../players/account-flags.ts';
import type { AccountRecord } from '../players/accounts.ts';
import type { Row } from './format.ts';

/**
 * Key prefixes of the rows that a backup leaves out. A rebuild or a request recreates them, or they
 * expire with a socket or within a day. Every other row is saved.
 */
const DISPOSABLE = [
  'SNAPSHOT#',
  'ANALYSIS#',
  'HINT#',
  'STATISTICS#',
  'STANDING#',
  'TIMER#',
  'CONNECTION#',
  'AUDIENCE#',
  'CODE#APP#',
  'RATE#',
  'ROOM#',
  'WALK#',
];

/** The attributes of an inbox row that a rebuild recomputes. */
const DERIVED_IN_INBOX = ['place', 'version'];

/** An account's flags describe other rows, which may differ in the table that is restored into. */
const DERIVED_IN_ACCOUNT: (keyof AccountFlags)[] = [
  'revokedAt',
  'hasWebhooks',
  'listensUntil',
  'unindexedGames',
  'unindexedSince',
];

/** Returns the row as a backup stores it, or null if backups leave it out. */
export function rowToKeep(row: Row): Row | null {
  if (DISPOSABLE.some((prefix) => row.pk.startsWith(prefix))) return null;
  if (accountIn(row)) return without(DERIVED_IN_ACCOUNT, row);
  return inboxGameOf(row) === null ? row : without(DERIVED_IN_INBOX, row);
}

function without(names: readonly string[], row: Row): Row {
  return Object.fromEntries(Object.entries(row).filter(([name]) => !names.includes(name))) as Row;
}

/**
 * Returns the row to write, or null to skip it. A backup reads rows after the logs, so a row can
 * refer to games and entries that the file lacks. `heads` has the final version of each restored
 * game.
 */
export function rowToRestore(row: Row, heads: ReadonlyMap<string, number>): Row | null {
  // Its closing opens the seed again, once all of its games are back and closed.
  if (contestIn(row)) return without(['isSeedOpen'], row);

  const inboxGame = inboxGameOf(row);
  if (inboxGame !== null) {
    const head = heads.get(inboxGame);
    if (head === undefined) return null;
    return Number(row.seenVersion) > head ? { ...row, seenVersion: head } : row;
  }

  const game = after('ORDERS#', row.pk) ?? after('TALK#', row.pk);
  if (game !== null) return heads.has(game) ? row : null;

  const { notice } = row as Partial<Delivery>;
  if (!row.pk.startsWith('DELIVERY#') || !notice || !isAboutGame(notice)) return row;
  return notice.version <= (heads.get(notice.gameId) ?? 0) ? row : null;
}

export function channelIn({ pk, sk, id }: Row): Pick<Channel, 'playerId' | 'id'> | null {
  const playerId = after('PLAYER#', pk);
  const isChannel = playerId !== null && sk.startsWith(CHANNEL_PREFIX) && typeof id === 'string';
  return isChannel ? { playerId, id } : null;
}

export function accountIn(row: Row): AccountRecord | null {
  return row.pk.startsWith('PLAYER#') && row.sk === 'ACCOUNT' ? (row as Row & AccountRecord) : null;
}

/** The player whose deletion removes this row. An export code belongs to its game, not a player. */
export function ownerOf({ pk, playerId }: Row): string | null {
  const isOwned = typeof playerId === 'string' && !pk.startsWith('EXPORT#');
  return after('PLAYER#', pk) ?? (isOwned ? playerId : null);
}

export function inboxGameOf({ pk, sk }: Row): string | null {
  return pk.startsWith('PLAYER#') ? after('GAME#', sk) : null;
}

function after(prefix: string, key: string): string | null {
  return key.startsWith(prefix) ? key.slice(prefix.length) : null;
}
