// What a rebuild and a restore do for contests.

import type { GameCheckpoint } from '../games/state/domain.ts';
import { playerTenant } from '../jobs/tenants.ts';
import { queueClosing } from './closing.ts';
import type { ContestServices } from './services.ts';
import { storeStanding } from './standings.ts';
import type { Contest } from './storage/contests.ts';

/** Also takes up a closing that stopped at this game, because its log was damaged. */
export async function rebuildStanding(
  services: ContestServices,
  head: GameCheckpoint,
): Promise<void> {
  const { contest } = head.state;
  await storeStanding(services, head, 'overwrite');
  if (contest?.openedSeed === null) await queueClosing(services, contest.terms);
}

/**
 * Sets a restored contest's timer, since a backup holds none. If the contest has closed, in the
 * backup or meanwhile, some of its games may have come back open, so it is closed again.
 */
export async function resumeContest(
  { contests: { records }, jobs }: ContestServices,
  saved: Contest,
): Promise<void> {
  const { contestId, closesAt } = saved.terms;
  const closedAt = saved.closedAt ?? (await records.find(contestId))?.closedAt;

  if (closedAt) {
    await records.markClosing(contestId, closedAt);
    await records.setSeedOpen(contestId, false);
  }
  const at = Date.parse(closedAt ?? closesAt);
  await jobs.schedule({ kind: 'CLOSE_CONTEST', contestId }, at, playerTenant(saved.organiserId));
}
