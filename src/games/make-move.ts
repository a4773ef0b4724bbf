import { decide } from '../engine/decide.ts';
import { ApiError } from '../platform/api-error.ts';
import type { Caller } from '../players/caller.ts';
import type { GamePosition, Games } from './model.ts';
import { type MoveInput, parseMove } from './move-input.ts';
import { accepted } from './refusals.ts';
import { type GameRequest, checkExpected, submitSeated } from './submit.ts';
import type { UpdateView } from './views/game-view.ts';

export interface MakeMoveRequest extends GameRequest {
  readonly move: MoveInput;
  readonly expectedStep?: number | null;
}

/** Carries out what must not be beaten by a quick leader. True if there was any such thing. */
export type BeforeLead = (head: GamePosition) => Promise<boolean>;

export async function makeMove(
  games: Games,
  caller: Caller,
  request: MakeMoveRequest,
  beforeLead: BeforeLead,
): Promise<UpdateView> {
  const { expectedVersion = null, expectedStep = null } = request;
  const move = parseMove(request.move);
  const asked = { type: 'MakeMove', move, expectedVersion, expectedStep };

  // A move that loses a race is judged again, but only within the step that it was meant for: a
  // card sent to one trick must not become the lead of the next.
  let step = expectedStep;

  return submitSeated(games, caller, request, asked, async ({ head, seat }) => {
    checkExpected('step', step, head.state.step);
    step = head.state.step;

    const command = { type: 'MakeMove', seat, move } as const;
    const { events } = accepted(decide(head.state.table, command));

    const isLead = move.type === 'PLAY_CARD' && head.state.table.attempt?.trick?.plays.length === 0;
    if (isLead && (await beforeLead(head))) {
      const message = 'A queued communication came before your lead. Look at it, and lead again.';
      throw new ApiError('VERSION_CONFLICT', message, 'ORDER_CARRIED_OUT');
    }
    return { command, events };
  });
}
