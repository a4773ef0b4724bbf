// What a rebuild and a restore do for contests.

import type { GameCheckpoint } from '../games/state/domain.ts';
import { playerTenant } from '../jobs/tenants.ts';
import { queueClosing } from './closing.ts';
import { isSealedContest } from './in-game/state.ts';
import type { ContestServices } from './services.ts';
import { storeStanding } from './standings.ts';
import type { Contest } from './storage/contests.ts';

/** If the contest has closed and this game has not, as after damage to its log, it is closed again. */
export async function rebuildStanding(
  services: ContestServices,
  head: GameCheckpoint,
): Promise<void> {
  const { contest } = head.state;
  await storeStanding(services, head, 'overwrite');
  if (!contest || !isSealedContest(head.state)) return;

  await services.contests.records.sealSeed(contest.terms.contestId);
  await queueClosing(services, contest.terms);
}

/** Sets a restored contest's timer, since a backup holds none. */
export async function resumeContest(
  { contests, jobs }: ContestServices,
  { terms: { contestId, closesAt }, closedAt, organiserId }: Contest,
): Promise<void> {
  if (closedAt) await contests.records.markClosing(contestId, closedAt);

  const at = Date.parse(closedAt ?? closesAt);
  await jobs.schedule({ kind: 'CLOSE_CONTEST', contestId }, at, playerTenant(organiserId));
}
