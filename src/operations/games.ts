// Creating, joining, reading and leaving a game.

import { readAnalysis } from '../analyses/requesting.ts';
import { enterContest } from '../contests/entering.ts';
import { admitToCrew } from '../contests/one-crew.ts';
import { createGame } from '../games/commands/create-game.ts';
import { joinGame, spectateGame } from '../games/commands/joining.ts';
import { leaveGame } from '../games/commands/leaving.ts';
import {
  MAX_INVITATIONS_SHOWN,
  declineInvitation,
  readInvitations,
} from '../games/continuing/inviting.ts';
import { readDeparture } from '../games/queries/departure.ts';
import { readInvitation } from '../games/queries/invitation.ts';
import { ATTEMPTS_PAGE, readAttempt, readAttempts } from '../games/queries/past-attempts.ts';
import { HISTORY_PAGE, readGame, readHistory } from '../games/queries/reading.ts';
import { READ } from './cost.ts';
import type { Declarations } from './declaration.ts';

export const GAMES = {
  'Mutation.createGame': {
    scope: 'PLAY',
    async run(context, caller, input) {
      const { games, players, address } = context;
      const { entryCode } = input;
      if (entryCode != null) {
        return players.rates.tryingCode(caller, address, () =>
          enterContest(context, caller, entryCode, input),
        );
      }

      // It notifies people who have not asked for it.
      if (input.continueFrom != null) await players.rates.countContinuation(caller);
      return createGame(games, caller, input);
    },
    rest: {
      method: 'POST',
      path: '/v1/games',
      tag: 'Games',
      summary: 'Create a game',
      example: { players: 3 },
      status: 201,
      refusals: [404, 409],
    },
  },

  'Query.invitation': {
    scope: null,
    triesCode: true,
    run: ({ games }, { inviteCode }) => readInvitation(games, inviteCode),
    rest: {
      method: 'GET',
      path: '/v1/invitations/{inviteCode}',
      operationId: 'getInvitation',
      tag: 'Games',
      summary: 'See what an invite code leads to',
    },
  },

  'Query.invitations': {
    scope: 'PLAY',
    recheckToken: true,
    cost: { once: (1 + MAX_INVITATIONS_SHOWN) * READ },
    run: ({ games }, caller) => readInvitations(games, caller),
    rest: {
      method: 'GET',
      path: '/v1/me/invitations',
      operationId: 'listInvitations',
      tag: 'Games',
      summary: 'List the games that you are invited to',
    },
  },

  'Mutation.declineInvitation': {
    scope: 'PLAY',
    safeToRepeat: true,
    run: ({ games }, caller, input) => declineInvitation(games, caller, input),
    rest: {
      method: 'DELETE',
      path: '/v1/me/invitations/{id}',
      tag: 'Games',
      summary: 'Decline an invitation',
    },
  },

  'Mutation.joinGame': {
    scope: 'PLAY',
    triesCode: true,
    safeToRepeat: true,
    run: (context, caller, input) =>
      joinGame(context.games, caller, input, (head) => admitToCrew(context, head, caller.playerId)),
    rest: {
      method: 'POST',
      path: '/v1/games/join',
      tag: 'Games',
      summary: 'Join a game',
      example: { inviteCode: 'PASTE IT HERE' },
      refusals: [404, 409],
    },
  },

  'Mutation.spectateGame': {
    scope: 'PLAY',
    triesCode: true,
    safeToRepeat: true,
    run: ({ games }, caller, input) => spectateGame(games, caller, input),
    rest: {
      method: 'POST',
      path: '/v1/games/spectate',
      tag: 'Games',
      summary: 'Watch a game',
      example: { spectatorCode: 'PASTE IT HERE' },
      refusals: [404, 409],
    },
  },

  'Query.game': {
    scope: 'READ',
    run: ({ games }, caller, { id, atVersion }) => readGame(games, caller, id, atVersion ?? null),
    rest: {
      method: 'GET',
      path: '/v1/games/{id}',
      operationId: 'getGame',
      tag: 'Games',
      summary: 'Read a game',
    },
  },

  'Game.history': {
    under: 'Query.game',
    cost: { once: READ, page: { ...HISTORY_PAGE, each: 25 } },
    run: ({ games }, game, request) => readHistory(games, game, request),
    rest: {
      method: 'GET',
      path: '/v1/games/{id}/history',
      operationId: 'getHistory',
      tag: 'Games',
      summary: 'Read or poll the history',
      description:
        'The log, 200 entries to a page at most. `last=20` gives the newest 20. To follow a game, ask with the last `nextCursor` and the last `ETag`: the answer is 304 until something happens.',
      paging: { list: 'entries', counter: 'version', after: 'afterVersion' },
    },
  },

  'Game.attempts': {
    under: 'Query.game',
    cost: { page: { ...ATTEMPTS_PAGE, each: 2 * READ } },
    run: ({ games }, game, request) => readAttempts(games, game, request),
    rest: {
      method: 'GET',
      path: '/v1/games/{id}/attempts',
      operationId: 'listAttempts',
      tag: 'Games',
      summary: 'List the attempts',
      paging: { list: 'attempts', counter: 'number', after: 'afterNumber' },
    },
  },

  'Game.attemptByNumber': {
    under: 'Query.game',
    cost: { once: 2 * READ },
    run: ({ games }, game, { number }) => readAttempt(games, game, number),
    rest: {
      method: 'GET',
      path: '/v1/games/{id}/attempts/{number}',
      operationId: 'getAttempt',
      tag: 'Games',
      summary: 'Read one attempt',
      description: 'One that has ended is shown as it ended. One that is yet to come is NOT_FOUND.',
    },
  },

  'Query.attemptAnalysis': {
    scope: 'READ',
    cost: { once: 10 * READ },
    run: (context, caller, { gameId, number }) => readAnalysis(context, caller, gameId, number),
    rest: {
      method: 'GET',
      path: '/v1/games/{id}/attempts/{number}/analysis',
      operationId: 'getAttemptAnalysis',
      tag: 'Games',
      summary: 'Learn where an attempt was lost',
      description:
        'While its `status` is PENDING, ask again in a moment. An attempt that has not ended has none, and is NOT_FOUND.',
      whenNull: 'The attempt is still running, and only an ended one is analysed.',
    },
  },

  'Mutation.leaveGame': {
    scope: 'PLAY',
    recheckToken: true,
    run: ({ games }, caller, input) => leaveGame(games, caller, input),
    rest: {
      method: 'POST',
      path: '/v1/games/{id}/leave',
      tag: 'Games',
      summary: 'Leave a game',
    },
  },

  'Query.departure': {
    scope: 'READ',
    run: ({ games }, caller, { gameId }) => readDeparture(games, caller, gameId),
    rest: {
      method: 'GET',
      path: '/v1/games/{id}/departure',
      operationId: 'getDeparture',
      tag: 'Games',
      summary: 'Learn how you lost your seat',
    },
  },
} satisfies Partial<Declarations>;
