import { OPERATIONS } from '../../operations/all.ts';
import { type Cost, READ } from '../../operations/cost.ts';

// docs/limits.md explains these figures to users.

export const MAX_COST = 200_000;

/** Lower, because a subscription runs on every push, with no rate limit, while other games wait. */
export const MAX_SUBSCRIPTION_COST = 5000;

/** How many items a list is assumed to have, unless its cost gives a length or a page size. */
export const USUAL_LENGTH = 5;
export const INTROSPECTED_LENGTH = 2;

/** Costly fields that are not operations. An operation's cost is in its declaration. */
const FIELD_COSTS: Record<string, Cost> = {
  'Analysis.line': { length: 40 },
  'LosingCard.line': { length: 40 },
  // Each of an entry's five assumed events is priced as this one, of which it has one at most.
  'TasksDrawn.tasks': { length: 1 },
  'TaskRule.sets': { length: 1 },
  'TaskProgress.tallies': { length: 1 },
  'CrewMember.communications': { length: 1 },
  'Attempt.takeBacks': { length: 1 },
  'Statistics.campaign': { length: 2 },
  'Statistics.practice': { length: 2 },
  'EditionStatistics.missions': { length: 50 },
  'TurnStatistics.bands': { length: 40 },
  'MessageConnection.unreadCount': { once: 2 * READ },
  'TalkUpdate.unreadCount': { once: 2 * READ },
  'Standing.attempts': { length: 50 },
  'Game.seenVersion': { once: READ },
  '__Schema.types': { length: 200 },
};

export const PRICES: Partial<Record<string, Cost>> = {
  ...Object.fromEntries(OPERATIONS.flatMap(([field, { cost }]) => (cost ? [[field, cost]] : []))),
  ...FIELD_COSTS,
};
