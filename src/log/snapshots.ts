import { type RowKey, type StateTable, sortable } from '../platform/state-table.ts';
import type { Domain } from './entry.ts';
import type { Position } from './position.ts';

interface SnapshotRow extends RowKey {
  readonly position: string;
}

/** Shortcuts into a log. They are disposable: without them replay is slower, and no less right. */
export class Snapshots<D extends Domain> {
  constructor(
    private readonly table: StateTable,
    private readonly stateVersion: number,
  ) {}

  async save(position: Position<D>): Promise<void> {
    const row: SnapshotRow = {
      pk: partition(position.gameId),
      sk: this.sortKey(position.version),
      position: JSON.stringify(position),
    };
    await this.table.put(row);
  }

  /** Those at or before a version, newest first. */
  async *upTo(gameId: string, version: number): AsyncGenerator<Position<D>> {
    const rows = this.table.query<SnapshotRow>(partition(gameId), {
      between: [this.sortKey(0), this.sortKey(version)],
      descending: true,
      pageSize: 1,
    });
    for await (const row of rows) {
      const position = this.parse(row);
      if (position) yield position;
    }
  }

  private parse(row: SnapshotRow): Position<D> | null {
    try {
      return JSON.parse(row.position) as Position<D>;
    } catch {
      // An older snapshot, or the log itself, gives the same state.
      return null;
    }
  }

  private sortKey(version: number): string {
    return `STATE_${this.stateVersion}#${sortable(version)}`;
  }
}

function partition(gameId: string): string {
  return `SNAPSHOT#${gameId}`;
}
