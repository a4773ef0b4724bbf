import { type Attempt, handOf, openTrick } from './attempt.ts';
import { type Card, inDeckOrder } from './cards.ts';
import { type AttemptEvent, type AttemptStarted, unknownEvent } from './events.ts';
import type { Setup } from './rules.ts';
import { type Direction, type Seat, neighbor, ofSeat, withSeat } from './seats.ts';
import { changeTasks } from './tasks.ts';
import type { Trick } from './trick.ts';

export function newAttempt(setup: Setup, started: AttemptStarted): Attempt {
  return {
    setup,
    number: started.number,
    mission: started.mission,
    practice: started.practice,
    chosenDeal: started.chosenDeal,
    phase: 'DEALING',
    commander: 0,
    hands: [],
    tasks: [],
    draftTurns: 0,
    votes: [],
    passDirection: null,
    passes: [],
    communications: [],
    holding: [],
    heldSinceLead: [],
    conceded: [],
    trick: null,
    tricks: [],
    outcome: null,
  };
}

export function evolveAttempt(attempt: Attempt, event: AttemptEvent): Attempt {
  switch (event.type) {
    case 'CardsDealt': {
      const nothingYet = event.hands.map(() => null);
      return {
        ...attempt,
        hands: event.hands,
        commander: event.commander,
        votes: nothingYet,
        passes: nothingYet,
        communications: nothingYet,
      };
    }
    case 'TasksDrawn':
      return {
        ...attempt,
        tasks: event.tasks.map(({ card, token }) => ({ card, token, owner: null, status: 'OPEN' })),
      };
    case 'PhaseStarted':
      return {
        ...attempt,
        phase: event.phase,
        trick: event.phase === 'TRICKS' ? emptyTrick(1, attempt.commander) : null,
      };
    case 'TaskTaken':
      return {
        ...attempt,
        tasks: changeTasks(attempt.tasks, [event.card], { owner: event.seat }),
        draftTurns: attempt.draftTurns + 1,
      };
    case 'DistressVoted':
      return { ...attempt, votes: withSeat(attempt.votes, event.seat, event.vote) };
    case 'DistressDecided':
      return { ...attempt, passDirection: event.direction };
    case 'PassChosen':
      return { ...attempt, passes: withSeat(attempt.passes, event.seat, event.card) };
    case 'CardsPassed':
      return passCards(attempt, event.cards, event.direction);
    case 'CardCommunicated': {
      const { seat, card, hint } = event;
      return {
        ...attempt,
        communications: withSeat(attempt.communications, seat, { card, hint }),
        holding: without(attempt.holding, seat),
      };
    }
    case 'HoldPlaced':
      return {
        ...attempt,
        holding: withAdded(attempt.holding, event.seat),
        heldSinceLead: withAdded(attempt.heldSinceLead, event.seat),
      };
    case 'HoldReleased':
      return { ...attempt, holding: without(attempt.holding, event.seat) };
    case 'CardPlayed':
      return playCard(attempt, event.seat, event.card);
    case 'TrickWon':
      return collectTrick(attempt, event.seat, event.card);
    case 'TasksDone':
      return { ...attempt, tasks: changeTasks(attempt.tasks, event.cards, { status: 'DONE' }) };
    case 'TasksFailed':
      return { ...attempt, tasks: changeTasks(attempt.tasks, event.cards, { status: 'FAILED' }) };
    case 'Conceded':
      return { ...attempt, conceded: withAdded(attempt.conceded, event.seat) };
    case 'AttemptEnded':
      return { ...attempt, phase: 'ENDED', outcome: event.outcome, holding: [] };
    default:
      return unknownEvent(event);
  }
}

function passCards(attempt: Attempt, cards: readonly Card[], direction: Direction): Attempt {
  const hands = attempt.hands.map((hand, seat) => {
    const received = cards.filter((_, giver) => neighbor(giver, direction, cards.length) === seat);
    return inDeckOrder([...without(hand, ofSeat(cards, seat)), ...received]);
  });
  return { ...attempt, hands };
}

function playCard(attempt: Attempt, seat: Seat, card: Card): Attempt {
  const trick = openTrick(attempt);
  const isLead = trick.plays.length === 0;
  return {
    ...attempt,
    hands: withSeat(attempt.hands, seat, without(handOf(attempt, seat), card)),
    trick: { ...trick, plays: [...trick.plays, { seat, card }] },
    heldSinceLead: isLead ? [] : attempt.heldSinceLead,
  };
}

function collectTrick(attempt: Attempt, winner: Seat, winningCard: Card): Attempt {
  const trick = openTrick(attempt);
  return {
    ...attempt,
    tricks: [...attempt.tricks, { ...trick, winner, winningCard }],
    trick: emptyTrick(trick.number + 1, winner),
    conceded: [],
  };
}

function emptyTrick(number: number, leader: Seat): Trick {
  return { number, leader, plays: [] };
}

function without<T>(items: readonly T[], unwanted: T): T[] {
  return items.filter((item) => item !== unwanted);
}

function withAdded(seats: readonly Seat[], seat: Seat): Seat[] {
  return [...seats, seat].sort((a, b) => a - b);
}
