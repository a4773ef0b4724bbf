// Dealing and playing. A move arrives here from GraphQL, REST or the socket, and its caller's
// scope is checked as declared below.
// Next on a move's path: moves/make-move.ts.

import { contributeEntropy } from '../games/commands/fair-deal.ts';
import { deal } from '../moves/deal.ts';
import { makeMove } from '../moves/make-move.ts';
import type { Declarations } from './declaration.ts';

export const MOVES = {
  'Mutation.startAttempt': {
    scope: 'MOVE',
    recheckToken: true,
    run: ({ games }, caller, input) => deal(games, caller, input),
    rest: {
      method: 'POST',
      path: '/v1/games/{id}/attempts',
      tag: 'Play',
      summary: 'Deal',
      example: { mission: 1 },
    },
  },

  'Mutation.makeMove': {
    scope: 'MOVE',
    run: makeMove,
    rest: {
      method: 'POST',
      path: '/v1/games/{id}/moves',
      tag: 'Play',
      summary: 'Make a move',
      description:
        'Post an element of `legalMoves` as it came, or send its id as `moveId`, in the query or as the only field of the body. A stale id is a VERSION_CONFLICT. A move can also be written by hand, without an id. Whatever the rules refuse is ILLEGAL_MOVE.',
      body: 'move',
      orBody: 'moveId',
      example: { id: 'PASTE ONE OF legalMoves AS THE BODY', type: 'PLAY_CARD', card: 'PINK_7' },
    },
  },

  'Mutation.contributeEntropy': {
    scope: 'MOVE',
    run: ({ games }, caller, input) => contributeEntropy(games, caller, input),
    rest: {
      method: 'POST',
      path: '/v1/games/{id}/entropy',
      tag: 'Play',
      summary: 'Mix randomness into the next deal',
      body: 'entropy',
      example: { commitment: 'PASTE nextDealCommitment HERE', value: 'any random text' },
    },
  },
} satisfies Partial<Declarations>;
