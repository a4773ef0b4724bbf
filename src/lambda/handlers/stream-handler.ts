import type { DynamoDBBatchResponse, DynamoDBRecord, DynamoDBStreamEvent } from 'aws-lambda';
import type { Change } from '../../log/event-log.ts';
import type { Logger } from '../../platform/logger.ts';

export type StreamHandler = (event: DynamoDBStreamEvent) => Promise<DynamoDBBatchResponse>;

interface BatchedChange extends Change {
  /** Of the game's first record in the batch, from which Lambda retries. */
  readonly sequenceNumber: string;
}

/** Handles each game of a batch once, and reports only the games that failed. */
export function streamHandler(
  logger: Logger,
  handle: (change: Change) => Promise<void>,
): StreamHandler {
  return async ({ Records }) => {
    const batchItemFailures: DynamoDBBatchResponse['batchItemFailures'] = [];

    await Promise.all(
      changesIn(Records).map(async (change) => {
        try {
          await handle(change);
        } catch (error) {
          logger.error('A change will be tried again.', error, { gameId: change.gameId });
          batchItemFailures.push({ itemIdentifier: change.sequenceNumber });
        }
      }),
    );
    return { batchItemFailures };
  };
}

function changesIn(records: readonly DynamoDBRecord[]): BatchedChange[] {
  const changes = new Map<string, BatchedChange>();

  for (const { eventName, dynamodb } of records) {
    const gameId = dynamodb?.Keys?.gameId?.S;
    const version = Number(dynamodb?.Keys?.version?.N);
    if (eventName !== 'INSERT' || !gameId || !dynamodb.SequenceNumber) continue;

    const known = changes.get(gameId);
    changes.set(gameId, {
      gameId,
      from: Math.min(version, known?.from ?? version),
      through: Math.max(version, known?.through ?? version),
      sequenceNumber: known?.sequenceNumber ?? dynamodb.SequenceNumber,
    });
  }
  return [...changes.values()];
}
