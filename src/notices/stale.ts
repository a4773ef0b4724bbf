import { isInvited } from '../games/continuing/inviting.ts';
import type { Game } from '../games/state/game.ts';
import { turnOf } from '../games/state/waiting.ts';
import { awaitedSeats } from '../games/take-backs/deciding.ts';
import type { GameNotice } from './notice.ts';

/** Whether the notice is out of date, or the player has already seen what it reports. */
export function isStale(
  notice: GameNotice,
  game: Game,
  playerId: string,
  seenVersion: number,
): boolean {
  const { kind, version, seat } = notice;
  if (seat === null) return !isInvited(game, playerId);

  const isSeated = game.seats[seat] === playerId;

  if (notice.asksForMove) {
    const turn = turnOf(game, seat);
    if (!isSeated || !turn || turn.version > version) return true;
    // If the turn's clock has restarted, the notice is about an old deadline.
    if (kind === 'DEADLINE_NEAR') return turn.remindedAt !== notice.at;
    return kind === 'DEADLINE_PASSED' && turn.clockFrom !== notice.at;
  }

  if (kind === 'TAKE_BACK_ASKED') {
    const { request } = game.takeBacks;
    return !isSeated || request?.version !== version || !awaitedSeats(game, request).includes(seat);
  }

  if (seenVersion >= version) return true;
  switch (kind) {
    case 'ATTEMPT_ENDED':
      return !isSeated || game.attemptEnds.at(-1) !== version;
    case 'SEAT_OPEN':
      return !isSeated || game.isClosed || game.seats[notice.openSeat ?? seat] !== null;
    case 'SEATED':
    case 'CONTEST_CLOSED':
      return !isSeated;
    case 'TABLE_FULL':
      return !isSeated || game.waiting.kind !== 'DEAL' || game.waiting.version !== version;
    default:
      return notice.openSeat !== undefined && game.seats.includes(playerId);
  }
}
