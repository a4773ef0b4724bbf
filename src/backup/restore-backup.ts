import { eraseDeletedPlayers } from '../account-deletion/delete-account.ts';
import { resumeContest } from '../contests/recovering.ts';
import { contestIn } from '../contests/storage/contests.ts';
import { LogTable } from '../log/log-table.ts';
import { resumeDeliveries } from '../notices/queue-delivery.ts';
import type { Services } from '../operations/context.ts';
import { rebuildGame } from '../projector/rebuild.ts';
import type { Row } from './format.ts';
import { type GameFault, causeOf } from './game-fault.ts';
import type { Backup } from './read-file.ts';
import { LogRestorer, type Prepared } from './restore-log.ts';
import { restoreRows } from './restore-rows.ts';
import { channelIn, rowToRestore } from './rows.ts';
import { PROGRESS_STEP, type Progress, type Stores } from './stores.ts';

export interface RestoreReport {
  /** `restored` counts the games that were missing entries, and `present` those that were not. */
  restored: number;
  present: number;
  rowsWritten: number;
  readonly faults: GameFault[];
}

/**
 * Every step is idempotent, so an interrupted restore can be run again. Games are paused before any
 * token is restored, and resume only after all accounts, orders and channels are.
 */
export async function restoreBackup(
  stores: Stores,
  services: Services,
  backup: Backup,
  progress: Progress,
): Promise<RestoreReport> {
  const restore = new Restore(stores, services, backup, progress);
  await restore.prepareGames();
  // Until the restored games are counted, players' statistics must say that they are incomplete.
  await services.statistics.census.startAgain();
  await restore.writeRows();
  await restore.resumePlay();
  return restore.report;
}

class Restore {
  readonly report: RestoreReport = { restored: 0, present: 0, rowsWritten: 0, faults: [] };
  private readonly prepared = new Map<string, Prepared>();
  private readonly logs: LogRestorer;

  constructor(
    private readonly stores: Stores,
    private readonly services: Services,
    private readonly backup: Backup,
    private readonly progress: Progress,
  ) {
    this.logs = new LogRestorer(
      new LogTable(stores.dynamo, stores.logTable),
      services.system,
      progress,
    );
  }

  async prepareGames(): Promise<void> {
    let number = 0;
    for await (const part of this.backup.parts()) {
      if (part.kind !== 'GAME') return;
      const { gameId, entries } = part;

      this.progress(`Restoring game ${++number} of ${this.backup.counts.games}: ${gameId}`);
      await this.notingFaults(gameId, async () => {
        this.prepared.set(gameId, await this.logs.prepare(gameId, entries));
      });
    }
  }

  async writeRows(): Promise<void> {
    this.progress('Restoring accounts and other rows.');

    this.report.rowsWritten = await restoreRows(this.stores, this.services, () => this.rows());
  }

  async resumePlay(): Promise<void> {
    let number = 0;
    for await (const part of this.backup.parts()) {
      if (part.kind === 'ROW') {
        const channel = channelIn(part.row);
        if (channel) await resumeDeliveries(this.services, channel);

        const contest = contestIn(part.row);
        if (contest) await resumeContest(this.services, contest);
        continue;
      }

      const { gameId, entries } = part;
      const prepared = this.prepared.get(gameId);
      if (!prepared) continue;

      this.progress(`Rebuilding game ${++number} of ${this.prepared.size}: ${gameId}`);
      await this.notingFaults(gameId, async () => {
        await this.logs.finish(entries, prepared);
        await rebuildGame(this.services, gameId);
        await eraseDeletedPlayers(this.services, gameId);
        this.report[prepared.keptBack === null ? 'present' : 'restored'] += 1;
      });
    }
  }

  private async *rows(): AsyncGenerator<Row> {
    const heads = new Map([...this.prepared].map(([gameId, { head }]) => [gameId, head]));
    const { rows } = this.backup.counts;
    let number = 0;

    for await (const part of this.backup.parts()) {
      if (part.kind !== 'ROW') continue;
      if (++number % PROGRESS_STEP === 0) this.progress(`  ${number} of ${rows} rows`);

      const row = rowToRestore(part.row, heads);
      if (row) yield row;
    }
  }

  /** Records a game's fault in the report, so that the other games are still restored. */
  private async notingFaults(gameId: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.report.faults.push({ gameId, cause: causeOf(error) });
    }
  }
}
