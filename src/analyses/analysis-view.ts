import { cardName } from '../engine/pieces/cards.ts';
import type { Edition } from '../engine/rulesets/edition.ts';
import { inWordsOf } from '../engine/rulesets/words.ts';
import type { Analysis, Finding } from '../games/thinking/analysis.ts';

export interface AnalysisView extends Omit<Analysis, 'finding' | 'timeRanOut'> {
  readonly number: number;
  readonly status: 'PENDING' | 'DONE';
  readonly summary: string;
  readonly finding: Finding | null;
}

export function viewAnalysis(number: number, analysis: Analysis, edition: Edition): AnalysisView {
  const { finding, winnable, line, losingCard } = analysis;
  const summary = inWordsOf(edition, summaryOf(analysis));
  return { number, status: 'DONE', summary, finding, winnable, line, losingCard };
}

export function viewPendingAnalysis(number: number): AnalysisView {
  const nothing = { finding: null, winnable: null, line: null, losingCard: null };
  return { number, status: 'PENDING', summary: 'The attempt is being analysed.', ...nothing };
}

function summaryOf({ finding, winnable, losingCard, timeRanOut }: Analysis): string {
  if (losingCard) {
    const { seat, card, trick, alternative } = losingCard;
    return `It could be won until seat ${seat} played ${cardName(card)} in trick ${trick}. Playing ${cardName(alternative)} would have kept it alive.`;
  }
  if (finding === 'WON') return 'It was won.';
  if (finding === 'NOT_PLAYED') return 'It ended before play began.';
  if (finding === 'LOST_FROM_THE_START') return 'Once play began, no order of cards could win it.';
  if (finding === 'STILL_WINNABLE') {
    return `It could still be won when ${timeRanOut ? 'the time ran out' : 'it was given up'}.`;
  }

  return winnable === 'WINNABLE'
    ? 'It could be won once play began. The search ran out before it found which card, if any, lost it.'
    : 'The search ran out before it found whether it could be won.';
}
