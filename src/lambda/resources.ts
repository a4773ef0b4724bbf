import { DynamoDBClient, type DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';
import { GAME_MODEL, type Games } from '../games/model.ts';
import type { Services } from '../graphql/context.ts';
import { EventLog } from '../log/event-log.ts';
import { LogTable } from '../log/log-table.ts';
import type { Logger } from '../platform/logger.ts';
import type { Sources } from '../platform/sources.ts';
import { StateTable } from '../platform/state-table.ts';
import { Accounts } from '../players/accounts.ts';
import { Tokens } from '../players/tokens.ts';

/** What one function instance is given, by AWS or by the local runtime. */
export interface Resources {
  readonly dynamo: DynamoDBClient;
  readonly logTable: string;
  readonly stateTable: string;
  readonly sources: Sources;
  readonly logger: Logger;
}

export function createDynamo(config: DynamoDBClientConfig = {}): DynamoDBClient {
  return new DynamoDBClient({
    // A call that hangs must fail, and be tried again, well within the function's own timeout.
    requestHandler: { connectionTimeout: 2000, requestTimeout: 3000, throwOnRequestTimeout: true },
    maxAttempts: 3,
    cacheMiddleware: true,
    ...config,
  });
}

export function stateTableOf({ dynamo, stateTable }: Resources): StateTable {
  return new StateTable(dynamo, stateTable);
}

export function createGames(resources: Resources): Games {
  const { dynamo, logTable, sources } = resources;
  const table = new LogTable(dynamo, logTable);
  return { log: new EventLog(GAME_MODEL, table, stateTableOf(resources), sources), sources };
}

export function createServices(resources: Resources): Services {
  const { sources, logger } = resources;
  const table = stateTableOf(resources);
  const tokens = new Tokens(table, sources);
  const accounts = new Accounts(table, tokens, sources);
  return { games: createGames(resources), accounts, tokens, logger };
}
