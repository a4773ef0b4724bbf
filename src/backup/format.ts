import type { StoredEntry } from '../log/entry.ts';
import type { RowKey } from '../platform/state-table.ts';

// docs/backup.md describes the file. Every version ever written must stay readable.

export const FORMAT = 'crew-backup';
export const FORMAT_VERSION = 1;

export type Row = RowKey & Readonly<Record<string, unknown>>;

/** What a file holds: first all of its games, and then all of its rows. */
export type Part = Readonly<
  { kind: 'GAME'; gameId: string; entries: readonly StoredEntry[] } | { kind: 'ROW'; row: Row }
>;

export type Counts = Record<'games' | 'entries' | 'rows', number>;

export function noCounts(): Counts {
  return { games: 0, entries: 0, rows: 0 };
}

export function count(counts: Counts, part: Part): void {
  if (part.kind === 'ROW') {
    counts.rows += 1;
  } else {
    counts.games += 1;
    counts.entries += part.entries.length;
  }
}

/** The file cannot be opened or made, or is no backup that this code can read. */
export class UnusableFile extends Error {
  override readonly name = 'UnusableFile';
}

/** The file is a backup, but not as it was written. The message never quotes it. */
export class DamagedFile extends Error {
  override readonly name = 'DamagedFile';
}
