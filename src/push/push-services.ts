import type { Services } from '../graphql/context.ts';
import { Operations } from '../graphql/operations.ts';
import type { StateTable } from '../platform/state-table.ts';
import { Connections } from './connections.ts';
import type { Sockets } from './sockets.ts';
import { Subscribers } from './subscribers.ts';

export interface PushServices extends Services {
  readonly sockets: Sockets;
  readonly operations: Operations;
  readonly connections: Connections;
  readonly subscribers: Subscribers;
}

export function pushServices(
  services: Services,
  table: StateTable,
  sockets: Sockets,
): PushServices {
  const { sources } = services.games;
  return {
    ...services,
    sockets,
    operations: new Operations(services),
    connections: new Connections(table, sources),
    subscribers: new Subscribers(table, sources),
  };
}
