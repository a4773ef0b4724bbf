import { gatewaySockets } from '../push/sockets.ts';
import { createConnectionsClient } from './connections-client.ts';
import { awsResources, setting } from './environment.ts';
import { pushHandler } from './handlers/push-handler.ts';

const client = createConnectionsClient({ endpoint: setting('CREW_CONNECTIONS_URL') });

export const handler = pushHandler(awsResources(), gatewaySockets(client));
