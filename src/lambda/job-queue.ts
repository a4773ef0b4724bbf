import { SQSClient, type SQSClientConfig, SendMessageBatchCommand } from '@aws-sdk/client-sqs';
import type { Logger } from '../platform/logger.ts';
import type { JobQueue } from '../turns/jobs.ts';

const MAX_BATCH = 10;

export function createQueueClient(config: SQSClientConfig = {}): SQSClient {
  return new SQSClient({
    requestHandler: { connectionTimeout: 2000, requestTimeout: 3000, throwOnRequestTimeout: true },
    maxAttempts: 2,
    useQueueUrlAsEndpoint: false,
    cacheMiddleware: true,
    ...config,
  });
}

/** Never throws: a job that is not queued keeps its row, and goes with the next sweep. */
export function sqsQueue(client: SQSClient, QueueUrl: string, logger: Logger): JobQueue {
  return {
    async send(timers) {
      try {
        for (let start = 0; start < timers.length; start += MAX_BATCH) {
          const Entries = timers
            .slice(start, start + MAX_BATCH)
            .map((timer, index) => ({ Id: String(index), MessageBody: JSON.stringify(timer) }));
          await client.send(new SendMessageBatchCommand({ QueueUrl, Entries }));
        }
      } catch (error) {
        logger.error('Jobs could not be queued, and wait for the next sweep.', error);
      }
    },
  };
}
