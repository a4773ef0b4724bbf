import { collect } from '../platform/dynamo.ts';
import { type RowKey, type StateTable, startingWith } from '../platform/state-table.ts';
import { playerPartition } from '../players/accounts.ts';

const PREFIX = 'GAME#';

/**
 * The games that each player may be in. A row is written before the player enters, so none is
 * missing. Only the log says whether they are still there.
 */
export class Memberships {
  constructor(private readonly table: StateTable) {}

  add(playerId: string, gameId: string): Promise<void> {
    return this.table.put(keyOf(playerId, gameId));
  }

  async gameIdsOf(playerId: string): Promise<string[]> {
    const rows = await collect(this.table.query(playerPartition(playerId), startingWith(PREFIX)));
    return rows.map(({ sk }) => sk.slice(PREFIX.length));
  }

  remove(playerId: string, gameId: string): Promise<void> {
    return this.table.delete(keyOf(playerId, gameId));
  }
}

function keyOf(playerId: string, gameId: string): RowKey {
  return { pk: playerPartition(playerId), sk: `${PREFIX}${gameId}` };
}
