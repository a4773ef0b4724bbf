import { awsResources } from './environment.ts';
import { sweepHandler } from './handlers/sweep-handler.ts';

export const handler = sweepHandler(awsResources());
