import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { ROOT } from '../../harness/folders.ts';
import { recordingLogger } from '../../harness/logger.ts';
import { playerTenant } from '../../src/jobs/tenants.ts';
import { sqsQueue } from '../../src/lambda/job-queue.ts';

const yamlOf = (file) => parse(readFileSync(join(ROOT, file), 'utf8'));

test.each([
  ['THINK', { gameId: 'g' }, 'payer', 'MoveQueue', 'payer'],
  ['ANALYZE', { gameId: 'g' }, 'payer', 'AnalysisQueue', 'payer'],
  ['SETTLE', { gameId: 'g' }, undefined, 'JobQueue', 'g'],
  ['TIME_UP', { gameId: 'g' }, undefined, 'JobQueue', 'g'],
  ['RETIME', { playerId: 'p' }, undefined, 'JobQueue', playerTenant('p')],
  ['ERASE', { playerId: 'p' }, undefined, 'JobQueue', playerTenant('p')],
  ['DELIVER', { playerId: 'p' }, undefined, 'DeliveryQueue', playerTenant('p')],
])(
  "%s goes to a queue of the stack that the worker reads, in its tenant's message group",
  async (kind, ids, tenant, resource, MessageGroupId) => {
    const sent = [];
    const client = {
      send: async ({ input }) => {
        sent.push(input);
        return {};
      },
    };
    const queue = yamlOf('infra/job-queues.yml').Resources[resource];
    const [separator, [, suffix]] = queue?.Properties.QueueName['Fn::Join'] ?? ['', [null, '']];
    const { events } = yamlOf('serverless.yml').functions.worker;

    await sqsQueue(client, 'jobs', recordingLogger()).send([
      { job: { kind, ...ids }, at: 0, tenant },
    ]);

    expect(sent).toMatchObject([
      { QueueUrl: `jobs${separator}${suffix}`, Entries: [{ MessageGroupId }] },
    ]);
    expect(events.map(({ sqs }) => sqs.arn['Fn::GetAtt'][0])).toContain(resource);
  },
);
