import { decide } from '../engine/decide.ts';
import { ApiError } from '../platform/api-error.ts';
import type { Caller } from '../players/tokens.ts';
import type { Games } from './model.ts';
import { type MoveInput, parseMove } from './move-input.ts';
import { accepted } from './refusals.ts';
import { type GameRequest, submitSeated } from './submit.ts';
import type { UpdateView } from './views/game-view.ts';

export interface MakeMoveRequest extends GameRequest {
  readonly move: MoveInput;
  readonly expectedVersion?: number | null;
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
    checkExpected('version', expectedVersion, head.version);
    checkExpected('step', step, head.state.step);
    step = head.state.step;

    const command = { type: 'MakeMove', seat, move } as const;
    return { command, events: accepted(decide(head.state.table, command)).events };
  });
}

function checkExpected(counter: 'version' | 'step', expected: number | null, actual: number): void {
  if (expected === null || expected === actual) return;
  throw new ApiError(
    'VERSION_CONFLICT',
    `The game is at ${counter} ${actual}, not ${expected}. Look at it again before you move.`,
  );
}
