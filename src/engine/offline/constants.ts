import { TASK_KEYS } from '../deep-sea/tasks/deck.ts';
import { type TaskCardView, viewTaskCard } from '../deep-sea/tasks/task-view.ts';
import { type Card, DECK as CARDS } from '../pieces/cards.ts';
import { seatCount } from '../pieces/jarvis.ts';
import { EDITIONS, type Edition } from '../rulesets/edition.ts';
import { checkPlayers } from '../rulesets/house-rules.ts';
import { latestRuleset } from '../rulesets/look-up.ts';
import { type MissionView, viewMission } from '../views/mission-view.ts';
import { checkOneOf } from './arguments.ts';

// These are copies, so that a caller who sorts or shuffles one in place changes no deal.

/** All 40 cards: pink, blue, green and yellow from 1 to 9, then the rockets. */
export const DECK: readonly Card[] = [...CARDS];

/** The 50 missions of Planet Nine. Mission 1 is at index 0. */
export const MISSIONS: readonly MissionView[] = latestRuleset().missions.map(viewMission);

/** An edition's missions. Mission 1 is at index 0. */
export function missionsOf(edition: Edition): MissionView[] {
  checkOneOf('edition', edition, EDITIONS);
  return latestRuleset(edition).missions.map(viewMission);
}

/** The 96 tasks of Mission Deep Sea, as they read at a table of 2 to 5 players. */
export function taskDeck(players: number): TaskCardView[] {
  const refused = checkPlayers(players);
  if (refused) throw new RangeError(refused.message);
  return TASK_KEYS.map((key) => viewTaskCard(key, seatCount({ players })));
}
