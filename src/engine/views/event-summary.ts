import { cardName, suitName, suitOf } from '../cards.ts';
import type { DistressVote } from '../distress.ts';
import { cardNames } from '../wording.ts';
import type { EventView } from './event-view.ts';

type EventOf<Type extends EventView['type']> = Extract<EventView, { type: Type }>;

const PHASE_OPENINGS: Record<EventOf<'PhaseStarted'>['phase'], string> = {
  DRAFT: 'The draft of the tasks began.',
  DISTRESS_VOTE: 'The vote on the distress signal began.',
  DISTRESS_PASS: 'The crew began to choose cards to pass.',
  TRICKS: 'Play began.',
};

const VOTES: Record<DistressVote, string> = {
  NO: 'against passing cards',
  LEFT: 'to pass left',
  RIGHT: 'to pass right',
  ANY: 'to go along with the others',
};

/** One sentence for a game log. It is given only the view of the event, so it cannot leak. */
export function summarize(event: EventView): string {
  switch (event.type) {
    case 'AttemptStarted':
      return summarizeStart(event);
    case 'CardsDealt':
      return `The cards were dealt, and seat ${event.commander} is the commander.`;
    case 'TasksDrawn':
      return `The crew drew ${taskNames(event.tasks.map((task) => task.card))}.`;
    case 'PhaseStarted':
      return PHASE_OPENINGS[event.phase];
    case 'TaskTaken':
      return `Seat ${event.seat} ${event.automatic ? 'got' : 'took'} ${taskNames([event.card])}.`;
    case 'DistressVoted':
      return `Seat ${event.seat} voted ${VOTES[event.vote]}.`;
    case 'DistressDecided':
      if (event.direction === null) return 'The crew will pass no cards.';
      return `The crew will pass cards to the ${event.direction.toLowerCase()}.`;
    case 'PassChosen':
      return `Seat ${event.seat} chose ${event.passedCard ? cardName(event.passedCard) : 'a card'} to pass.`;
    case 'CardsPassed':
      return summarizePasses(event);
    case 'CardCommunicated':
      return summarizeCommunication(event);
    case 'HoldPlaced':
      return `Seat ${event.seat} asked the next lead to wait.`;
    case 'HoldReleased':
      return `Seat ${event.seat} released the lead without communicating.`;
    case 'CardPlayed':
      return `Seat ${event.seat} played ${cardName(event.card)}.`;
    case 'TrickWon':
      return `Seat ${event.seat} won trick ${event.trickNumber} with ${cardName(event.card)}.`;
    case 'TasksDone':
      return `Seat ${event.seat} completed ${taskNames(event.cards)}.`;
    case 'TasksFailed':
      return `The crew failed ${taskNames(event.cards)}.`;
    case 'Conceded':
      return `Seat ${event.seat} agreed to give up.`;
    case 'AttemptEnded':
      return event.outcome.summary;
  }
}

function taskNames(cards: EventOf<'TasksDone'>['cards']): string {
  return `the ${cards.length === 1 ? 'task' : 'tasks'} ${cardNames(cards)}`;
}

function summarizeStart({ attemptNumber, mission, practice }: EventOf<'AttemptStarted'>): string {
  const name = mission.number === null ? 'a custom mission' : `mission ${mission.number}`;
  return `Attempt ${attemptNumber} began: ${name}${practice ? ', for practice' : ''}.`;
}

function summarizePasses({ direction, passedCard, receivedCard }: EventOf<'CardsPassed'>): string {
  const moved = `A card moved from every hand to the ${direction.toLowerCase()}`;
  if (!passedCard || !receivedCard) return `${moved}.`;
  return `${moved}: you gave ${cardName(passedCard)} and got ${cardName(receivedCard)}.`;
}

function summarizeCommunication({ seat, card, hint }: EventOf<'CardCommunicated'>): string {
  const shown = `Seat ${seat} communicated ${cardName(card)}`;
  if (hint === null) return `${shown}.`;
  return `${shown}, their ${hint.toLowerCase()} ${suitName(suitOf(card))} card.`;
}
