import { collect } from '../../platform/dynamo.ts';
import { type RowKey, type StateTable, startingWith } from '../../platform/state-table.ts';
import { playerPartition } from '../../players/accounts.ts';

const PREFIX = 'ORGANISED#';

export interface Listing {
  readonly contestId: string;
  readonly createdAt: string;
  /** A hash of the request, which tells a retry from a key that is used for something else. */
  readonly fingerprint: string;
}

/** An index of the contests that each player has made. A row is written before its contest. */
export class Organised {
  constructor(private readonly table: StateTable) {}

  find(playerId: string, keyHash: string): Promise<Listing | null> {
    return this.table.get<RowKey & Listing>(keyOf(playerId, keyHash));
  }

  /** Returns the listing that the key has afterwards, which is an earlier one for a retry. */
  async add(playerId: string, keyHash: string, listing: Listing): Promise<Listing> {
    const row = { ...keyOf(playerId, keyHash), ...listing };
    if (await this.table.putIf(row, { pk: undefined })) return listing;
    return (await this.find(playerId, keyHash)) ?? listing;
  }

  /** The newest first. */
  async of(playerId: string): Promise<Listing[]> {
    return (await this.rowsOf(playerId)).sort((a, b) => b.createdAt.localeCompare(a.createdAt));
  }

  /** The contests stay, because they belong to their crews too. */
  async erase(playerId: string): Promise<void> {
    for (const row of await this.rowsOf(playerId)) await this.table.delete(row);
  }

  private rowsOf(playerId: string): Promise<(RowKey & Listing)[]> {
    return collect(this.table.query(playerPartition(playerId), startingWith(PREFIX)));
  }
}

function keyOf(playerId: string, keyHash: string): RowKey {
  return { pk: playerPartition(playerId), sk: `${PREFIX}${keyHash}` };
}
