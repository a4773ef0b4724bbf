import type { Advice } from '../games/thinking/advice.ts';
import type { RowKey, StateTable } from '../platform/state-table.ts';
import type { System } from '../platform/system.ts';
import { DAY } from '../platform/time.ts';

/** A hint that is read after this is worked out again, with the same result. */
const KEPT_MS = DAY;

/** Identifies the log entry that asked for a hint. */
export interface Asking {
  readonly gameId: string;
  readonly hash: string;
}

export interface StoredHint {
  /** Null if the bot failed. */
  readonly advice: Advice | null;
}

/** Keeps finished hints by the hash of the entry that asked, which a restore cannot confuse. */
export class HintStore {
  constructor(
    private readonly table: StateTable,
    private readonly system: System,
  ) {}

  async of(asking: Asking): Promise<StoredHint | null> {
    return (await this.table.get<RowKey & StoredHint>(keyOf(asking))) ?? null;
  }

  keep(asking: Asking, advice: Advice | null): Promise<void> {
    const expiresAt = Math.ceil((this.system.now().getTime() + KEPT_MS) / 1000);
    const row = { ...keyOf(asking), advice, expiresAt };
    return this.table.put(row);
  }
}

function keyOf({ gameId, hash }: Asking): RowKey {
  return { pk: `HINT#${gameId}`, sk: hash };
}
