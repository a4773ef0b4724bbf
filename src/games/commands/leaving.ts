import { type Seat, without } from '../../engine/pieces/seats.ts';
import { ApiError, badInput } from '../../platform/api-error.ts';
import type { System } from '../../platform/system.ts';
import { isBot } from '../../players/bot-ids.ts';
import type { Caller } from '../../players/caller.ts';
import { type Reader, type SeatedAccess, admit, checkHost, parseGameId } from '../access.ts';
import { type GameEvent, evolveGame } from '../events/all-events.ts';
import type { DepartureCause } from '../events/leaving.ts';
import { newCodeSecret } from '../ids.ts';
import type { Games } from '../services.ts';
import { delayBy, isPresent, keepsTableWaiting } from '../state/absence.ts';
import { type Game, isSameVote, isWatching, peopleSeats, seatOf } from '../state/game.ts';
import { afterDeparture } from '../take-backs/deciding.ts';
import type { UpdateView } from '../views/game-view.ts';
import {
  type GameDraft,
  type GameRequest,
  appendAs,
  checkExpected,
  idempotencyFor,
  submitSeated,
} from './submit.ts';

/** The reply to someone who has left, and so may no longer see the game. */
export interface Departure {
  readonly gameId: string;
  readonly version: number;
  readonly cause: DepartureCause;
}

export interface RemovePlayerRequest extends GameRequest {
  readonly playerId: string;
  readonly withdraw: boolean;
}

type Effect = Omit<GameDraft, 'command'>;

/** For players and spectators alike, and in a closed game too. */
export async function leaveGame(
  games: Games,
  caller: Reader,
  request: GameRequest,
): Promise<Departure> {
  const { checkpoint } = await appendAs(games, caller, {
    repeatable: idempotencyFor(request, { type: 'LeaveGame' }),
    gameId: parseGameId(request.gameId),
    authorize: (head) => admit(head, caller),
    draftEntry(current) {
      const { head, seat } = admit(current, caller);
      const game = head.state;
      checkExpected('version', request.expectedVersion, head.version);

      // Leaving clears the removal votes against a player. So that they cannot dodge the votes by
      // rejoining, the codes are renewed as for a removal.
      const effect = game.removalVotes.some(({ toSeat }) => toSeat === seat)
        ? removal(games.system, game, caller.playerId, 'LEFT')
        : { events: departure(game, caller.playerId, 'LEFT') };
      return { command: { type: 'LeaveGame', seat }, ...effect };
    },
  });
  return { gameId: checkpoint.gameId, version: checkpoint.version, cause: 'LEFT' };
}

/** The host removes at once. Anyone else casts a vote, and the last vote needed removes. */
export async function removePlayer(
  games: Games,
  caller: Caller,
  request: RemovePlayerRequest,
): Promise<UpdateView> {
  const { playerId, withdraw } = request;
  if (playerId === caller.playerId) throw badInput('playerId is your own. Use leaveGame to leave.');
  const idempotencyInput = { type: 'RemovePlayer', playerId, withdraw } as const;

  return submitSeated(games, caller, request, idempotencyInput, async (access) => {
    const effect = await effectOf(games, access, request);
    return effect && { command: { ...idempotencyInput, seat: access.seat }, ...effect };
  });
}

async function effectOf(
  games: Games,
  access: SeatedAccess,
  { playerId, withdraw }: RemovePlayerRequest,
): Promise<Effect | null> {
  const { system } = games;
  const { seat } = access;
  const game = access.head.state;
  const toSeat = seatOf(game, playerId);

  if (toSeat === null) {
    if (!isWatching(game, playerId)) {
      throw new ApiError('NOT_FOUND', 'Nobody with that playerId plays or watches this game.');
    }
    checkHost(access, 'remove someone who has no seat');
    return withdraw ? null : removal(system, game, playerId, 'REMOVED_BY_HOST');
  }
  if (seat === game.host && !withdraw) return removal(system, game, playerId, 'REMOVED_BY_HOST');

  const hasVoted = (voter: Seat): boolean =>
    game.removalVotes.some((vote) => isSameVote(vote, { seat: voter, toSeat }));
  const voted: GameEvent = { type: 'RemovalVoted', seat, toSeat, withdrawn: withdraw };
  if (withdraw) return hasVoted(seat) ? { events: [voted] } : null;

  // Count again even if this vote was already cast, since those who had not voted may have left.
  const others = peopleSeats(game).filter((other) => other !== toSeat && other !== seat);
  const needed = toSeat === game.host ? await votersOnHost(games, game, toSeat, others) : others;
  if (!needed.every(hasVoted)) return hasVoted(seat) ? null : { events: [voted] };

  // Only a voter can become the host, since a player who has not voted is absent too.
  const heirs = peopleSeats(game).filter((other) => other === seat || hasVoted(other));
  const removed = removal(system, game, playerId, 'REMOVED_BY_VOTE', heirs);
  return { ...removed, events: [voted, ...removed.events] };
}

/** The seats whose votes are needed to remove the host. Throws while the host is still active. */
async function votersOnHost(
  { accounts, system }: Games,
  game: Game,
  host: Seat,
  others: readonly Seat[],
): Promise<Seat[]> {
  const now = system.now().getTime();
  if (await keepsTableWaiting(accounts, delayBy(game, host), now)) {
    return others.filter((other) => isPresent(game, other, now));
  }

  throw new ApiError(
    'FORBIDDEN',
    'The host can be removed only after missing a deadline, or with no deadline after keeping the table waiting for a week.',
    'NOT_HOST',
  );
}

/**
 * A removal renews both codes, since even a spectator may know the invite code from an earlier
 * seat.
 */
function removal(
  system: System,
  game: Game,
  playerId: string,
  cause: DepartureCause,
  heirs?: readonly Seat[],
): Effect {
  const events = departure(game, playerId, cause, heirs);
  // Keep the codes when a bot goes: it knows none, and its seat may be meant for someone already
  // invited.
  if (isBot(playerId)) return { events };

  return {
    events: [...events, { type: 'InviteCodeRenewed' }],
    attachments: {
      inviteSecret: newCodeSecret(system),
      spectatorSecret: game.allowsSpectators ? newCodeSecret(system) : null,
    },
  };
}

/** If the host goes, hosting passes to the next of `heirs` on the left. */
export function departure(
  before: Game,
  playerId: string,
  cause: DepartureCause,
  heirs: readonly Seat[] = peopleSeats(before),
): GameEvent[] {
  const seat = seatOf(before, playerId);
  if (seat === null) return watcherDeparture(before, playerId, cause);

  const events: GameEvent[] = [{ type: 'PlayerLeft', seat, playerId, cause }];
  const game = events.reduce(evolveGame, before);

  const remaining = without(heirs, seat);
  const heir = remaining.find((other) => other > seat) ?? remaining[0];
  if (game.host === null && heir !== undefined) events.push({ type: 'HostChanged', seat: heir });

  return [...events, ...afterDeparture(game)];
}

/** A spectator can be on the waiting list too. */
function watcherDeparture(game: Game, playerId: string, cause: DepartureCause): GameEvent[] {
  const events: GameEvent[] = [];
  if (game.waitingList.includes(playerId))
    events.push({ type: 'WaitingListLeft', playerId, cause });
  if (game.spectators.includes(playerId)) events.push({ type: 'SpectatorLeft', playerId, cause });
  return events;
}
