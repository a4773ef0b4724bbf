import type { Sources } from '../platform/sources.ts';
import type { RowKey, StateTable } from '../platform/state-table.ts';
import { parseName } from '../platform/text.ts';
import { briefCache } from './brief-cache.ts';
import { parseTimeZone } from './time-zone.ts';
import type { Tokens } from './tokens.ts';

/** A player as others see them. */
export interface Player {
  readonly id: string;
  readonly name: string;
}

/** A player as only they see themselves. */
export interface Account extends Player {
  readonly timeZone: string | null;
}

export interface RegisterRequest {
  readonly name: string;
  readonly timeZone?: string | null;
}

export class Accounts {
  private readonly row: (id: string) => Promise<(RowKey & Account) | null>;

  constructor(
    private readonly table: StateTable,
    private readonly tokens: Tokens,
    private readonly sources: Sources,
  ) {
    this.row = briefCache(sources, (id) => table.get<RowKey & Account>(keyOf(id)));
  }

  async register(request: RegisterRequest): Promise<{ player: Account; token: string }> {
    const player: Account = {
      id: `p_${this.sources.randomHex(12)}`,
      name: parseName('name', request.name),
      timeZone: request.timeZone == null ? null : parseTimeZone(request.timeZone),
    };

    // In this order, a fault between the writes leaves no token without an account.
    await this.table.put({ ...keyOf(player.id), ...player });
    return { player, token: await this.tokens.issue(player.id) };
  }

  async account(id: string): Promise<Account | null> {
    const row = await this.row(id);
    return row && { id, name: row.name, timeZone: row.timeZone };
  }

  /** A log outlives its players' accounts, and a game must stay readable without them. */
  async player(id: string): Promise<Player> {
    const row = await this.row(id);
    return { id, name: row?.name ?? 'Unknown player' };
  }
}

function keyOf(id: string): RowKey {
  return { pk: `PLAYER#${id}`, sk: 'ACCOUNT' };
}
