import { requestAnalyses } from '../analyses/requesting.ts';
import { updateStanding } from '../contests/standings.ts';
import { removeDeletedEntrants } from '../games/commands/entering.ts';
import { updateInvitations } from '../games/continuing/inviting.ts';
import { updateInboxes } from '../inbox/projection.ts';
import { renewFullLists } from '../inbox/reindexing.ts';
import { gameTenant } from '../jobs/tenants.ts';
import type { Change } from '../log/event-log.ts';
import { queueThinkJob, settleFrom } from '../moves/settle.ts';
import { announce } from '../notices/announce.ts';
import { offerInboxChange } from '../push/inbox-push.ts';
import type { PushServices } from '../push/services.ts';
import { watchClock } from '../real-time/time-up.ts';
import { requestTallies } from '../statistics/counting/tally-job.ts';
import type { News } from './news.ts';

/** Starts a task that posts to sockets. The batch waits for it, but no other work does. */
export type Aside = (task: () => Promise<void>) => void;

/**
 * The background work after new entries: snapshots, standing orders, bot moves, timers, notices,
 * inboxes, analyses, statistics and a contest's standings.
 */
export async function project(
  services: PushServices,
  change: Change,
  news: News,
  aside: Aside,
): Promise<void> {
  const { games, jobs } = services;
  const { gameId, through } = change;
  const { entries } = news;

  await games.log.keepSnapshots(change, entries);
  const hasMovedOn = await removeDeletedEntrants(games, entries);

  // Standing orders run first, so that nobody is notified of a turn that an order plays for them.
  const start = hasMovedOn ? await games.log.reader.head(gameId) : news.head;
  if (!start) return;
  const settled = await settleFrom(services, start);
  const { head, nextAt } = settled;

  // Only the newest entry queues a THINK job. A later entry has its own stream record, and would
  // queue a duplicate.
  if (head.version === through) await queueThinkJob(services, settled, entries);
  if (nextAt !== null) {
    await jobs.schedule({ kind: 'SETTLE', gameId }, nextAt, await gameTenant(games, head, entries));
  }
  if (entries.some(({ version }) => version === head.state.missionClock?.version)) {
    await watchClock(services, head);
  }
  const invited = await updateInvitations(games, head, entries);
  if (invited.length > 0) aside(() => offerInboxChange(services, invited, head, 'FRESH'));
  await updateStanding(services, head, entries);
  await announce(services, head, entries);
  await requestAnalyses(services, head, entries);
  await requestTallies(services, head, entries);

  // A player may have subscribed and read their inbox just before its rows were written, so the
  // listeners are then looked up again.
  const { playerIds, hasWritten } = await updateInboxes(services, head, entries);
  aside(() => offerInboxChange(services, playerIds, head, hasWritten ? 'FRESH' : 'CACHED'));
  if (hasWritten) await renewFullLists(services, head);
}
