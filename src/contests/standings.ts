// Keeps a summary of each crew's game, so that reading the standings replays none.

import type { GameEvent } from '../games/events/all-events.ts';
import { checkPageSize } from '../games/queries/page-range.ts';
import type { GameCheckpoint, GameEntry } from '../games/state/domain.ts';
import { type Standing, crewResultOf, ranked } from './ranking.ts';
import type { ContestServices } from './services.ts';

/** A move writes nothing unless it ends an attempt, so a distress signal shows only then. */
const SHOWN: readonly GameEvent['type'][] = [
  'PlayerJoined',
  'PlayerLeft',
  'GameRenamed',
  'ContestDealt',
  'AttemptEnded',
  'GameClosed',
  'ContestClosed',
];

export async function readStandings(
  { contests }: ContestServices,
  contestId: string,
  first: number,
): Promise<Standing[]> {
  checkPageSize('first', first);
  return ranked(await contests.entries.results(contestId)).slice(0, first);
}

export async function updateStanding(
  services: ContestServices,
  head: GameCheckpoint,
  entries: readonly GameEntry[],
): Promise<void> {
  const isShown = ({ events }: GameEntry): boolean =>
    events.some(({ type }) => SHOWN.includes(type));
  if (head.state.contest && entries.some(isShown)) await storeStanding(services, head);
}

export async function storeStanding(
  { contests }: ContestServices,
  { state, version }: GameCheckpoint,
  how: 'advance' | 'overwrite' = 'advance',
): Promise<void> {
  if (!state.contest) return;
  await contests.entries[how](state.contest.terms.contestId, crewResultOf(state), version);
}
