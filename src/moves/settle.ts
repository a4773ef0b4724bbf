import { dutiesIn, hasAny, yieldsToBots } from '../bot-moves/duties.ts';
import { dueHold } from '../bot-moves/holding.ts';
import { dueClosing } from '../contests/in-game/ending.ts';
import { checkDeadlines } from '../deadlines/expiry.ts';
import type { DeadlineServices } from '../deadlines/services.ts';
import { seatWaitingPlayers } from '../games/commands/seating.ts';
import { appendServerAct } from '../games/commands/server-act.ts';
import type { GameCheckpoint, GameEntry } from '../games/state/domain.ts';
import type { ThinkReason } from '../jobs/job.ts';
import { gameTenant } from '../jobs/tenants.ts';
import { dueDeal } from '../orders/auto-deal.ts';
import { dueOrder, ordersThatMayBeDue } from '../orders/due-orders.ts';
import type { OrderServices } from '../orders/services.ts';
import { dueTimeUp, watchClock } from '../real-time/time-up.ts';

/**
 * More entries than all players' orders can cause at once. If it is reached, the projector settles
 * the game again after the last entry.
 */
const MAX_ACTS = 50;

export type SettleServices = OrderServices & DeadlineServices;

export interface Settled {
  readonly head: GameCheckpoint;
  /** When a reminder or a deadline will be due, if nobody moves. */
  readonly nextAt: number | null;
  /** The kind of move that a worker must still compute, if any. */
  readonly thought: ThinkReason | null;
}

/**
 * Does everything that is due in a game: it seats waiting players, closes the game with its
 * contest, ends an attempt whose time is up, has a bot hold a lead, carries out standing orders,
 * deals, and handles reminders and deadlines. It depends only on stored data and the clock, so it is
 * safe to call at any time and concurrently. A move that a bot must compute is left to a THINK job.
 */
export async function settleFrom(
  services: SettleServices,
  start: GameCheckpoint,
): Promise<Settled> {
  const { games, system } = services;
  let head = await seatWaitingPlayers(games, start);

  for (let acts = 0; acts < MAX_ACTS; acts++) {
    const game: GameCheckpoint['state'] = head.state;
    const urgent =
      dueClosing(game, system.now().getTime()) ?? dueTimeUp(system, game) ?? dueHold(game);
    if (urgent) {
      head = await seatWaitingPlayers(games, await appendServerAct(games, head, urgent));
      continue;
    }

    const order = dueOrder(head, await ordersThatMayBeDue(services, head));
    const duties = dutiesIn(game);
    if (order && yieldsToBots(order, duties)) return { head, nextAt: null, thought: 'ORDER' };

    const due = order ?? dueDeal(system, game) ?? (await checkDeadlines(services, game));
    if (!('draft' in due)) {
      if (due.overdue) return { head, nextAt: due.nextAt, thought: 'DEADLINE' };
      return { head, nextAt: due.nextAt, thought: hasAny(duties) ? 'BOT' : null };
    }
    head = await seatWaitingPlayers(games, await appendServerAct(games, head, due));
  }
  return { head, nextAt: null, thought: null };
}

/**
 * Settles a game from its head, and queues the jobs that it needs. Null if there is no game.
 */
export async function settle(services: SettleServices, gameId: string): Promise<Settled | null> {
  const head = await services.games.log.reader.head(gameId);
  if (!head) return null;

  const settled = await settleFrom(services, head);
  await queueThinkJob(services, settled);
  await watchClock(services, settled.head);
  return settled;
}

/**
 * Queues a THINK job. Its key is the same for one version of the game, so a second call adds none.
 */
export async function queueThinkJob(
  { games, jobs }: SettleServices,
  { head, thought }: Settled,
  known?: readonly GameEntry[],
): Promise<void> {
  if (!thought) return;

  const { gameId, version, state } = head;
  await jobs.queueOnce({
    job: { kind: 'THINK', gameId, version, thought },
    at: state.waiting.since,
    tenant: await gameTenant(games, head, known),
  });
}
