import { CONSOLE_LOGGER } from '../platform/logger.ts';
import { SYSTEM_SOURCES } from '../platform/sources.ts';
import { type Sockets, gatewaySockets } from '../push/sockets.ts';
import { Outbound } from '../turns/notices/outbound.ts';
import { systemNetwork } from '../turns/notices/system-network.ts';
import { createConnectionsClient } from './connections-client.ts';
import { createQueueClient, sqsQueue } from './job-queue.ts';
import { parsePolicy } from './policy.ts';
import { type Resources, createDynamo } from './resources.ts';
import { secretReader } from './secret-store.ts';

/** serverless.yml sets all of these. */
export function setting(
  name:
    | 'CREW_LOG_TABLE'
    | 'CREW_STATE_TABLE'
    | 'CREW_SOCKET_URL'
    | 'CREW_CONNECTIONS_URL'
    | 'CREW_QUEUE_URL'
    | 'CREW_SIGNING_SECRET_ID',
): string {
  const value = process.env[name];
  if (!value) throw new Error(`The environment variable ${name} is not set.`);
  return value;
}

export function awsResources(): Resources {
  return {
    dynamo: createDynamo(),
    logTable: setting('CREW_LOG_TABLE'),
    stateTable: setting('CREW_STATE_TABLE'),
    queue: sqsQueue(createQueueClient(), setting('CREW_QUEUE_URL'), CONSOLE_LOGGER),
    outbound: new Outbound(systemNetwork(), false),
    signingSecret: secretReader(setting('CREW_SIGNING_SECRET_ID')),
    policy: parsePolicy(process.env),
    sources: SYSTEM_SOURCES,
    logger: CONSOLE_LOGGER,
  };
}

export function awsSockets(): Sockets {
  return gatewaySockets(createConnectionsClient({ endpoint: setting('CREW_CONNECTIONS_URL') }));
}
