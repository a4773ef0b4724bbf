import type { Seat } from '../../engine/pieces/seats.ts';
import { ApiError, RateLimited, badInput } from '../../platform/api-error.ts';
import { canonicalJson } from '../../platform/hashing.ts';
import { DAY, HOUR, MINUTE, iso } from '../../platform/time.ts';
import { isBot } from '../../players/bot-ids.ts';
import type { Caller } from '../../players/caller.ts';
import { checkHost } from '../access.ts';
import type { Games } from '../services.ts';
import { stuckAt } from '../state/absence.ts';
import type { Game } from '../state/game.ts';
import { type Pace, type PaceChanges, changedPace } from '../state/pace.ts';
import { turnOf } from '../state/waiting.ts';
import type { UpdateView } from '../views/game-view.ts';
import { type GameRequest, submitSeated } from './submit.ts';

const NUDGE_INTERVAL = 6 * HOUR;

export async function setPace(
  games: Games,
  caller: Caller,
  request: GameRequest & { readonly pace: PaceChanges },
): Promise<UpdateView> {
  const idempotencyInput = { type: 'SetPace', changes: { ...request.pace } };

  return submitSeated(games, caller, request, idempotencyInput, (access) => {
    const game = access.head.state;
    const pace = changedPace(game.pace, request.pace);
    if (!mayUnstick(game, access.seat, pace, games.system.now().getTime())) {
      checkHost(
        access,
        'set the pace. Others may set a deadline of a day or more, after a week of waiting',
      );
    }

    if (canonicalJson(pace) === canonicalJson(game.pace)) return null;
    return {
      command: { type: 'SetPace', seat: access.seat, pace },
      events: [{ type: 'PaceChanged', pace }],
    };
  });
}

/**
 * Whether a player who is not the host may set this deadline. The conditions keep anyone from using
 * it to dodge or shorten a deadline.
 */
function mayUnstick(game: Game, seat: Seat, pace: Pace, now: number): boolean {
  const isStuck = now >= stuckAt(game, seat);
  const { turnMinutes, onExpiry } = pace;
  const isDeadlineOnly =
    canonicalJson({ ...game.pace, turnMinutes, onExpiry }) === canonicalJson(pace);

  return isStuck && isDeadlineOnly && turnMinutes !== null && turnMinutes * MINUTE >= DAY;
}

export async function nudgePlayer(
  games: Games,
  caller: Caller,
  request: GameRequest & { readonly seat: Seat },
): Promise<UpdateView> {
  const toSeat = request.seat;
  const idempotencyInput = { type: 'Nudge', toSeat } as const;

  return submitSeated(games, caller, request, idempotencyInput, ({ head, seat }) => {
    const game = head.state;
    if (toSeat === seat) throw badInput('seat is your own. Nudge another.');
    if (isBot(game.seats[toSeat])) {
      const message = `Seat ${toSeat} is a bot's, which moves with no nudge.`;
      throw new ApiError('WRONG_STATE', message, 'NOT_WAITED_FOR');
    }
    if (!turnOf(game, toSeat) || !game.seats[toSeat]) {
      const message = `The game does not wait for a player in seat ${toSeat}.`;
      throw new ApiError('WRONG_STATE', message, 'NOT_WAITED_FOR');
    }

    const allowedAt = (game.waiting.nudgedAt[toSeat] ?? -Infinity) + NUDGE_INTERVAL;
    const seconds = Math.ceil((allowedAt - games.system.now().getTime()) / 1000);
    if (seconds > 0) {
      const message = `Seat ${toSeat} has been nudged, and can be again at ${iso(allowedAt)}.`;
      throw new RateLimited(message, 'NUDGED_RECENTLY', seconds);
    }
    return { command: { ...idempotencyInput, seat }, events: [{ type: 'Nudged', seat, toSeat }] };
  });
}
