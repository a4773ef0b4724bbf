// A reason states a fact about the move that the player can check. The search, and not that fact,
// chose the move.

import { hintFor } from '../../../engine/attempt/communication.ts';
import { ASIDES, type Move } from '../../../engine/moves/move.ts';
import { type Card, cardName, suitName, suitOf, valueOf } from '../../../engine/pieces/cards.ts';
import type { Observation } from '../observation.ts';
import { reasonToPlay } from './reason-to-play.ts';
import { openTasks, taskName } from './tasks.ts';

const RATED_HIGHEST = 'The bot rates it highest, over many deals that fit what you have seen.';

export function reasonFor(observation: Observation, move: Move): string {
  const owed = observation.legalMoves.filter(({ type }) => !ASIDES.includes(type));
  if (move.type === 'PLAY_CARD' && owed.length === 1)
    return 'It is the only card that you may play.';
  return factAbout(observation, move) ?? RATED_HIGHEST;
}

function factAbout(observation: Observation, move: Move): string | null {
  const { view } = observation;

  switch (move.type) {
    case 'PLAY_CARD':
      return reasonToPlay(observation, move.card);
    case 'COMMUNICATE':
      return reasonToShow(observation, move.card);
    case 'TAKE_TASK':
      return move.card ? reasonToTake(observation, move.card) : null;
    case 'PASS_CARD':
      return reasonToPass(observation, move.card);
    case 'VOTE_DISTRESS':
      return move.vote === 'ANY'
        ? 'The bot sees too little gain in passing cards to ask for it.'
        : 'Passing cards that way makes a win clearly more likely.';
    case 'ANSWER':
      return 'The bot judges that this answer describes your hand best.';
    case 'WANT_TASK':
      return 'That task suits your hand better than an average hand.';
    case 'CHOOSE_SEAT':
      return ['YES', 'GOOD'].includes(view.crew[move.seat]?.answer ?? '')
        ? 'That crewmate has volunteered.'
        : null;
    case 'SKIP':
      return view.phase === 'TRICKS'
        ? 'The bot would communicate nothing before this trick.'
        : null;
    default:
      return null;
  }
}

function reasonToShow(observation: Observation, card: Card): string {
  const { view } = observation;
  const task = openTasks(view).find((each) => each.card === card);
  if (task) return `It tells the crew where ${taskName(observation, task)} is.`;

  const color = suitName(suitOf(card));
  if (view.communication === 'CURRENTS')
    return `It tells the crew that you hold ${cardName(card)}.`;

  const hint = hintFor(view.hand!, card);
  if (hint === 'ONLY')
    return `It tells the crew that you are out of ${color} after one trick of it.`;
  return `It tells the crew how ${hint === 'HIGHEST' ? 'high' : 'low'} you can go in ${color}.`;
}

function reasonToTake(observation: Observation, task: Card): string | null {
  const { seat, view } = observation;
  if (!view.decision!.seats.includes(seat)) return null;

  const suit = view.hand!.filter((card) => suitOf(card) === suitOf(task));
  const highest = suit.at(-1);
  if (suit.includes(task)) {
    return valueOf(task) >= 7 ? 'You hold that card, and it is high enough to win a trick.' : null;
  }
  const canCatch = highest && valueOf(highest) > valueOf(task);
  return canCatch ? `You hold ${cardName(highest)}, which can catch it.` : null;
}

function reasonToPass({ view }: Observation, card: Card): string | null {
  const suit = view.hand!.filter((held) => suitOf(held) === suitOf(card));
  const isLast = suit.length === 1 && suit[0] === card;
  return isLast
    ? `It is your last ${suitName(suitOf(card))} card, so it may empty that colour.`
    : null;
}
