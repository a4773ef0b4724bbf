import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { createDynamo } from '../lambda/resources.ts';
import { createDynalite } from './dynalite.ts';
import { LOOPBACK, close, listen } from './listening.ts';
import { loopbackConfig } from './sdk-config.ts';
import { StartupError } from './startup-error.ts';
import { createMissingTables } from './tables.ts';

export interface Database {
  readonly endpoint: string;
  /** A new client of the real SDK. */
  connect(): DynamoDBClient;
  stop(): Promise<void>;
}

export function databaseFolder(dataDir: string): string {
  return join(dataDir, 'dynamodb');
}

/** Embedded DynamoDB on disk. It has no access control, so it listens on loopback only. */
export async function openDatabase(dataDir: string): Promise<Database> {
  const { server } = await openFolder(dataDir);
  // Closing an idle connection can race the SDK's next use of it.
  server.keepAliveTimeout = 0;
  const endpoint = `http://${LOOPBACK}:${await listen(server, LOOPBACK, 0)}`;

  const connect = (): DynamoDBClient => createDynamo(loopbackConfig(endpoint));
  await createMissingTables(connect());
  return { endpoint, connect, stop: () => close(server) };
}

async function openFolder(dataDir: string): Promise<ReturnType<typeof createDynalite>> {
  try {
    // The folder holds every hand, so other users of the machine are kept out.
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const dynalite = createDynalite(databaseFolder(dataDir));
    await dynalite.level.open();
    return dynalite;
  } catch (error) {
    const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    throw new StartupError(
      cause.code === 'LEVEL_LOCKED'
        ? `The data folder ${dataDir} is in use by another process. Stop it, or set CREW_DATA_DIR to another folder.`
        : `The data folder ${dataDir} cannot be opened: ${cause.message}`,
    );
  }
}
