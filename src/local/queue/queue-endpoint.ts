import { createHash, randomUUID } from 'node:crypto';
import { type Server, createServer } from 'node:http';
import type { SendMessageBatchRequest } from '@aws-sdk/client-sqs';
import { QUEUES, type QueueName } from '../../jobs/job-queues.ts';
import type { Background } from '../background.ts';
import { readBody } from '../endpoints/listening.ts';
import { type Concurrency, FairQueue } from './fair-queue.ts';

const MAX_BATCH_BYTES = 1024 * 1024;

/**
 * Bot moves share one worker thread, and analyses another, so more concurrency would not speed them
 * up.
 */
export const CONCURRENCY: Readonly<Record<QueueName, Concurrency>> = {
  moves: { total: 4, perTenant: 1 },
  timers: { total: 8, perTenant: 2 },
  deliveries: { total: 32, perTenant: 4 },
  analyses: { total: 1, perTenant: 1 },
};

export interface QueueEndpoint extends Server {
  /**
   * Starts no more jobs. Waiting jobs keep their rows in the State table, and run after a restart.
   */
  drain(): void;
}

/** Stands in for SQS's fair queues, in memory. It supports only SendMessageBatch. */
export function queueEndpoint(
  consume: (bodies: string[]) => Promise<void>,
  background: Background,
): QueueEndpoint {
  const queues = new Map(
    QUEUES.map((name) => [
      name,
      new FairQueue(CONCURRENCY[name], (body) => consume([body]), background),
    ]),
  );

  const delayed = new Set<NodeJS.Timeout>();

  function after(seconds: number, add: () => void): void {
    const timeout = setTimeout(() => {
      delayed.delete(timeout);
      add();
    }, seconds * 1000);
    delayed.add(timeout.unref());
  }

  function drain(): void {
    for (const timeout of delayed) clearTimeout(timeout);
    for (const queue of queues.values()) queue.stop();
  }

  const server = createServer((request, response) => {
    background.run(async () => {
      const payload = await readBody(request, MAX_BATCH_BYTES);
      if (!payload || request.headers['x-amz-target'] !== 'AmazonSQS.SendMessageBatch') {
        response.writeHead(400).end();
        return;
      }

      const { QueueUrl = '', Entries = [] } = JSON.parse(
        payload.toString(),
      ) as SendMessageBatchRequest;
      const Successful = Entries.map(({ Id, MessageBody = '' }) => ({
        Id,
        MessageId: randomUUID(),
        MD5OfMessageBody: createHash('md5').update(MessageBody).digest('hex'),
      }));
      response.writeHead(200, { 'content-type': 'application/x-amz-json-1.0' });
      response.end(JSON.stringify({ Successful, Failed: [] }));

      const name = QUEUES.find((each) => QueueUrl.endsWith(`-${each}`)) ?? 'timers';
      for (const { MessageGroupId = '', MessageBody = '', DelaySeconds = 0 } of Entries) {
        const add = (): void => queues.get(name)?.add(MessageGroupId, MessageBody);
        if (DelaySeconds > 0) after(DelaySeconds, add);
        else add();
      }
    });
  });
  server.keepAliveTimeout = 0;
  return Object.assign(server.on('close', drain), { drain });
}
