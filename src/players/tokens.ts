import { ApiError } from '../platform/api-error.ts';
import { sha256 } from '../platform/hashing.ts';
import type { Sources } from '../platform/sources.ts';
import type { RowKey, StateTable } from '../platform/state-table.ts';
import { briefCache } from './brief-cache.ts';

export interface Caller {
  readonly playerId: string;
}

/** What may be kept of an Authorization value: never the token itself. */
export type Credential = Readonly<
  { kind: 'NONE' } | { kind: 'MALFORMED' } | { kind: 'TOKEN'; tokenHash: string }
>;

export function parseAuthorization(value: unknown): Credential {
  if (value === undefined || value === null || value === '') return { kind: 'NONE' };

  const token = typeof value === 'string' && /^Bearer\s+(\S+)$/i.exec(value.trim())?.[1];
  return token ? { kind: 'TOKEN', tokenHash: sha256(token) } : { kind: 'MALFORMED' };
}

export function requireCaller(caller: Caller | null): Caller {
  if (caller) return caller;
  throw new ApiError(
    'UNAUTHENTICATED',
    'This needs a token. Call register, then send "Authorization: Bearer TOKEN".',
  );
}

/** A token is 256 random bits, so a plain hash is enough to make the stored form useless. */
export class Tokens {
  private readonly row: (tokenHash: string) => Promise<(RowKey & Caller) | null>;

  constructor(
    private readonly table: StateTable,
    private readonly sources: Sources,
  ) {
    this.row = briefCache(sources, (tokenHash) => table.get<RowKey & Caller>(keyOf(tokenHash)));
  }

  async issue(playerId: string): Promise<string> {
    const token = `crew_${this.sources.randomHex(32)}`;
    const row: RowKey & Caller = { ...keyOf(sha256(token)), playerId };
    await this.table.put(row);
    return token;
  }

  /** Null only if no token was sent: one that is not valid never passes for none. */
  async authenticate(credential: Credential): Promise<Caller | null> {
    if (credential.kind === 'NONE') return null;
    if (credential.kind === 'MALFORMED') {
      throw new ApiError('UNAUTHENTICATED', 'The authorization value must read "Bearer TOKEN".');
    }

    const row = await this.row(credential.tokenHash);
    if (!row) throw new ApiError('UNAUTHENTICATED', 'The token is not valid.');
    return { playerId: row.playerId };
  }
}

function keyOf(tokenHash: string): RowKey {
  return { pk: `TOKEN#${tokenHash}`, sk: 'TOKEN' };
}
