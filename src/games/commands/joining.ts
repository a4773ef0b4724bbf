import { checkContestRules } from '../../contests/in-game/rules.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Caller } from '../../players/caller.ts';
import { checkUnlimited, reaches } from '../../players/game-limit.ts';
import { checkOpen } from '../access.ts';
import { isSameSecret, parseCode } from '../ids.ts';
import type { Games } from '../services.ts';
import type { GameCheckpoint } from '../state/domain.ts';
import { type Game, botSeats, isWatching, seatOf } from '../state/game.ts';
import type { UpdateView } from '../views/game-view.ts';
import { submitEntering } from './entering.ts';
import { openSeats, seatFor, takingSeat } from './seating.ts';
import type { GameDraft } from './submit.ts';

/**
 * Limited because each spectator is stored in the game's state, and may need a push for each entry.
 */
export const MAX_SPECTATORS = 50;

const CODE_NAMES = { inviteSecret: 'invite code', spectatorSecret: 'spectator code' };

/** `beforeSeating` may refuse the player. It runs before each try to append their join. */
export async function joinGame(
  games: Games,
  caller: Caller,
  request: { readonly inviteCode: string },
  beforeSeating: (head: GameCheckpoint) => Promise<void>,
): Promise<UpdateView> {
  const { playerId } = caller;

  return submitWithCode(games, caller, request.inviteCode, 'inviteSecret', async (head, now) => {
    const game = head.state;
    if (seatOf(game, playerId) !== null) return null;
    checkOpen(game);

    const draft = admission(game, playerId);
    if (!draft) return null;

    checkContestRules(game, draft.command, now.getTime());
    await beforeSeating(head);
    return draft;
  });
}

/** Seats the player if a seat is available now, and otherwise puts them on the waiting list. */
function admission(game: Game, playerId: string): GameDraft | null {
  const isWaiting = game.waitingList.includes(playerId);
  if (!isWaiting && openSeats(game).length <= game.waitingList.length) throw tableFull();

  const seat = seatFor(game, playerId);
  if (seat !== null) return takingSeat(game, seat, playerId);
  if (isWaiting) return null;

  if (botSeats(game).length === 0) {
    const message = `Until this attempt ends you can return only to seat ${game.leavers[playerId]}, which is taken.`;
    throw new ApiError('WRONG_STATE', message, 'FORMER_SEAT_TAKEN');
  }
  return {
    command: { type: 'JoinWaitingList', seat: null },
    events: [{ type: 'WaitingListJoined', playerId }],
  };
}

export async function spectateGame(
  games: Games,
  caller: Caller,
  request: { readonly spectatorCode: string },
): Promise<UpdateView> {
  const { playerId } = caller;

  return submitWithCode(
    games,
    caller,
    request.spectatorCode,
    'spectatorSecret',
    ({ state: game }) => {
      if (seatOf(game, playerId) !== null || isWatching(game, playerId)) return null;
      checkOpen(game);

      if (game.spectators.length >= MAX_SPECTATORS) {
        const message = `This game has ${MAX_SPECTATORS} spectators, and takes no more.`;
        throw new ApiError('WRONG_STATE', message, 'TOO_MANY_SPECTATORS');
      }
      return {
        command: { type: 'SpectateGame', seat: null },
        events: [{ type: 'SpectatorJoined', playerId }],
      };
    },
  );
}

export function tableFull(): ApiError {
  return new ApiError('WRONG_STATE', 'Every seat of this game is taken.', 'TABLE_FULL');
}

async function submitWithCode(
  games: Games,
  caller: Caller,
  code: string,
  kind: keyof typeof CODE_NAMES,
  handleCommand: (head: GameCheckpoint, now: Date) => GameDraft | null | Promise<GameDraft | null>,
): Promise<UpdateView> {
  const unknown = (): ApiError =>
    new ApiError('NOT_FOUND', `No game has that ${CODE_NAMES[kind]}.`);
  const parsed = parseCode(code);
  if (!parsed) throw unknown();
  if (!reaches(caller, parsed.gameId)) checkUnlimited(caller, 'enter another');

  const openedBy = (head: GameCheckpoint | null): GameCheckpoint => {
    if (!head || !isSameSecret(parsed.secret, head.state[kind])) throw unknown();
    return head;
  };

  return submitEntering(games, caller, {
    gameId: parsed.gameId,
    authorize: openedBy,
    draftEntry: (head, now) => handleCommand(openedBy(head), now),
  });
}
