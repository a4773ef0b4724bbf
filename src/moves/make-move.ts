// The use case behind the `makeMove` operation. It parses the move, and supplies the callback that
// asks the engine to judge it.
//
// Next, games/commands/submit.ts checks the caller's seat and starts the append. The callback runs
// inside that append, where engine/decide.ts turns the move into events for log/writer.ts to store.

import { dueHold } from '../bot-moves/holding.ts';
import { decide } from '../engine/decide.ts';
import { accepted } from '../games/commands/refusals.ts';
import { appendServerAct } from '../games/commands/server-act.ts';
import { type GameRequest, checkExpected, submitSeated } from '../games/commands/submit.ts';
import type { Games } from '../games/services.ts';
import { placeOf } from '../games/signing/judging.ts';
import { signedMove } from '../games/signing/signed-move.ts';
import type { GameCheckpoint } from '../games/state/domain.ts';
import { isTimeUp } from '../games/state/mission-clock.ts';
import type { UpdateView } from '../games/views/game-view.ts';
import { carryOutCommunications, dueCommunication } from '../orders/due-orders.ts';
import type { Orders } from '../orders/order-book.ts';
import type { OrderServices } from '../orders/services.ts';
import { ApiError } from '../platform/api-error.ts';
import type { Caller } from '../players/caller.ts';
import { endIfTimeIsUp } from '../real-time/time-up.ts';
import { type MoveRequest, chosenMove, parseChoice } from './chosen-move.ts';

export interface MakeMoveRequest extends GameRequest, MoveRequest {
  readonly expectedStep?: number | null;
}

/** Something that was due before the move, and that the server does in its place. */
interface Overtaking {
  carryOut(): Promise<unknown>;
  readonly refusal: ApiError;
}

/**
 * Three things can overtake a move, which is then refused. A mission's clock may have run out. A
 * queued communication can be made only before the lead, so it is carried out first. And the bots
 * may not yet have placed their hold. The leader can then look, and lead again.
 */
export async function makeMove(
  services: OrderServices,
  caller: Caller,
  request: MakeMoveRequest,
): Promise<UpdateView> {
  const { update, due } = await appendMove(services, caller, request);
  if (!due) return update;

  await due.carryOut();
  throw due.refusal;
}

/** Appends nothing if something overtakes the move. */
async function appendMove(
  { games, orders }: OrderServices,
  caller: Caller,
  request: MakeMoveRequest,
): Promise<{ update: UpdateView; due: Overtaking | null }> {
  const { expectedVersion = null, expectedStep = null } = request;
  const choice = parseChoice(request);
  const signature = request.move?.signature;

  // A retry is the same request whether or not it is signed, and whether or not it spells out the
  // move that its id stands for.
  const meant = choice.moveId === undefined ? choice : { moveId: choice.moveId };
  const idempotencyInput = { type: 'MakeMove', ...meant, expectedVersion, expectedStep };

  // If another writer appends first, the move is judged again, but only within the same step.
  // Otherwise a card meant for one trick could become the lead of the next.
  let step = expectedStep;
  let due: Overtaking | null = null;

  const update = await submitSeated(
    games,
    caller,
    request,
    idempotencyInput,
    async (access, now) => {
      const { head, seat } = access;
      const game = head.state;
      if (isTimeUp(game, now.getTime())) {
        due = timeUp(games, head);
        return null;
      }
      checkExpected('step', step, game.step);
      step = game.step;

      const move = chosenMove(choice, access);
      const unsigned = { type: 'MakeMove', seat, move } as const;
      const { events } = accepted(decide(game.table, unsigned));
      const command = signature ? signedMove(placeOf(head, seat), move, signature) : unsigned;

      const isLead = move.type === 'PLAY_CARD' && game.table.attempt?.trick?.plays.length === 0;
      if (!isLead) return { command, events };

      const standing = await orders.of(head.gameId);
      due = dueCommunication(head, standing)
        ? queuedCommunications(games, head, standing)
        : botsHold(games, head);
      return due ? null : { command, events };
    },
  );
  return { update, due };
}

function timeUp(games: Games, head: GameCheckpoint): Overtaking {
  const message = "The mission's clock ran out before this move, so the attempt is lost.";
  return {
    carryOut: () => endIfTimeIsUp(games, head),
    refusal: new ApiError('WRONG_STATE', message, 'TIME_UP'),
  };
}

function queuedCommunications(
  games: Games,
  head: GameCheckpoint,
  orders: readonly Orders[],
): Overtaking {
  const message = 'A queued communication came before your lead. Look at it, and lead again.';
  return {
    carryOut: () => carryOutCommunications(games, head, orders),
    refusal: new ApiError('VERSION_CONFLICT', message, 'ORDER_CARRIED_OUT'),
  };
}

/** The refusal is the one that the lead would have met a moment later. */
function botsHold(games: Games, head: GameCheckpoint): Overtaking | null {
  const hold = dueHold(head.state);
  if (!hold) return null;

  const message = `The lead waits for seat ${hold.draft.command.seat} to communicate or skip.`;
  return {
    carryOut: () => appendServerAct(games, head, hold),
    refusal: new ApiError('ILLEGAL_MOVE', message, 'WAITING_FOR_HOLD'),
  };
}
