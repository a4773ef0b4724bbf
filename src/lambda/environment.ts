import { CONSOLE_LOGGER } from '../platform/logger.ts';
import { SYSTEM_SOURCES } from '../platform/sources.ts';
import { type Sockets, gatewaySockets } from '../push/sockets.ts';
import { createConnectionsClient } from './connections-client.ts';
import { parsePolicy } from './policy.ts';
import { type Resources, createDynamo } from './resources.ts';

/** serverless.yml sets all of these. */
export function setting(
  name: 'CREW_LOG_TABLE' | 'CREW_STATE_TABLE' | 'CREW_SOCKET_URL' | 'CREW_CONNECTIONS_URL',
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
    policy: parsePolicy(process.env),
    sources: SYSTEM_SOURCES,
    logger: CONSOLE_LOGGER,
  };
}

export function awsSockets(): Sockets {
  return gatewaySockets(createConnectionsClient({ endpoint: setting('CREW_CONNECTIONS_URL') }));
}
