import {
  type BatchResultErrorEntry,
  SQSClient,
  type SQSClientConfig,
  SendMessageBatchCommand,
} from '@aws-sdk/client-sqs';
import { QUEUES, type QueueName, queueOf } from '../jobs/job-queues.ts';
import type { Timer } from '../jobs/job.ts';
import type { JobQueue } from '../jobs/jobs.ts';
import { tenantOf } from '../jobs/tenants.ts';
import { canonicalJson } from '../platform/hashing.ts';
import { retryLeftovers } from '../platform/leftovers.ts';
import type { Logger } from '../platform/logger.ts';
import { awsClient } from './aws-client.ts';

const MAX_BATCH = 10;
const NOT_QUEUED = 'Jobs could not be queued, and wait for the next sweep.';

export function createQueueClient(config: SQSClientConfig = {}): SQSClient {
  const limits = { timeoutMs: 3000, maxAttempts: 2 };
  return awsClient(SQSClient, limits, { useQueueUrlAsEndpoint: false, ...config });
}

/** `url` is that of the timers' queue. infra/job-queues.yml names the others after it. */
function queueUrl(url: string, name: QueueName): string {
  return name === 'timers' ? url : `${url}-${name}`;
}

/**
 * Sending never throws. A job that fails to be queued keeps its row, and the next sweep sends it.
 */
export function sqsQueue(
  client: SQSClient,
  url: string,
  logger: Logger,
  route: (timer: Timer) => QueueName = queueOf,
): JobQueue {
  async function sendBatch(
    QueueUrl: string,
    timers: readonly Timer[],
    DelaySeconds?: number,
  ): Promise<void> {
    const entries = timers.map((timer, index) => ({
      Id: String(index),
      // Canonical JSON lets the local queue recognize a job that a sweep sends again.
      MessageBody: canonicalJson(timer),
      // With this, SQS serves other tenants ahead of one who has a backlog.
      MessageGroupId: tenantOf(timer),
      DelaySeconds,
    }));
    const failures = new Map<string | undefined, BatchResultErrorEntry>();

    await retryLeftovers(entries, async (Entries) => {
      const { Failed = [] } = await client.send(new SendMessageBatchCommand({ QueueUrl, Entries }));
      for (const { Id } of Entries) failures.delete(Id);
      for (const failure of Failed) failures.set(failure.Id, failure);
      // An entry that was refused through our own fault would be refused again.
      return Entries.filter(({ Id }) => failures.has(Id) && !failures.get(Id)?.SenderFault);
    });

    if (failures.size > 0) {
      const codes = [...failures.values()].map(({ Code }) => Code).join(', ');
      logger.error(NOT_QUEUED, new Error(`SQS refused ${failures.size} of a batch: ${codes}.`));
    }
  }

  async function sendTo(
    QueueUrl: string,
    timers: readonly Timer[],
    DelaySeconds?: number,
  ): Promise<void> {
    try {
      for (let start = 0; start < timers.length; start += MAX_BATCH) {
        await sendBatch(QueueUrl, timers.slice(start, start + MAX_BATCH), DelaySeconds);
      }
    } catch (error) {
      logger.error(NOT_QUEUED, error);
    }
  }

  return {
    async send(timers, delaySeconds) {
      for (const name of QUEUES) {
        const own = timers.filter((timer) => route(timer) === name);
        await sendTo(queueUrl(url, name), own, delaySeconds);
      }
    },
  };
}
