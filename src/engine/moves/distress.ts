import { handOf } from '../attempt.ts';
import { cardName } from '../cards.ts';
import { DISTRESS_VOTES, type DistressVote } from '../distress.ts';
import { refusal } from '../refusal.ts';
import { checkInHand, checkNoRocket } from './hand-checks.ts';
import type { MoveOf, MoveRule } from './move.ts';

const VOTE_LABELS: Record<DistressVote, string> = {
  NO: 'Vote against passing cards',
  LEFT: 'Vote to pass left',
  RIGHT: 'Vote to pass right',
  ANY: 'Go along with the others',
};

export const voteDistress: MoveRule<MoveOf<'VOTE_DISTRESS'>> = {
  phases: ['DISTRESS_VOTE'],
  candidates: () => DISTRESS_VOTES.map((vote) => ({ type: 'VOTE_DISTRESS', vote })),
  label: (_attempt, _seat, { vote }) => VOTE_LABELS[vote],

  judge(attempt, seat, { vote }) {
    if (attempt.votes[seat]) return refusal('ALREADY_VOTED', 'You have already voted.');
    return [{ type: 'DistressVoted', seat, vote }];
  },
};

export const passCard: MoveRule<MoveOf<'PASS_CARD'>> = {
  phases: ['DISTRESS_PASS'],
  candidates: (attempt, seat) => handOf(attempt, seat).map((card) => ({ type: 'PASS_CARD', card })),
  label: (_attempt, _seat, { card }) => `Pass ${cardName(card)}`,

  judge(attempt, seat, { card }) {
    if (attempt.passes[seat]) {
      return refusal('ALREADY_PASSED', 'You have already chosen a card to pass.');
    }
    const refused = checkInHand(attempt, seat, card) ?? checkNoRocket(card, 'passed');
    return refused ?? [{ type: 'PassChosen', seat, card }];
  },
};
