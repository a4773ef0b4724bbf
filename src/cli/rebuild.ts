import { parseArgs } from 'node:util';
import { counted } from '../engine/wording.ts';
import { parsePolicy } from '../lambda/policy.ts';
import type { Resources } from '../lambda/resources.ts';
import { createServices } from '../lambda/services.ts';
import { StartupError } from '../local/startup-error.ts';
import { LOG_TABLE, STATE_TABLE } from '../local/tables.ts';
import { LogFault } from '../log/entry.ts';
import { LogTable } from '../log/log-table.ts';
import { CONSOLE_LOGGER } from '../platform/logger.ts';
import { SYSTEM_SOURCES } from '../platform/sources.ts';
import { Outbound } from '../turns/notices/outbound.ts';
import { systemNetwork } from '../turns/notices/system-network.ts';
import { rebuildGame } from '../turns/rebuild.ts';
import type { Turns } from '../turns/turns.ts';
import { withDatabase } from './stored-games.ts';
import { inert } from './terminal.ts';

export async function rebuild(args: string[]): Promise<number> {
  const { values, positionals: named } = parseArgs({
    args,
    options: { table: { type: 'string' }, 'state-table': { type: 'string' } },
    allowPositionals: true,
  });
  const tables = [values.table, values['state-table']].filter((name) => name !== undefined);
  if (tables.length === 1)
    throw new StartupError('--table and --state-table must be given together.');
  const [logTable = LOG_TABLE, stateTable = STATE_TABLE] = tables;

  return withDatabase(tables, async (dynamo) => {
    const turns = offlineTurns({ dynamo, logTable, stateTable });
    const gameIds =
      named.length > 0 ? named : [...(await new LogTable(dynamo, logTable).gameIds())].sort();

    let faulty = 0;
    for (const gameId of gameIds) {
      const fault = await faultInRebuilding(turns, gameId);
      if (fault) faulty += 1;
      console.log(`${inert(gameId)}  ${fault ? `FAULTY: ${fault}.` : 'rebuilt'}`);
    }
    console.log(`${counted(gameIds.length - faulty, 'game')} rebuilt, ${faulty} faulty.`);
    return faulty > 0 ? 1 : 0;
  });
}

async function faultInRebuilding(turns: Turns, gameId: string): Promise<string | null> {
  try {
    await rebuildGame(turns, gameId);
    return null;
  } catch (error) {
    if (!(error instanceof LogFault)) throw error;
    return `entry ${error.version} ${error.detail}`;
  }
}

/** The command only writes rows. The service's next sweep finds the jobs among them. */
function offlineTurns(tables: Pick<Resources, 'dynamo' | 'logTable' | 'stateTable'>): Turns {
  const nothing = (): Promise<void> => Promise.resolve();
  const resources: Resources = {
    ...tables,
    queue: { send: nothing },
    outbound: new Outbound(systemNetwork(), false),
    policy: parsePolicy({}),
    sources: SYSTEM_SOURCES,
    logger: CONSOLE_LOGGER,
  };
  return createServices(resources, { post: nothing, hangUp: nothing }).turns;
}
