import type { Seat } from '../engine/seats.ts';
import { ApiError } from '../platform/api-error.ts';
import type { Caller } from '../players/tokens.ts';
import { seatOf } from './game.ts';
import { isGameId } from './ids.ts';
import type { GamePosition } from './model.ts';

/** A caller's right to see a game. It is always decided at the head of the log. */
export interface Access {
  readonly head: GamePosition;
  readonly seat: Seat;
}

export function admit(head: GamePosition | null, caller: Caller): Access {
  const seat = head && seatOf(head.state, caller.playerId);
  if (!head || seat === null) throw gameNotFound();
  return { head, seat };
}

/** Keeps text that cannot be an id away from the table, which would refuse some of it as a fault. */
export function parseGameId(text: string): string {
  if (!isGameId(text)) throw gameNotFound();
  return text;
}

/** The same whether or not the game exists. */
function gameNotFound(): ApiError {
  return new ApiError('NOT_FOUND', 'You have no seat in a game with that id.');
}
