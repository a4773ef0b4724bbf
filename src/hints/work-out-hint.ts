import { personIn } from '../games/state/game.ts';
import { answerOrNull } from '../games/thinking/answer-or-null.ts';
import { attemptEntriesAt } from '../games/thinking/attempt-entries.ts';
import type { Thinker } from '../games/thinking/thinker.ts';
import type { JobOf } from '../jobs/job.ts';
import type { HintServices } from './services.ts';

/** Runs a HINT job, unless the game has moved on. Returns the players to notify. */
export async function workOutHint(
  { games, hints, logger }: HintServices,
  thinker: Thinker,
  { gameId, version }: JobOf<'HINT'>,
): Promise<string[]> {
  const { reader } = games.log;
  const head = await reader.head(gameId);
  const seat = head?.state.hints.current.find((hint) => hint.version === version)?.seat;
  if (!head || seat === undefined) return [];

  const asking = version === head.version ? head : await reader.at(gameId, version);
  if (await hints.of(asking)) return [];

  const events = (await attemptEntriesAt(games, asking)).flatMap((entry) => entry.events);
  const situation = { table: asking.state.table, events, seat };
  await hints.keep(asking, await answerOrNull(logger, gameId, () => thinker.advise(situation)));

  const playerId = personIn(head.state, seat);
  return playerId === null ? [] : [playerId];
}
