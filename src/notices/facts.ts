// Which notices a log entry causes, and for whom.

import type { GameEvent } from '../games/events/all-events.ts';
import type { GameEntry } from '../games/state/domain.ts';
import { type Game, peopleSeats } from '../games/state/game.ts';
import { MINUTE } from '../platform/time.ts';
import { isBot } from '../players/bot-ids.ts';
import type { GameNotice, NoticeKind } from './notice.ts';

/**
 * A turn notice is delayed after the player's own move, because they are probably still watching.
 */
const WAIT_AFTER_OWN_MOVE = 2 * MINUTE;

export type Facts = Omit<GameNotice, 'gameId' | 'version' | 'at'> & {
  /** The recipient, if that may not be whoever has the seat now. */
  readonly playerId?: string;
  readonly wait?: number;
  /** A kind that says the same. A channel that takes both gets only that one. */
  readonly repeats?: NoticeKind;
};

export function factsOf(game: Game, entry: GameEntry): Facts[] {
  const begun = game.waiting.turns
    .filter((turn) => turn.version === entry.version)
    .map(({ seat, followsOwnMove }): Facts => ({
      kind: 'YOUR_TURN',
      seat,
      asksForMove: true,
      wait: followsOwnMove ? WAIT_AFTER_OWN_MOVE : 0,
    }));
  return [...entry.events.flatMap((event) => factsOfEvent(game, event, entry)), ...begun];
}

function factsOfEvent(
  game: Game,
  event: GameEvent,
  { version, command, origin }: GameEntry,
): Facts[] {
  switch (event.type) {
    case 'TurnReminded':
      return [{ kind: 'DEADLINE_NEAR', seat: event.seat, asksForMove: true }];
    case 'DeadlinePassed': {
      const { seat, playerId, action } = event;
      const opened = action === 'OPEN_SEAT' && { openSeat: seat };
      return [
        { kind: 'DEADLINE_PASSED', seat, playerId, asksForMove: action === 'REMIND', ...opened },
      ];
    }
    case 'Nudged':
      return [{ kind: 'NUDGED', seat: event.toSeat, bySeat: event.seat, asksForMove: true }];
    case 'AttemptEnded':
      return peopleSeats(game).map((seat) => ({ kind: 'ATTEMPT_ENDED', seat, asksForMove: false }));
    case 'PlayerLeft': {
      const opened = peopleSeats(game).map((seat): Facts => ({
        kind: 'SEAT_OPEN',
        seat,
        openSeat: event.seat,
        asksForMove: false,
      }));
      return [...opened, ...removalOf(event)];
    }
    case 'PlayerJoined': {
      const { playerId } = event;
      const seated: Facts[] =
        origin === 'STANDING_ORDER'
          ? [{ kind: 'SEATED', seat: event.seat, playerId, asksForMove: false }]
          : [];
      // Of several who joined in one batch, only the one who filled the table is announced.
      if (game.waiting.version !== version) return seated;

      const others = peopleSeats(game).filter((seat) => seat !== command.seat);
      return [
        ...seated,
        ...others.map((seat): Facts => ({ kind: 'TABLE_FULL', seat, asksForMove: false })),
      ];
    }
    case 'TakeBackAsked':
    case 'CallOffAsked':
      return peopleSeats(game).map((seat) => ({
        kind: 'TAKE_BACK_ASKED',
        seat,
        asksForMove: false,
      }));
    case 'ContestSeedOpened':
      return peopleSeats(game).map((seat) => ({
        kind: 'CONTEST_CLOSED',
        seat,
        asksForMove: false,
      }));
    case 'GameContinued':
      return event.invited.map((playerId) => ({
        kind: 'INVITED',
        seat: null,
        playerId,
        asksForMove: false,
      }));
    default:
      return [];
  }
}

function removalOf({ seat, playerId, cause }: Extract<GameEvent, { type: 'PlayerLeft' }>): Facts[] {
  if (cause === 'LEFT' || cause === 'REPLACED' || isBot(playerId)) return [];

  const repeats = cause === 'TIMED_OUT' ? 'DEADLINE_PASSED' : undefined;
  return [{ kind: 'REMOVED', seat, playerId, openSeat: seat, cause, asksForMove: false, repeats }];
}
