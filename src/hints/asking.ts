import { isSameMove } from '../engine/moves/move.ts';
import type { Seat } from '../engine/pieces/seats.ts';
import { admitPlayer, parseGameId } from '../games/access.ts';
import { type GameRequest, checkExpected, submitSeated } from '../games/commands/submit.ts';
import type { GameCheckpoint, GameEntry } from '../games/state/domain.ts';
import type { Game } from '../games/state/game.ts';
import { allowsHints, currentHintOf } from '../games/state/hints.ts';
import type { Seated } from '../games/state/seating.ts';
import { turnOf } from '../games/state/waiting.ts';
import type { Advice } from '../games/thinking/advice.ts';
import type { UpdateView } from '../games/views/game-view.ts';
import { type MoveView, viewMoves } from '../games/views/move-ids.ts';
import { playerTenant } from '../jobs/tenants.ts';
import { ApiError } from '../platform/api-error.ts';
import type { Caller } from '../players/caller.ts';
import type { HintServices } from './services.ts';

export interface HintView {
  readonly status: 'PENDING' | 'DONE' | 'FAILED';
  readonly move: (MoveView & Seated) | null;
  readonly winPercent: number | null;
  readonly reason: string | null;
}

const NO_ADVICE = { move: null, winPercent: null, reason: null };

/** Records the request, and has a worker think. Asking again in one position records nothing. */
export async function askForHint(
  services: HintServices,
  caller: Caller,
  request: GameRequest & { readonly expectedStep?: number | null },
): Promise<UpdateView> {
  const { expectedStep = null } = request;
  const idempotencyInput = { type: 'AskForHint', expectedStep };

  const update = await submitSeated(services.games, caller, request, idempotencyInput, (access) => {
    const { head, seat } = access;
    checkExpected('step', expectedStep, head.state.step);
    checkMayAsk(head.state, seat);

    if (currentHintOf(head.state, seat) !== undefined) return null;
    return { command: { type: 'AskForHint', seat }, events: [{ type: 'HintAsked', seat }] };
  });

  await readHint(services, caller, request.gameId);
  return update;
}

function checkMayAsk(game: Game, seat: Seat): void {
  if (!turnOf(game, seat)) {
    const message = 'The game is not waiting for a move of yours, so there is nothing to hint at.';
    throw new ApiError('WRONG_STATE', message, 'NO_MOVE_TO_HINT');
  }
  if (!allowsHints(game, seat)) {
    const message = game.contest
      ? 'A contest has no hints.'
      : 'Hints are given only in practice, or when all your crewmates are bots.';
    throw new ApiError('WRONG_STATE', message, 'HINTS_NOT_ALLOWED');
  }
}

/** Null unless the caller has asked in the present position. Queues the work if it is not done. */
export async function readHint(
  { games, hints, jobs }: HintServices,
  caller: Caller,
  gameId: string,
): Promise<HintView | null> {
  const { reader } = games.log;
  const { head, seat } = admitPlayer(await reader.head(parseGameId(gameId)), caller);
  const version = currentHintOf(head.state, seat);
  if (version === undefined) return null;

  const [asking] = (await reader.entries(head.gameId, version - 1, version)) as [GameEntry];
  const stored = await hints.of(asking);
  if (stored) return viewHint(head, seat, stored.advice);

  await jobs.queueOnce({
    job: { kind: 'HINT', gameId: head.gameId, version },
    at: Date.parse(asking.at),
    tenant: playerTenant(caller.playerId),
  });
  return { status: 'PENDING', ...NO_ADVICE };
}

function viewHint(head: GameCheckpoint, seat: Seat, advice: Advice | null): HintView | null {
  if (!advice) return { status: 'FAILED', ...NO_ADVICE };

  // A crewmate who has since held the lead makes a card unplayable for now.
  const move = viewMoves(head, seat).find((legal) => isSameMove(advice.move, legal));
  if (!move) return null;

  const { seats, table } = head.state;
  return {
    status: 'DONE',
    move: { ...move, seated: seats, edition: table.edition },
    winPercent: Math.round(100 * advice.chance),
    reason: advice.reason,
  };
}
