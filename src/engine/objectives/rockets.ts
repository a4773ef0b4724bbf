import { isRocket, valueOf } from '../cards.ts';
import { type ObjectiveOf, type ObjectiveRule, keptToTheEnd } from './objective.ts';

export const eachRocketWins: ObjectiveRule<ObjectiveOf<'EACH_ROCKET_WINS'>> = {
  describe: () => 'Every rocket must win a trick.',

  judge(_, { trick, unplayed }) {
    const beaten = trick.plays.find(({ card }) => isRocket(card) && card !== trick.winningCard);
    if (beaten) return { reason: 'ROCKET_BEATEN', ...beaten };
    return unplayed.some(isRocket) ? 'OPEN' : 'DONE';
  },
};

export const rocketsInOrder: ObjectiveRule<ObjectiveOf<'ROCKETS_IN_ORDER'>> = {
  describe: () => 'The rockets must be played from the lowest up.',

  judge(_, play) {
    const played = play.trick.plays.filter(({ card }) => isRocket(card));
    const waiting = play.unplayed.filter(isRocket);

    const early = played.find(({ card }, index) => {
      const later = [...played.slice(index + 1).map((next) => next.card), ...waiting];
      return later.some((rocket) => valueOf(rocket) < valueOf(card));
    });

    if (early) return { reason: 'ROCKET_OUT_OF_ORDER', ...early };
    return waiting.length > 0 ? keptToTheEnd(play) : 'DONE';
  },
};

export const noWinWithRocket: ObjectiveRule<ObjectiveOf<'NO_WIN_WITH_ROCKET'>> = {
  describe: (_, subject) => `${subject} may not win a trick with a rocket.`,

  judge({ holder }, play) {
    const { winner: seat, winningCard: card } = play.trick;
    if (seat === play.seatOf(holder) && isRocket(card)) {
      return { reason: 'FORBIDDEN_CARD_WON', seat, card };
    }
    return keptToTheEnd(play);
  },
};
