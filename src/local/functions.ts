import type { ApiGatewayManagementApiClient } from '@aws-sdk/client-apigatewaymanagementapi';
import type { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { createConnectionsClient } from '../lambda/connections-client.ts';
import { type ApiHandler, type SocketUrl, apiHandler } from '../lambda/handlers/api-handler.ts';
import { projectorHandler } from '../lambda/handlers/projector-handler.ts';
import { pushHandler } from '../lambda/handlers/push-handler.ts';
import { type SocketHandler, socketHandler } from '../lambda/handlers/socket-handler.ts';
import type { Policy } from '../lambda/policy.ts';
import type { Resources } from '../lambda/resources.ts';
import type { Logger } from '../platform/logger.ts';
import type { Sources } from '../platform/sources.ts';
import { type Sockets, gatewaySockets } from '../push/sockets.ts';
import type { Database } from './database.ts';
import { loopbackConfig } from './sdk-config.ts';
import { LocalStream } from './stream.ts';
import { LOG_TABLE, STATE_TABLE } from './tables.ts';

export type FunctionName = 'api' | 'socket' | 'push' | 'projector';

export interface Surroundings {
  readonly database: Database;
  readonly connectionsUrl: string;
  readonly socketUrl: SocketUrl;
  readonly policy: Policy;
  readonly sources: Sources;
  readonly logger: Logger;
  /** Sees each SDK client before its first call, to record or disturb what a function does. */
  readonly onClient?: (
    name: FunctionName,
    client: DynamoDBClient | ApiGatewayManagementApiClient,
  ) => void;
}

export interface Functions {
  readonly api: ApiHandler;
  readonly socket: SocketHandler;
  readonly stream: LocalStream;
}

/** The handlers that are deployed, each with clients and caches of its own, as on AWS. */
export function createFunctions(surroundings: Surroundings): Functions {
  const { database, connectionsUrl, socketUrl, policy, sources, logger, onClient } = surroundings;

  function resourcesFor(name: FunctionName): Resources {
    const dynamo = database.connect();
    onClient?.(name, dynamo);
    return { dynamo, logTable: LOG_TABLE, stateTable: STATE_TABLE, policy, sources, logger };
  }

  function socketsFor(name: FunctionName): Sockets {
    const client = createConnectionsClient(loopbackConfig(connectionsUrl));
    onClient?.(name, client);
    return gatewaySockets(client);
  }

  const consumers = [
    pushHandler(resourcesFor('push'), socketsFor('push')),
    projectorHandler(resourcesFor('projector')),
  ];
  const stream = new LocalStream(database.connect(), consumers, logger);

  function writingResourcesFor(name: FunctionName): Resources {
    const resources = resourcesFor(name);
    stream.watch(resources.dynamo);
    return resources;
  }

  return {
    api: apiHandler(writingResourcesFor('api'), socketsFor('api'), socketUrl),
    socket: socketHandler(writingResourcesFor('socket'), socketsFor('socket'), socketUrl),
    stream,
  };
}
