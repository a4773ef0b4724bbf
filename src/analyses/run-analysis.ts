import { seatedPeople } from '../games/state/game.ts';
import type { Analysis } from '../games/thinking/analysis.ts';
import { answerOrNull } from '../games/thinking/answer-or-null.ts';
import { attemptEntriesAt } from '../games/thinking/attempt-entries.ts';
import type { Thinker } from '../games/thinking/thinker.ts';
import type { JobOf } from '../jobs/job.ts';
import type { AnalysisServices } from './services.ts';

const UNKNOWN: Analysis = { finding: 'UNKNOWN', winnable: 'UNKNOWN', line: null, losingCard: null };

/** Runs the solver on an ended attempt, and stores the result. Returns the players to notify. */
export async function runAnalysis(
  { games, analyses, logger }: AnalysisServices,
  thinker: Thinker,
  { gameId, version }: JobOf<'ANALYZE'>,
): Promise<string[]> {
  const { reader } = games.log;
  const head = await reader.head(gameId);
  // After a restore, the job may name an entry that is gone or that ends no attempt.
  if (!head?.state.attemptEnds.includes(version)) return [];

  const ending = version === head.version ? head : await reader.at(gameId, version);
  if (await analyses.of(ending)) return [];

  const entries = await attemptEntriesAt(games, ending);
  const analysis = await answerOrNull(logger, gameId, () =>
    thinker.analyze({ setup: ending.state.table.setup, entries }),
  );
  await analyses.keep(ending, analysis ?? UNKNOWN);
  return seatedPeople(head.state);
}
