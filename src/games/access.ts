import { type Hidden, hiddenFrom } from '../contests/in-game/concealing.ts';
import type { Seat } from '../engine/pieces/seats.ts';
import { ApiError } from '../platform/api-error.ts';
import type { Caller } from '../players/caller.ts';
import { reaches } from '../players/game-limit.ts';
import { isGameId } from './ids.ts';
import type { GameCheckpoint } from './state/domain.ts';
import { type Game, isWatching, seatOf } from './state/game.ts';

export type Reader = Pick<Caller, 'playerId' | 'scopes' | 'gameIds'>;

/** A caller's right to see a game. It is always decided at the head of the log. */
export interface Access {
  readonly head: GameCheckpoint;
  readonly playerId: string;
  /** Null for a spectator, and for someone on the waiting list. */
  readonly seat: Seat | null;
  /** Whether the caller may see the invite and spectator codes. That takes the scope PLAY. */
  readonly mayInvite: boolean;
  /** The deals of a contest that the caller has not played. */
  readonly hidden: Hidden;
}

export interface SeatedAccess extends Access {
  readonly seat: Seat;
}

/** Throws NOT_FOUND unless the caller plays, watches or waits for a seat in the game. */
export function admit(checkpoint: GameCheckpoint | null, reader: Reader): Access {
  const head = withinReach(checkpoint, reader);
  const { playerId, scopes } = reader;

  const seat = seatOf(head.state, playerId);
  if (seat === null && !isWatching(head.state, playerId)) throw gameNotFound();

  const mayInvite = seat !== null && scopes.includes('PLAY');
  return { head, playerId, seat, mayInvite, hidden: hiddenFrom(head.state, playerId) };
}

/** To a token that is limited to other games, this one does not exist. */
export function withinReach(head: GameCheckpoint | null, reader: Reader): GameCheckpoint {
  if (!head || !reaches(reader, head.gameId)) throw gameNotFound();
  return head;
}

export function admitPlayer(checkpoint: GameCheckpoint | null, caller: Caller): SeatedAccess {
  const { head, playerId, seat, mayInvite, hidden } = admit(checkpoint, caller);
  if (seat === null) throw new ApiError('FORBIDDEN', 'A spectator can only watch.', 'NOT_SEATED');
  return { head, playerId, seat, mayInvite, hidden };
}

export function checkHost({ head, seat }: SeatedAccess, act: string): void {
  const { host } = head.state;
  if (seat === host) return;
  throw new ApiError('FORBIDDEN', `Only the host, in seat ${host}, can ${act}.`, 'NOT_HOST');
}

export function checkOpen(game: Game): void {
  if (!game.isClosed) return;
  throw new ApiError('WRONG_STATE', 'The game is closed, and can only be read.', 'GAME_CLOSED');
}

/** Rejects a malformed id early, since DynamoDB would answer some of them with an error. */
export function parseGameId(text: string): string {
  if (!isGameId(text)) throw gameNotFound();
  return text;
}

/** The error is the same whether or not the game exists, so that ids cannot be probed. */
export function gameNotFound(): ApiError {
  return new ApiError(
    'NOT_FOUND',
    'You have no seat in a game with that id, and do not watch one.',
  );
}
