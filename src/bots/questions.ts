import type { Move } from '../engine/moves/move.ts';
import type { Advice } from '../games/thinking/advice.ts';
import type { Analysis } from '../games/thinking/analysis.ts';
import type { EndedAttempt } from '../games/thinking/thinker.ts';
import { advise } from './agent/advice/advise.ts';
import { chooseCommunication, chooseMove } from './agent/choose.ts';
import type { Observation } from './agent/observation.ts';
import { analyze } from './analysis/analyze.ts';

/** A request for a move, advice or an analysis. It is plain data, for sending to a worker thread. */
export type Question = Readonly<
  | { kind: 'MOVE' | 'COMMUNICATION' | 'ADVICE'; observation: Observation; effort: number }
  | { kind: 'ANALYSIS'; attempt: EndedAttempt; maxNodes: number }
>;

export type Answer = Move | Advice | Analysis | null;

export function answer(question: Question): Answer {
  switch (question.kind) {
    case 'MOVE':
      return chooseMove(question.observation, question.effort);
    case 'COMMUNICATION':
      return chooseCommunication(question.observation, question.effort);
    case 'ADVICE':
      return advise(question.observation, question.effort);
    case 'ANALYSIS':
      return analyze(question.attempt, question.maxNodes);
  }
}
