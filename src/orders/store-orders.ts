import { type Attempt, openTrick } from '../engine/attempt/attempt.ts';
import { communicationsOf } from '../engine/attempt/communication.ts';
import type { DistressVote } from '../engine/attempt/distress.ts';
import { checkUsable } from '../engine/moves/checks.ts';
import { checkRightToCommunicate, judgeShown } from '../engine/moves/communicate.ts';
import { checkFollows, checkFollowsSuit } from '../engine/moves/play-card.ts';
import { type Refusal, isRefusal } from '../engine/moves/refusal.ts';
import type { Card } from '../engine/pieces/cards.ts';
import type { Seat } from '../engine/pieces/seats.ts';
import { refusalInWordsOf } from '../engine/rulesets/words.ts';
import { runningAttempt } from '../engine/table.ts';
import { type SeatedAccess, admitPlayer, checkOpen, parseGameId } from '../games/access.ts';
import { accepted } from '../games/commands/refusals.ts';
import { checkExpected } from '../games/commands/submit.ts';
import type { Game } from '../games/state/game.ts';
import { playerTenant } from '../jobs/tenants.ts';
import { ApiError, badInput } from '../platform/api-error.ts';
import type { Caller } from '../players/caller.ts';
import {
  communicationInForce,
  communicators,
  hasCardToCome,
  preselectedCard,
  preselectionInForce,
} from './in-force.ts';
import type { Orders, Preselection, QueuedCommunication, Response } from './order-book.ts';
import type { OrderServices } from './services.ts';

interface PreselectionRequest {
  readonly card?: Card | null;
  readonly bySuit: readonly Response[];
  readonly outlastsCommunication: boolean;
}

/** An omitted field is left unchanged, and null cancels the order. */
export interface SetOrdersRequest {
  readonly gameId: string;
  readonly playForcedCards?: boolean | null;
  readonly distressVote?: DistressVote | null;
  readonly preselection?: PreselectionRequest | null;
  readonly communicate?: Card | null;
  readonly expectedVersion?: number | null;
  readonly expectedStep?: number | null;
}

export interface OrdersView {
  readonly id: string;
  readonly version: number;
  readonly playForcedCards: boolean;
  readonly distressVote: DistressVote | null;
  readonly preselection: Preselection | null;
  readonly communication: QueuedCommunication | null;
}

/** Checks the orders and stores them. Carrying out those that are due is left to the caller. */
export async function storeOrders(
  services: OrderServices,
  caller: Caller,
  request: SetOrdersRequest,
): Promise<void> {
  const { gameId, playForcedCards, distressVote, preselection, communicate } = request;
  const { head, seat, playerId } = await seatIn(services, caller, gameId);
  const game = head.state;

  checkOpen(game);
  checkExpected('version', request.expectedVersion, head.version);
  checkExpected('step', request.expectedStep, game.step);
  if (playForcedCards && !game.pace.allowsForcedPlay) {
    const message = 'At this table even a forced card must be played by hand.';
    throw new ApiError('WRONG_STATE', message, 'FORCED_PLAY_FORBIDDEN');
  }

  const changes: Orders = {
    playerId,
    ...(playForcedCards !== undefined && { playForcedCards: playForcedCards ?? false }),
    ...(distressVote !== undefined && { distressVote }),
    ...(preselection !== undefined && {
      preselection: preselection && parsePreselection(attemptOf(game), seat, preselection),
    }),
    ...(communicate !== undefined && {
      communication: communicate && parseCommunication(attemptOf(game), seat, communicate),
    }),
  };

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
  const orders = await services.orders.get(gameId, playerId);
  const attempt = runningAttempt(head.state.table);

  return {
    id: `${gameId}-orders`,
    version: head.version,
    playForcedCards: (orders.playForcedCards ?? false) && head.state.pace.allowsForcedPlay,
    distressVote: orders.distressVote ?? null,
    preselection: attempt && preselectionInForce(attempt, seat, orders),
    communication: attempt && communicationInForce(attempt, seat, orders),
  };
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

function parsePreselection(
  attempt: Attempt,
  seat: Seat,
  request: PreselectionRequest,
): Preselection {
  const { card = null, outlastsCommunication } = request;
  const bySuit = request.bySuit.map((response) => ({ led: response.led, card: response.card }));

  if (card === null && bySuit.length === 0)
    throw badInput('preselection needs card, bySuit or both.');
  if (new Set(bySuit.map(({ led }) => led)).size < bySuit.length) {
    throw badInput('preselection.bySuit names a suit twice.');
  }
  if (!hasCardToCome(attempt, seat)) {
    const message =
      'A card is preselected for the trick under way, by a player who has yet to play to it.';
    throw new ApiError('WRONG_STATE', message, 'NO_CARD_TO_COME');
  }
  for (const named of [card, ...bySuit.map((response) => response.card)]) {
    if (named) allowedIn(attempt, checkUsable(attempt, seat, named));
  }

  const { number: trick, leader, plays } = openTrick(attempt);
  const heard = communicators(attempt);
  const preselection = {
    attempt: attempt.number,
    trick,
    card,
    bySuit,
    outlastsCommunication,
    heard,
  };

  // Refuses a preselection that could never be played, so that the player finds out now.
  if (leader === seat && card === null)
    throw badInput('You lead this trick, so preselection needs a card.');
  for (const { led, card: response } of bySuit)
    allowedIn(attempt, checkFollows(attempt, seat, response, led));
  const chosen = plays.length > 0 && preselectedCard(attempt, preselection);
  if (chosen) allowedIn(attempt, checkFollowsSuit(attempt, seat, chosen));
  return preselection;
}

function parseCommunication(attempt: Attempt, seat: Seat, card: Card): QueuedCommunication {
  allowedIn(attempt, checkRightToCommunicate(attempt, seat));
  const after = communicationsOf(attempt, seat).length;
  return {
    attempt: attempt.number,
    after,
    card,
    ...allowedIn(attempt, judgeShown(attempt, seat, card)),
  };
}

/** Gives the result of one of the engine's checks, or throws its refusal in the edition's words. */
function allowedIn<Result extends object | null>(
  { edition }: Attempt,
  result: Result | Refusal,
): Result {
  if (result === null || !isRefusal(result)) return result;
  return accepted<Result>(refusalInWordsOf(edition, result));
}
