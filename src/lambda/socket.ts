import { awsResources, awsSockets, setting } from './environment.ts';
import { socketHandler } from './handlers/socket-handler.ts';

const socketUrl = setting('CREW_SOCKET_URL');

export const handler = socketHandler(awsResources(), awsSockets(), () => socketUrl);
