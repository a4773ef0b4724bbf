// A bot's advice to a player.

import { askForHint, readHint } from '../hints/asking.ts';
import { READ } from './cost.ts';
import type { Declarations } from './declaration.ts';

export const HINTS = {
  'Mutation.askForHint': {
    scope: 'MOVE',
    run: askForHint,
    rest: {
      method: 'POST',
      path: '/v1/games/{id}/hint',
      tag: 'Play',
      summary: 'Ask what a bot would do in your seat',
    },
  },

  'Query.moveHint': {
    scope: 'READ',
    cost: { once: 3 * READ },
    run: (context, caller, { gameId }) => readHint(context, caller, gameId),
    rest: {
      method: 'GET',
      path: '/v1/games/{id}/hint',
      operationId: 'getMoveHint',
      tag: 'Play',
      summary: 'Read the hint that you asked for',
      description: 'While its `status` is PENDING, ask again in a moment.',
      whenNull: 'You have not asked for a hint, or the table has moved on since.',
    },
  },
} satisfies Partial<Declarations>;
