import { tricksWonBy } from '../trick.ts';
import { counted, listed } from '../wording.ts';
import { type ObjectiveOf, type ObjectiveRule, keptToTheEnd } from './objective.ts';

export const balancedTricks: ObjectiveRule<ObjectiveOf<'BALANCED_TRICKS'>> = {
  describe: () => 'No seat may ever be two tricks ahead of another.',

  judge(_, play) {
    const { winner: seat, winningCard: card } = play.trick;
    const fewest = Math.min(...play.seats.map((other) => tricksWonBy(play.tricks, other)));

    const isTwoAhead = tricksWonBy(play.tricks, seat) >= fewest + 2;
    return isTwoAhead ? { reason: 'TRICKS_UNBALANCED', seat, card } : keptToTheEnd(play);
  },
};

export const winsTrickCount: ObjectiveRule<ObjectiveOf<'WINS_TRICK_COUNT'>> = {
  describe: ({ count }, subject) =>
    `${subject} must win ${count === 0 ? 'no trick' : `exactly ${counted(count, 'trick')}`}.`,

  judge({ holder, count }, play) {
    const seat = play.seatOf(holder);
    const won = tricksWonBy(play.tricks, seat);

    if (won > count) return { reason: 'EXTRA_TRICK_WON', seat, card: play.trick.winningCard };
    if (won < count && play.isOver) return { reason: 'TOO_FEW_TRICKS', seat };
    return keptToTheEnd(play);
  },
};

export const winsTricks: ObjectiveRule<ObjectiveOf<'WINS_TRICKS'>> = {
  describe({ tricks, only }, subject) {
    const numbers = tricks.filter((trick) => trick !== 'LAST');
    const names =
      numbers.length > 0 ? [`${numbers.length === 1 ? 'trick' : 'tricks'} ${listed(numbers)}`] : [];
    if (tricks.includes('LAST')) names.push('the last trick');
    return `${subject} must win ${listed(names)}${only ? ', and no other' : ''}.`;
  },

  judge({ holder, tricks, only }, play) {
    const seat = play.seatOf(holder);
    const { number, winner, winningCard: card } = play.trick;
    const isDue = tricks.includes(number) || (play.isOver && tricks.includes('LAST'));

    if (isDue && winner !== seat) return { reason: 'TRICK_MISSED', seat, card };
    if (only && !isDue && winner === seat) return { reason: 'EXTRA_TRICK_WON', seat, card };
    return keptToTheEnd(play);
  },
};
