import { PUBLISHED_RULES, type Rules, checkSetup } from '../engine/rules.ts';
import { checkSetupSupported } from '../engine/unsupported.ts';
import { ApiError } from '../platform/api-error.ts';
import { parseName } from '../platform/text.ts';
import type { Caller } from '../players/tokens.ts';
import { admit } from './access.ts';
import { commitToNewSeed } from './fair-deal.ts';
import { freeSeats, seatOf } from './game.ts';
import { isSameSecret, newGameId, newInviteSecret, parseInviteCode } from './ids.ts';
import type { GamePosition, Games } from './model.ts';
import { accepted } from './refusals.ts';
import { parseKey, submit } from './submit.ts';
import type { UpdateView } from './views/game-view.ts';

export interface CreateGameRequest {
  readonly players: number;
  readonly name?: string | null;
  readonly rules?: Partial<Rules> | null;
  readonly idempotencyKey?: string | null;
}

export async function createGame(
  games: Games,
  caller: Caller,
  request: CreateGameRequest,
): Promise<UpdateView> {
  const { playerId } = caller;
  const setup = { players: request.players, rules: { ...PUBLISHED_RULES, ...request.rules } };
  accepted(checkSetup(setup) ?? checkSetupSupported(setup));
  const name = request.name == null ? null : parseName('name', request.name);
  const key = parseKey(request.idempotencyKey);

  return submit(games, caller, {
    gameId: newGameId(games.sources, playerId, key),
    repeatable: key === null ? undefined : { key, request: { type: 'CreateGame', setup, name } },
    authorize: (head) => head && admit(head, caller),
    decide(head) {
      if (head) return null;
      return {
        command: { type: 'CreateGame', seat: 0, ...setup },
        events: [
          { type: 'GameCreated', ...setup },
          { type: 'PlayerJoined', seat: 0, playerId },
          commitToNewSeed(games.sources),
        ],
        attachments: { name, inviteSecret: newInviteSecret(games.sources) },
      };
    },
  });
}

export async function joinGame(games: Games, caller: Caller, code: string): Promise<UpdateView> {
  const { playerId } = caller;
  const invite = parseInviteCode(code);
  if (!invite) throw unknownInvite();

  const invitedTo = (head: GamePosition | null): GamePosition => {
    if (!head || !isSameSecret(invite.secret, head.state.inviteSecret)) throw unknownInvite();
    return head;
  };

  return submit(games, caller, {
    gameId: invite.gameId,
    authorize: invitedTo,
    decide(head) {
      const game = invitedTo(head).state;
      if (seatOf(game, playerId) !== null) return null;

      const [seat] = freeSeats(game);
      if (seat === undefined) {
        throw new ApiError('WRONG_STATE', 'Every seat of this game is taken.', 'TABLE_FULL');
      }
      return {
        command: { type: 'JoinGame', seat },
        events: [{ type: 'PlayerJoined', seat, playerId }],
      };
    },
  });
}

function unknownInvite(): ApiError {
  return new ApiError('NOT_FOUND', 'No game has that invite code.');
}
