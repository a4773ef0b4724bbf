import { checkDeadlines, movedFor } from '../deadlines/expiry.ts';
import type { Move } from '../engine/moves/move.ts';
import { type ServerAct, appendServerAct } from '../games/commands/server-act.ts';
import type { Game } from '../games/state/game.ts';
import type { Thinker } from '../games/thinking/thinker.ts';
import type { JobOf } from '../jobs/job.ts';
import { dueOrder } from '../orders/due-orders.ts';
import { byBot } from './bot-act.ts';
import { dutiesIn, yieldsToBots } from './duties.ts';
import { dueHold, placeDueHold } from './holding.ts';
import { MoveChooser } from './move-chooser.ts';
import type { BotServices } from './services.ts';

/**
 * Runs a THINK job. It makes at most one move besides a hold, and only if the game is still at the
 * job's version, so a job is short and safe to repeat. The projector queues the next job when it
 * sees the new entry.
 */
export async function think(
  services: BotServices,
  thinker: Thinker,
  { gameId, version }: JobOf<'THINK'>,
): Promise<null> {
  const head = await services.games.log.reader.head(gameId);
  if (head?.version !== version) return null;

  const chooser = new MoveChooser(services, thinker, head);
  const order = dueOrder(head, await services.orders.of(gameId));
  const act =
    dueHold(head.state) ??
    (await dueAmongBots(head.state, order, chooser)) ??
    (await dueAtDeadline(services, head.state, chooser));

  if (!act) return null;

  // If only people follow a bot's lead, they could finish the trick before the projector holds.
  await placeDueHold(services.games, await appendServerAct(services.games, head, act));
  return null;
}

async function dueAmongBots(
  game: Game,
  order: ServerAct | null,
  chooser: MoveChooser,
): Promise<ServerAct | null> {
  const duties = dutiesIn(game);
  if (order && !yieldsToBots(order, duties)) return order;

  const [conceder] = duties.conceding;
  if (conceder !== undefined) return byBot(game, conceder, { type: 'CONCEDE' });

  for (const seat of duties.speaking) {
    const communication = await chooser.communication(seat);
    if (communication) return byBot(game, seat, communication);
  }
  if (order) return order;

  const [mover] = duties.moving;
  return mover === undefined ? null : byBot(game, mover, await chooser.move(mover));
}

async function dueAtDeadline(
  services: BotServices,
  game: Game,
  chooser: MoveChooser,
): Promise<ServerAct | null> {
  const due = await checkDeadlines(services, game);
  if ('draft' in due) return due;
  if (!due.overdue) return null;

  const move = neutralMoveIn(game) ?? (await chooser.move(due.overdue.seat));
  return movedFor(game, due.overdue, move);
}

/**
 * Marking a task for an absent player would begin another turn, and so cost another deadline. Asking
 * for the distress signal would spend a point in their name.
 */
function neutralMoveIn({ table }: Game): Move | null {
  if (table.attempt?.phase === 'WISHES') return { type: 'SKIP' };
  return table.attempt?.phase === 'DISTRESS_VOTE' ? { type: 'VOTE_DISTRESS', vote: 'ANY' } : null;
}
