import { collect } from '../../platform/dynamo.ts';
import { type RowKey, type StateTable, sortable } from '../../platform/state-table.ts';
import type { CrewResult } from '../ranking.ts';

export interface EntryRow {
  readonly entry: number;
  /** When someone last set out to create the entry's game. */
  readonly startedAt?: number;
  /** Absent until the game exists. */
  readonly crewResult?: CrewResult;
}

/** One row for each used code, with a summary of its game. `crew rebuild` writes them again. */
export class EntryRows {
  constructor(private readonly table: StateTable) {}

  /** By entry. */
  of(contestId: string): Promise<EntryRow[]> {
    return collect(this.table.query<RowKey & EntryRow>(partition(contestId)));
  }

  async results(contestId: string): Promise<CrewResult[]> {
    return (await this.of(contestId)).flatMap(({ crewResult }) => crewResult ?? []);
  }

  noteStart(contestId: string, entry: number, startedAt: number): Promise<void> {
    return this.table.upsert(keyOf(contestId, entry), { entry, startedAt });
  }

  /** Stores the result as of a version of its game, unless the row has a later one. */
  async advance(contestId: string, crewResult: CrewResult, version: number): Promise<void> {
    await this.table.update(keyOf(contestId, crewResult.entry), {
      expression: 'SET entry = :entry, crewResult = :result, version = :version',
      condition: 'attribute_not_exists(version) OR version <= :version',
      values: { ':entry': crewResult.entry, ':result': crewResult, ':version': version },
    });
  }

  /** For a rebuild, since a restore can take a game back to an earlier version. */
  overwrite(contestId: string, crewResult: CrewResult, version: number): Promise<void> {
    const { entry } = crewResult;
    return this.table.upsert(keyOf(contestId, entry), { entry, crewResult, version });
  }
}

function partition(contestId: string): string {
  return `STANDING#${contestId}`;
}

function keyOf(contestId: string, entry: number): RowKey {
  return { pk: partition(contestId), sk: sortable(entry) };
}
