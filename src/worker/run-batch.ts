import type { Thinker } from '../games/thinking/thinker.ts';
import type { Job, Timer } from '../jobs/job.ts';
import type { PushServices } from '../push/services.ts';
import { runJob } from './run-job.ts';

const SEARCHES: readonly Job['kind'][] = ['THINK', 'HINT', 'ANALYZE'];

/**
 * Runs the searches one at a time, because a search can block the thread and make other
 * jobs' calls time out. The rest run concurrently, so that a slow webhook delays none of them.
 */
export async function runBatch(
  services: PushServices,
  thinker: Thinker,
  timers: readonly Timer[],
): Promise<void> {
  const thinking = timers.filter(({ job }) => SEARCHES.includes(job.kind));
  const others = timers.filter((timer) => !thinking.includes(timer));

  for (const timer of thinking) await runJob(services, thinker, timer);
  await Promise.all(others.map((timer) => runJob(services, thinker, timer)));
}
