// A reason states a fact about the move that the player can check. The search, and not that fact,
// chose the move.

import { hintFor } from '../../../engine/attempt/communication.ts';
import type { DistressVote } from '../../../engine/attempt/distress.ts';
import { ASIDES, type Move } from '../../../engine/moves/move.ts';
import { type Card, cardName, suitName, suitOf, valueOf } from '../../../engine/pieces/cards.ts';
import type { Observation } from '../observation.ts';
import { reasonToPlay } from './reason-to-play.ts';
import { openTasks, taskName } from './tasks.ts';

export type Ending = 'WON' | 'LOST' | null;

const RATED_HIGHEST = 'Given what you have seen, the bot rates no move higher.';

/** `ending` says how the move ends the attempt, if it is sure to. */
export function reasonFor(observation: Observation, move: Move, ending: Ending = null): string {
  const owed = observation.legalMoves.filter(({ type }) => !ASIDES.includes(type));
  const isForced = owed.length === 1 && move.type !== 'COMMUNICATE' && move.type !== 'SKIP';

  if (ending === 'WON') return 'It wins the mission.';
  if (isForced) return 'It is the only move that you have.';
  if (ending === 'LOST') return 'The bot sees no move that saves the attempt.';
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
      return reasonToVote(observation, move.vote);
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

function reasonToVote({ view }: Observation, vote: DistressVote): string {
  const cast = view.crew.map((member) => member.vote);

  if (vote !== 'ANY') return 'Passing cards that way makes a win clearly more likely.';
  if (cast.includes('NO')) return 'A crewmate has voted against passing cards, which settles it.';
  return cast.includes('LEFT') || cast.includes('RIGHT')
    ? 'A crewmate has asked to pass cards, and the bot would go along.'
    : 'The bot sees too little gain in passing cards to ask for it.';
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
