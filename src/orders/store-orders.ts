import type { Attempt } from '../engine/attempt/attempt.ts';
import type { DistressVote } from '../engine/attempt/distress.ts';
import type { Card } from '../engine/pieces/cards.ts';
import type { Seat } from '../engine/pieces/seats.ts';
import { runningAttempt } from '../engine/table.ts';
import { type SeatedAccess, admitPlayer, checkOpen, parseGameId } from '../games/access.ts';
import { checkExpected } from '../games/commands/submit.ts';
import { placeOf } from '../games/signing/judging.ts';
import type { Game } from '../games/state/game.ts';
import { playerTenant } from '../jobs/tenants.ts';
import { ApiError } from '../platform/api-error.ts';
import type { Caller } from '../players/caller.ts';
import { communicationInForce, nextTrickInForce, preselectionInForce } from './in-force.ts';
import { type Lapse, lapsesOf } from './lapses.ts';
import {
  type NextTrickOrder,
  type Orders,
  type Preselection,
  type QueuedCommunication,
  fieldAheadOf,
} from './order-book.ts';
import { parseCommunication } from './parsing/communication.ts';
import { type NextTrickRequest, parseNextTrick } from './parsing/next-trick.ts';
import { type PreselectionRequest, parsePreselection } from './parsing/preselection.ts';
import type { OrderServices } from './services.ts';
import { type OrderSignatures, withProofs } from './signatures.ts';
import { survivingOrders, untilTakeBack } from './take-backs.ts';

/** An omitted field is left unchanged, and null cancels the order. */
export interface SetOrdersRequest {
  readonly gameId: string;
  readonly playForcedCards?: boolean | null;
  readonly distressVote?: DistressVote | null;
  readonly preselection?: PreselectionRequest | null;
  readonly nextTrick?: NextTrickRequest | null;
  readonly communicate?: Card | null;
  readonly signatures?: OrderSignatures | null;
  readonly expectedVersion?: number | null;
  readonly expectedStep?: number | null;
}

export interface OrdersView {
  readonly id: string;
  readonly version: number;
  readonly playForcedCards: boolean;
  readonly distressVote: DistressVote | null;
  readonly preselection: Preselection | null;
  readonly nextTrick: NextTrickOrder | null;
  readonly communication: QueuedCommunication | null;
  readonly lapsed: readonly Lapse[];
}

/** Checks the orders and stores them. Carrying out those that are due is left to the caller. */
export async function storeOrders(
  services: OrderServices,
  caller: Caller,
  request: SetOrdersRequest,
): Promise<void> {
  const { gameId, playForcedCards, distressVote, preselection, nextTrick, communicate } = request;
  const { head, seat, playerId } = await seatIn(services, caller, gameId);
  const game = head.state;

  checkOpen(game);
  checkExpected('version', request.expectedVersion, head.version);
  checkExpected('step', request.expectedStep, game.step);
  if (playForcedCards && !game.pace.allowsForcedPlay) {
    const message = 'At this table even a forced card must be played by hand.';
    throw new ApiError('WRONG_STATE', message, 'FORCED_PLAY_FORBIDDEN');
  }

  const unsigned: Orders = {
    playerId,
    ...(playForcedCards !== undefined && { playForcedCards: playForcedCards ?? false }),
    ...(distressVote !== undefined && { distressVote }),
    ...(preselection !== undefined && preselectionChanges(game, seat, preselection)),
    ...(nextTrick !== undefined && nextTrickChanges(game, seat, nextTrick)),
    ...(communicate !== undefined && {
      communication:
        communicate && untilTakeBack(game, parseCommunication(attemptOf(game), seat, communicate)),
    }),
  };

  const changes = withProofs(placeOf(head, seat), unsigned, request.signatures ?? {});

  // An order may be due at once, and no new log entry would trigger it, so a job checks for that.
  await services.jobs.scheduleFallback({ kind: 'SETTLE', gameId }, playerTenant(playerId));
  await services.orders.change(gameId, changes);
}

export async function readStandingOrders(
  services: OrderServices,
  caller: Caller,
  gameId: string,
): Promise<OrdersView> {
  const { head, seat, playerId } = await seatIn(services, caller, gameId);
  const stored = await services.orders.get(gameId, playerId);
  const orders = survivingOrders(head.state, stored);
  const attempt = runningAttempt(head.state.table);

  return {
    id: `${gameId}-orders`,
    version: head.version,
    playForcedCards: (orders.playForcedCards ?? false) && head.state.pace.allowsForcedPlay,
    distressVote: orders.distressVote ?? null,
    preselection: attempt && preselectionInForce(attempt, seat, orders),
    nextTrick: attempt && nextTrickInForce(attempt, seat, orders),
    communication: attempt && communicationInForce(attempt, seat, orders),
    lapsed: lapsesOf(head.state, seat, stored),
  };
}

/** An order that was set ahead of this trick is its preselection now, so it is replaced too. */
function preselectionChanges(
  game: Game,
  seat: Seat,
  request: PreselectionRequest | null,
): Partial<Orders> {
  const trick = runningAttempt(game.table)?.trick;
  return {
    preselection: request && untilTakeBack(game, parsePreselection(attemptOf(game), seat, request)),
    ...(trick && { [fieldAheadOf(trick.number)]: null }),
  };
}

function nextTrickChanges(
  game: Game,
  seat: Seat,
  request: NextTrickRequest | null,
): Partial<Orders> {
  const order = request && untilTakeBack(game, parseNextTrick(attemptOf(game), seat, request));
  const trick = runningAttempt(game.table)?.trick;
  return trick ? { [fieldAheadOf(trick.number + 1)]: order } : {};
}

async function seatIn(
  { games }: OrderServices,
  caller: Caller,
  gameId: string,
): Promise<SeatedAccess> {
  return admitPlayer(await games.log.reader.head(parseGameId(gameId)), caller);
}

function attemptOf({ table }: Game): Attempt {
  const attempt = runningAttempt(table);
  if (attempt) return attempt;
  const message = 'An order that names a card needs a running attempt.';
  throw new ApiError('WRONG_STATE', message, 'NO_ATTEMPT_RUNNING');
}
