import { type Attempt, playerFor, playersOf, seatName, seatsOf } from '../attempt/attempt.ts';
import { passDirection } from '../attempt/distress.ts';
import { JARVIS, hasJarvis } from '../pieces/jarvis.ts';
import { type Direction, type Seat, neighbor } from '../pieces/seats.ts';
import type { PhaseRules } from './phase-rules.ts';

export const distressVote: PhaseRules = {
  waitingFor: (attempt) => playersOf(attempt).filter((seat) => attempt.votes[seat] === null),
  subject: () => ({ kind: 'VOTE_DISTRESS' }),
  instruction: () => 'Vote on the distress signal: shall everyone pass a card, and which way?',
  activity: () => 'vote on the distress signal',

  advance(attempt) {
    if (distressVote.waitingFor(attempt).length > 0) return [];

    const direction = passDirection(attempt.votes);
    return [
      { type: 'DistressDecided', direction },
      { type: 'PhaseStarted', phase: direction ? 'DISTRESS_PASS' : 'TRICKS' },
    ];
  },
};

export const distressPass: PhaseRules = {
  waitingFor: (attempt) => seatsOf(attempt).filter((seat) => attempt.passes[seat] === null),
  subject: () => ({ kind: 'PASS_CARD' }),

  instruction(attempt, seat) {
    const receiverOf = (giver: Seat): string => {
      const receiver = neighbor(giver, agreedDirection(attempt), attempt.hands.length);
      return receiver === playerFor(attempt, giver) ? 'you' : seatName(attempt, receiver);
    };
    const own = `Choose a colour card to pass to ${receiverOf(seat)}`;

    // The commander may choose for either hand first, and the two cards go to different seats.
    const owesTwo =
      seat === attempt.commander && hasJarvis(attempt.setup) && attempt.passes[JARVIS] === null;
    return owesTwo ? `${own}, and one of JARVIS's to pass to ${receiverOf(JARVIS)}.` : `${own}.`;
  },

  activity: () => 'choose a card to pass',

  advance(attempt) {
    const cards = attempt.passes.filter((card) => card !== null);
    if (cards.length < attempt.passes.length) return [];

    const jarvis = hasJarvis(attempt.setup) && { withJarvis: true as const };
    return [
      { type: 'CardsPassed', direction: agreedDirection(attempt), cards, ...jarvis },
      { type: 'PhaseStarted', phase: 'TRICKS' },
    ];
  },
};

function agreedDirection(attempt: Attempt): Direction {
  if (!attempt.passDirection) throw new Error('The crew has not agreed to pass cards.');
  return attempt.passDirection;
}
