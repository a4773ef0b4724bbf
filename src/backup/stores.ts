import type { DynamoDBClient } from '@aws-sdk/client-dynamodb';

/** The pair of tables that a backup is taken from, or restored to. */
export interface Stores {
  readonly dynamo: DynamoDBClient;
  readonly logTable: string;
  readonly stateTable: string;
}

/** Is told how far the work has got, a line at a time. */
export type Progress = (line: string) => void;

/** Long work reports after so many entries or rows. */
export const PROGRESS_STEP = 1000;
