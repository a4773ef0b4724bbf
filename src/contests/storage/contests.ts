import type { RowKey, StateTable } from '../../platform/state-table.ts';
import type { Terms } from '../in-game/terms.ts';

/** A contest with its secrets. Callers are only ever sent `viewContest` of it. */
export interface Contest {
  readonly terms: Terms;
  readonly name: string;
  readonly organiserId: string;
  readonly createdAt: string;
  readonly seed: string;
  readonly codeKey: string;
  /** Set when the closing begins. */
  readonly closedAt?: string;
  /** True once every game is closed, so that the seed may be shown. */
  readonly isSeedOpen?: boolean;
  /** How many games there were when the seed was opened. */
  readonly crews?: number;
}

const SORT_KEY = 'CONTEST';

export class Contests {
  constructor(private readonly table: StateTable) {}

  find(contestId: string): Promise<Contest | null> {
    return this.table.get<RowKey & Contest>(keyOf(contestId));
  }

  /** Does nothing if a contest has that id. */
  async add(contest: Contest): Promise<void> {
    await this.table.putIf({ ...keyOf(contest.terms.contestId), ...contest }, { pk: undefined });
  }

  /** The first closing time stays. */
  async markClosing(contestId: string, closedAt: string): Promise<void> {
    await this.table.patch(keyOf(contestId), { closedAt }, { closedAt: undefined });
  }

  async openSeed(contestId: string, crews: number): Promise<void> {
    await this.table.patch(keyOf(contestId), { isSeedOpen: true, crews });
  }

  async sealSeed(contestId: string): Promise<void> {
    await this.table.patch(keyOf(contestId), { isSeedOpen: false });
  }
}

/** Null if a row of a backup is no contest. */
export function contestIn(row: RowKey): Contest | null {
  return row.sk === SORT_KEY ? (row as RowKey & Contest) : null;
}

export function contestPartition(contestId: string): string {
  return `CONTEST#${contestId}`;
}

function keyOf(contestId: string): RowKey {
  return { pk: contestPartition(contestId), sk: SORT_KEY };
}
