import { decide } from '../engine/decide.ts';
import type { Caller } from '../players/caller.ts';
import type { Games } from './model.ts';
import { type MoveInput, parseMove } from './move-input.ts';
import { accepted } from './refusals.ts';
import { type GameRequest, checkExpected, submitSeated } from './submit.ts';
import type { UpdateView } from './views/game-view.ts';

export interface MakeMoveRequest extends GameRequest {
  readonly move: MoveInput;
  readonly expectedStep?: number | null;
}

export async function makeMove(
  games: Games,
  caller: Caller,
  request: MakeMoveRequest,
): Promise<UpdateView> {
  const { expectedVersion = null, expectedStep = null } = request;
  const move = parseMove(request.move);
  const asked = { type: 'MakeMove', move, expectedVersion, expectedStep };

  // A move that loses a race is judged again, but only within the step that it was meant for: a
  // card sent to one trick must not become the lead of the next.
  let step = expectedStep;

  return submitSeated(games, caller, request, asked, ({ head, seat }) => {
    checkExpected('step', step, head.state.step);
    step = head.state.step;

    const command = { type: 'MakeMove', seat, move } as const;
    return { command, events: accepted(decide(head.state.table, command)).events };
  });
}
