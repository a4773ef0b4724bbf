import { type Domain, type Entry, type Idempotency, LogFault, type Model } from './entry.ts';

/** How many later entries an idempotency key outlives. */
const KEY_WINDOW = 200;

export interface KeyRecord extends Idempotency {
  readonly version: number;
}

export interface Link {
  readonly version: number;
  readonly hash: string;
}

/** All that replay knows after one entry. A snapshot is one of these. */
export interface Position<D extends Domain> extends Link {
  readonly gameId: string;
  readonly state: D['State'];
  readonly keys: readonly KeyRecord[];
}

export function advance<D extends Domain>(
  model: Model<D>,
  before: Position<D> | null,
  entry: Entry<D>,
): Position<D> {
  checkLink(before, entry);

  const { gameId, version, hash, idempotency } = entry;
  // The key of entry 1 is kept for good: the game's id is made from it, so it cannot be used anew.
  const keys = (before?.keys ?? []).filter(
    (key) => key.version === 1 || version - key.version <= KEY_WINDOW,
  );
  if (idempotency) keys.push({ ...idempotency, version });

  return { gameId, version, hash, state: model.apply(before?.state ?? null, entry), keys };
}

export function checkLink(before: Link | null, entry: Entry<Domain>): void {
  const expected = (before?.version ?? 0) + 1;
  if (entry.version !== expected)
    throw new LogFault({ gameId: entry.gameId, version: expected }, 'is missing');

  if (entry.prev !== (before?.hash ?? null)) {
    throw new LogFault(entry, 'does not chain to the entry before it');
  }
}
