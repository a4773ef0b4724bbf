import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { type Verdict, verifyLog } from '../audit/verify-log.ts';
import { counted } from '../engine/wording.ts';
import { createDynamo } from '../lambda/resources.ts';
import { databaseFolder, openDatabase } from '../local/database.ts';
import { StartupError } from '../local/startup-error.ts';
import { LOG_TABLE } from '../local/tables.ts';
import { HEAD, LogTable } from '../log/log-table.ts';
import { dataDirSetting } from './settings.ts';

export async function audit(args: string[]): Promise<number> {
  const { values, positionals: gameIds } = parseArgs({
    args,
    options: { table: { type: 'string' } },
    allowPositionals: true,
  });

  if (values.table !== undefined) {
    const { table } = values;
    return auditTable(new LogTable(createDynamo(), table), gameIds).catch((error: unknown) => {
      throw new StartupError(`The table ${table} cannot be read: ${(error as Error).message}`);
    });
  }

  const dataDir = dataDirSetting();
  if (!existsSync(databaseFolder(dataDir))) {
    throw new StartupError(`There are no games in ${dataDir}. Set CREW_DATA_DIR, or use --table.`);
  }

  const database = await openDatabase(dataDir);
  try {
    return await auditTable(new LogTable(database.connect(), LOG_TABLE), gameIds);
  } finally {
    await database.stop();
  }
}

async function auditTable(table: LogTable, named: readonly string[]): Promise<number> {
  const gameIds = named.length > 0 ? named : [...(await table.gameIds())].sort();

  let faulty = 0;
  for (const gameId of gameIds) {
    const verdict = await verifyLog(table.read(gameId, 1, HEAD));
    if (!verdict.sound) faulty += 1;
    console.log(`${gameId}  ${describe(verdict)}`);
  }

  console.log(`${counted(gameIds.length, 'game')} checked, ${faulty} faulty.`);
  return faulty > 0 ? 1 : 0;
}

function describe(verdict: Verdict): string {
  if (!verdict.sound) return `FAULTY: entry ${verdict.version} ${verdict.cause}.`;

  const { WITH_ENTROPY, WITHOUT_ENTROPY, CHOSEN } = verdict.deals;
  const deals = `${WITH_ENTROPY} with players' entropy, ${WITHOUT_ENTROPY} without, ${CHOSEN} chosen`;
  return `sound through entry ${verdict.entries}, hash ${verdict.head}. Deals: ${deals}.`;
}
