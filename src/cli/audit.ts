import { parseArgs } from 'node:util';
import { type Verdict, verifyStored } from '../audit/verify-log.ts';
import { counted } from '../engine/wording.ts';
import { LOG_TABLE } from '../local/tables.ts';
import { LogTable } from '../log/log-table.ts';
import { withDatabase } from './stored-games.ts';

export async function audit(args: string[]): Promise<number> {
  const { values, positionals: gameIds } = parseArgs({
    args,
    options: { table: { type: 'string' } },
    allowPositionals: true,
  });

  const { table } = values;
  return withDatabase(table === undefined ? [] : [table], (client) =>
    auditTable(new LogTable(client, table ?? LOG_TABLE), gameIds),
  );
}

async function auditTable(table: LogTable, named: readonly string[]): Promise<number> {
  const gameIds = named.length > 0 ? named : [...(await table.gameIds())].sort();

  let faulty = 0;
  for (const gameId of gameIds) {
    const verdict = await verifyStored(table, gameId);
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
