import { Readable } from 'node:stream';
import { MISSIONS } from '../engine/missions/catalog.ts';
import { viewMission } from '../engine/views/mission-view.ts';
import { contributeEntropy } from '../games/fair-deal.ts';
import { createGame, joinGame } from '../games/lobby.ts';
import { makeMove } from '../games/make-move.ts';
import { readGame, readHistory } from '../games/reading.ts';
import { startAttempt } from '../games/start-attempt.ts';
import type { GameEventView } from '../games/views/entry-view.ts';
import type { UpdateView } from '../games/views/game-view.ts';
import { badInput } from '../platform/api-error.ts';
import { requireCaller } from '../players/tokens.ts';
import type { Resolvers, ResolversTypes } from './generated.ts';

/** Compiles only if the schema has a type for every event, and each view has that type's fields. */
type Conforming<View extends GameEventView> = View extends ResolversTypes[View['type']]
  ? View['type']
  : never;

export const resolvers: Resolvers = {
  Query: {
    me: (_, __, { accounts, caller }) => caller && accounts.account(caller.playerId),
    game: (_, { id, atVersion }, { games, caller }) =>
      readGame(games, requireCaller(caller), id, atVersion ?? null),
    missions: () => MISSIONS.map(viewMission),
    subscriptionUrl: (_, __, { subscriptionUrl }) => subscriptionUrl,
  },

  Mutation: {
    register: (_, { input }, { accounts }) => accounts.register(input),
    createGame: (_, { input }, { games, caller }) =>
      createGame(games, requireCaller(caller), input),
    joinGame: (_, { input }, { games, caller }) =>
      joinGame(games, requireCaller(caller), input.inviteCode),
    startAttempt: (_, { input }, { games, caller }) =>
      startAttempt(games, requireCaller(caller), input),
    makeMove: (_, { input }, { games, caller }) => makeMove(games, requireCaller(caller), input),
    contributeEntropy: (_, { input }, { games, caller }) =>
      contributeEntropy(games, requireCaller(caller), input),
  },

  Subscription: {
    gameUpdated: {
      // No function stays alive to hold a stream. This one only tells the caller what was asked
      // for, and the document is then run anew on each update.
      subscribe: (_, topic) => Readable.from([topic]),
      resolve(update: UpdateView | undefined) {
        if (update) return update;
        throw badInput('A subscription needs the WebSocket at Query.subscriptionUrl.');
      },
    },
  },

  Game: {
    history: (game, { afterVersion, first }, { games }) =>
      readHistory(games, game, afterVersion, first),
  },

  Seat: {
    player: ({ playerId }, _, { accounts }) => (playerId ? accounts.player(playerId) : null),
  },

  GameEvent: {
    __resolveType: (event): Conforming<GameEventView> => event.type,
  },

  PlayerJoined: {
    player: ({ playerId }, _, { accounts }) => accounts.player(playerId),
  },
};
