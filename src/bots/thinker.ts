import type { Move } from '../engine/moves/move.ts';
import type { Advice } from '../games/thinking/advice.ts';
import type { Analysis } from '../games/thinking/analysis.ts';
import type { Situation, Thinker } from '../games/thinking/thinker.ts';
import { EFFORTS } from './agent/choose.ts';
import { observationOf } from './agent/observation.ts';
import { ANALYSIS_NODES } from './analysis/analyze.ts';
import { type Answer, type Question, answer } from './questions.ts';

export interface Budgets {
  readonly effort: number;
  readonly analysisNodes: number;
}

export const FULL_BUDGETS: Budgets = { effort: EFFORTS.FULL, analysisNodes: ANALYSIS_NODES };

export type Ask = (question: Question) => Promise<Answer>;

const askThisThread: Ask = (question) => Promise.resolve(question).then(answer);

/** The table is reduced to one seat's observation here, so that no hidden card reaches a bot. */
export function createThinker(
  { effort, analysisNodes }: Budgets,
  ask: Ask = askThisThread,
): Thinker {
  const choose = (
    kind: 'MOVE' | 'COMMUNICATION' | 'ADVICE',
    { table, events, seat }: Situation,
  ): Promise<Answer> => ask({ kind, observation: observationOf(table, events, seat), effort });

  return {
    chooseMove: (situation) => choose('MOVE', situation) as Promise<Move>,
    chooseCommunication: (situation) => choose('COMMUNICATION', situation) as Promise<Move | null>,
    advise: (situation) => choose('ADVICE', situation) as Promise<Advice>,
    analyze: (attempt) =>
      ask({ kind: 'ANALYSIS', attempt, maxNodes: analysisNodes }) as Promise<Analysis>,
  };
}
