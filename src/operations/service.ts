// Facts about the service that anyone may read.

import { TASK_KEYS } from '../engine/deep-sea/tasks/deck.ts';
import { viewTaskCard } from '../engine/deep-sea/tasks/task-view.ts';
import { seatCount } from '../engine/pieces/jarvis.ts';
import { checkPlayers } from '../engine/rulesets/house-rules.ts';
import { latestRuleset } from '../engine/rulesets/look-up.ts';
import { viewMission } from '../engine/views/mission-view.ts';
import { accepted } from '../games/commands/refusals.ts';
import type { Declarations } from './declaration.ts';

export const SERVICE = {
  'Query.missions': {
    scope: null,
    cost: { length: latestRuleset().missions.length },
    run: (_, { edition }) => latestRuleset(edition).missions.map(viewMission),
    rest: {
      method: 'GET',
      path: '/v1/missions',
      operationId: 'listMissions',
      tag: 'Service',
      summary: "List an edition's 50 missions",
    },
  },

  'Query.taskDeck': {
    scope: null,
    cost: { length: TASK_KEYS.length },
    run(_, { players }) {
      accepted(checkPlayers(players));
      return TASK_KEYS.map((key) => viewTaskCard(key, seatCount({ players })));
    },
    rest: {
      method: 'GET',
      path: '/v1/task-deck',
      operationId: 'listTaskDeck',
      tag: 'Service',
      summary: 'List the tasks of Mission Deep Sea',
    },
  },

  'Query.subscriptionUrl': {
    scope: null,
    run: ({ subscriptionUrl }) => subscriptionUrl,
    rest: {
      method: 'GET',
      path: '/v1/subscription-url',
      operationId: 'getSubscriptionUrl',
      tag: 'Service',
      summary: 'Find the WebSocket',
      description: 'Where GraphQL subscriptions are served, with the graphql-ws protocol.',
    },
  },
} satisfies Partial<Declarations>;
