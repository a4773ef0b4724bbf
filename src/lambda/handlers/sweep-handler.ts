import type { Resources } from '../resources.ts';
import { createJobs } from '../services.ts';

export function sweepHandler(resources: Resources): () => Promise<void> {
  const jobs = createJobs(resources);
  return () => jobs.sweep();
}
