import { type Server, createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { parsePolicy } from '../lambda/policy.ts';
import { CONSOLE_LOGGER } from '../platform/logger.ts';
import { SYSTEM_SOURCES } from '../platform/sources.ts';
import { Background } from './background.ts';
import { connectionsEndpoint } from './connections-endpoint.ts';
import { type Database, openDatabase } from './database.ts';
import { type Surroundings, createFunctions } from './functions.ts';
import { gatewayError, httpGateway } from './http-gateway.ts';
import { LOOPBACK, close, listen } from './listening.ts';
import { GATEWAY_LIMITS, type OpenSocket, SocketGateway } from './socket-gateway.ts';

export interface RuntimeOptions extends Partial<
  Pick<Surroundings, 'policy' | 'sources' | 'logger' | 'onClient'>
> {
  readonly host: string;
  readonly port: number;
  /** Puts the WebSocket on a port of its own, as it has a host of its own on AWS. */
  readonly socketPort?: number;
  readonly dataDir: string;
}

export interface Runtime {
  readonly url: string;
  readonly subscriptionUrl: string;
  readonly database: Database;
  /** Resolves when no handler is running and no stream record is waiting. */
  settled(): Promise<void>;
  stop(): Promise<void>;
}

/** The deployed handlers behind stand-ins for the gateways and the stream, over embedded DynamoDB. */
export async function startRuntime(options: RuntimeOptions): Promise<Runtime> {
  const { host, sources = SYSTEM_SOURCES, logger = CONSOLE_LOGGER, onClient } = options;
  const policy = options.policy ?? parsePolicy({});
  const background = new Background(logger);
  const openSockets = new Map<string, OpenSocket>();

  const database = await openDatabase(options.dataDir);
  const connections = connectionsEndpoint(openSockets, background);
  const connectionsUrl = `http://${LOOPBACK}:${await listen(connections, LOOPBACK, 0)}`;

  let socketPort: number | undefined;
  const socketUrl = (domainName: string): string =>
    `ws://${socketPort ? `${domainName.replace(/:\d+$/, '')}:${socketPort}` : domainName}/graphql`;
  const surroundings = { database, connectionsUrl, socketUrl, policy, sources, logger, onClient };
  const { api, socket, stream } = createFunctions(surroundings);

  const httpServer = createServer(httpGateway(api, background));
  const socketServer = options.socketPort === undefined ? httpServer : socketOnlyServer();
  const socketGateway = new SocketGateway(socket, openSockets, background, GATEWAY_LIMITS);
  socketGateway.attach(socketServer);

  async function settled(): Promise<void> {
    await background.settled();
    await stream.settled();
  }

  async function stop(): Promise<void> {
    await Promise.all([
      socketGateway.stop(),
      ...[...new Set([httpServer, socketServer])].map(close),
    ]);
    await settled();
    await close(connections);
    await database.stop();
  }

  try {
    await stream.catchUp();
    if (options.socketPort !== undefined) {
      socketPort = await listen(socketServer, host, options.socketPort);
    }
    const domainName = `${reachableAs(host)}:${await listen(httpServer, host, options.port)}`;
    const url = `http://${domainName}/graphql`;
    return { url, subscriptionUrl: socketUrl(domainName), database, settled, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function socketOnlyServer(): Server {
  return createServer((_request, response) => {
    gatewayError(response, 426, 'Upgrade Required');
  });
}

function reachableAs(host: string): string {
  if (host === '0.0.0.0' || host === '::') return LOOPBACK;
  return isIPv6(host) ? `[${host}]` : host;
}
