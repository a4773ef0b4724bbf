import { gatewaySockets } from '../push/sockets.ts';
import { createConnectionsClient } from './connections-client.ts';
import { awsResources, setting } from './environment.ts';
import { socketHandler } from './handlers/socket-handler.ts';

const client = createConnectionsClient({ endpoint: setting('CREW_CONNECTIONS_URL') });
const socketUrl = setting('CREW_SOCKET_URL');

export const handler = socketHandler(awsResources(), gatewaySockets(client), () => socketUrl);
