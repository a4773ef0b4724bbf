import { awsResources, awsSockets, setting } from './environment.ts';
import { apiHandler } from './handlers/api-handler.ts';

const socketUrl = setting('CREW_SOCKET_URL');

export const handler = apiHandler(awsResources(), awsSockets(), () => socketUrl);
