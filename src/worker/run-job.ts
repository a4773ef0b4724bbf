import { continueErasure } from '../account-deletion/delete-account.ts';
import { runAnalysis } from '../analyses/run-analysis.ts';
import { think } from '../bot-moves/think.ts';
import { runClosing } from '../contests/closing.ts';
import { type Thinker, ThinkerStopped } from '../games/thinking/thinker.ts';
import { workOutHint } from '../hints/work-out-hint.ts';
import type { Timer } from '../jobs/job.ts';
import { BeingRestored, LogFault } from '../log/entry.ts';
import { settle } from '../moves/settle.ts';
import { deliver } from '../notices/deliver.ts';
import { pushInboxChange, repeatInboxChange } from '../push/inbox-push.ts';
import type { PushServices } from '../push/services.ts';
import { serveStragglers } from '../push/stragglers.ts';
import { runTimeUp } from '../real-time/time-up.ts';
import { runCensus } from '../statistics/counting/census-job.ts';
import { runTally } from '../statistics/counting/tally-job.ts';
import { retime } from './retime.ts';

/** Never throws. A failed job keeps its timer row, so the next sweep retries it. */
export async function runJob(
  services: PushServices,
  thinker: Thinker,
  timer: Timer,
): Promise<void> {
  try {
    await services.jobs.finish(timer, await perform(services, thinker, timer));
  } catch (error) {
    if (error instanceof BeingRestored || error instanceof ThinkerStopped) return;
    services.logger.error('A job will be tried again.', error, timer.job);
  }
}

/** Returns the time at which to run the job again, or null if it is done. */
async function perform(
  services: PushServices,
  thinker: Thinker,
  timer: Timer,
): Promise<number | null> {
  const { job } = timer;
  try {
    switch (job.kind) {
      case 'SETTLE':
        return (await settle(services, job.gameId))?.nextAt ?? null;
      case 'TIME_UP':
        return await runTimeUp(services, job.gameId, timer);
      case 'THINK':
        return await think(services, thinker, job);
      case 'HINT':
        await pushInboxChange(services, await workOutHint(services, thinker, job), job.gameId);
        return null;
      case 'ANALYZE':
        await pushInboxChange(services, await runAnalysis(services, thinker, job), job.gameId);
        return null;
      case 'TALLY':
        return await runTally(services, job);
      case 'CENSUS':
        return await runCensus(services);
      case 'CLOSE_CONTEST':
        return await runClosing(services, job.contestId);
      case 'PUSH':
        return await serveStragglers(services, job.gameId);
      case 'PUSH_INBOX':
        await repeatInboxChange(services, job);
        return null;
      case 'RETIME':
        return await retime(services, job.playerId);
      case 'ERASE':
        return await continueErasure(services, job.playerId);
      case 'DELIVER':
        return await deliver(services, job);
    }
  } catch (error) {
    if (!(error instanceof LogFault)) throw error;
    services.logger.error(
      'A job was dropped. Run `crew rebuild` once the log is mended.',
      error,
      job,
    );
    return null;
  }
}
