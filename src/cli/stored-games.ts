import { existsSync } from 'node:fs';
import type { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { createDynamo } from '../lambda/resources.ts';
import { databaseFolder, openDatabase } from '../local/database.ts';
import { StartupError } from '../local/startup-error.ts';
import { dataDirSetting } from './settings.ts';

/** Gives a command the data folder's database, or if it names tables, DynamoDB by the user's AWS settings. */
export async function withDatabase(
  tables: readonly string[],
  work: (client: DynamoDBClient) => Promise<number>,
): Promise<number> {
  if (tables.length > 0) {
    return work(createDynamo()).catch((error: unknown) => {
      throw new StartupError(
        `The table ${tables.join(' or ')} cannot be read: ${(error as Error).message}`,
      );
    });
  }

  const dataDir = dataDirSetting();
  if (!existsSync(databaseFolder(dataDir))) {
    throw new StartupError(`There are no games in ${dataDir}. Set CREW_DATA_DIR, or use --table.`);
  }

  const database = await openDatabase(dataDir);
  try {
    return await work(database.connect());
  } finally {
    await database.stop();
  }
}
