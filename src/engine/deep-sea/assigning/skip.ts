import { labelFor } from '../../moves/checks.ts';
import type { MoveOf, MoveRule } from '../../moves/move.ts';
import { NOTHING_TO_SKIP, skip as commonSkip } from '../../moves/skip.ts';
import { seatToDraft, skipDraft } from './draft.ts';
import { endWishes, labelOfEnd } from './wishes.ts';

export const skip: MoveRule<MoveOf<'SKIP'>> = {
  ...commonSkip,

  label(attempt, player, move) {
    if (attempt.phase === 'DRAFT') return labelFor(attempt, seatToDraft(attempt), 'Take no task');
    if (attempt.phase === 'WISHES') return labelOfEnd(attempt, player);
    return commonSkip.label(attempt, player, move);
  },

  judge(attempt, player, move) {
    const { phase } = attempt;
    if (phase !== 'DRAFT' && phase !== 'WISHES') return commonSkip.judge(attempt, player, move);

    const event = phase === 'DRAFT' ? skipDraft(attempt, player) : endWishes(attempt, player);
    return event ? [event] : NOTHING_TO_SKIP;
  },
};
