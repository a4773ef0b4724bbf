import { awsResources, awsSockets } from './environment.ts';
import { workerHandler } from './handlers/worker-handler.ts';

export const handler = workerHandler(awsResources(), awsSockets());
