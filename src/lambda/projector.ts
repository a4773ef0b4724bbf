import { awsResources, awsSockets } from './environment.ts';
import { projectorHandler } from './handlers/projector-handler.ts';

export const handler = projectorHandler(awsResources(), awsSockets());
