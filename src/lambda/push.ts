import { awsResources, awsSockets } from './environment.ts';
import { pushHandler } from './handlers/push-handler.ts';

export const handler = pushHandler(awsResources(), awsSockets());
