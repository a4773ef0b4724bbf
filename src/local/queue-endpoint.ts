import { createHash, randomUUID } from 'node:crypto';
import { type Server, createServer } from 'node:http';
import type { SendMessageBatchRequest } from '@aws-sdk/client-sqs';
import type { Background } from './background.ts';
import { readBody } from './listening.ts';

const MAX_BATCH_BYTES = 1024 * 1024;

/**
 * Stands in for the one call that we make of SQS. It keeps nothing, and hands each batch on at once.
 * It has no access control: keep it on loopback.
 */
export function queueEndpoint(
  consume: (bodies: string[]) => Promise<void>,
  background: Background,
): Server {
  const server = createServer((request, response) => {
    background.run(async () => {
      const payload = await readBody(request, MAX_BATCH_BYTES);
      if (!payload || request.headers['x-amz-target'] !== 'AmazonSQS.SendMessageBatch') {
        response.writeHead(400).end();
        return;
      }

      const { Entries = [] } = JSON.parse(payload.toString()) as SendMessageBatchRequest;
      const Successful = Entries.map(({ Id, MessageBody = '' }) => ({
        Id,
        MessageId: randomUUID(),
        MD5OfMessageBody: createHash('md5').update(MessageBody).digest('hex'),
      }));
      response.writeHead(200, { 'content-type': 'application/x-amz-json-1.0' });
      response.end(JSON.stringify({ Successful, Failed: [] }));

      await consume(Entries.map(({ MessageBody = '' }) => MessageBody));
    });
  });
  server.keepAliveTimeout = 0;
  return server;
}
