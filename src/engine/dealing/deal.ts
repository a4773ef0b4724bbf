import type { Mission } from '../missions/mission.ts';
import { type Card, inDeckOrder } from '../pieces/cards.ts';
import { COMMANDER_CARD, deckOf, taskDeckOf, trickCount } from '../pieces/deck.ts';
import { hasJarvis, seatCount } from '../pieces/jarvis.ts';
import { allSeats } from '../pieces/seats.ts';
import type { Setup } from '../rulesets/house-rules.ts';
import type { CardDraw } from '../tasks/task.ts';
import { type RandomStream, type Randomness, shuffled } from './shuffle.ts';

// The way this file uses random numbers is part of the log format, because audits repeat the deal.

export interface Deal {
  /** One hand per seat. JARVIS's cards are in the order of its piles. */
  readonly hands: readonly (readonly Card[])[];
  /** The tasks of Planet Nine, in draw order. */
  readonly tasks?: readonly Card[];
  /** The tasks of Mission Deep Sea, in draw order. */
  readonly taskKeys?: readonly string[];
}

export function shuffledDeal(setup: Setup, mission: Mission, randomness: Randomness): Deal {
  return {
    hands: dealHands(setup, randomness('deal')),
    tasks: shuffled(taskDeckOf(setup), randomness('tasks')).slice(0, mission.taskCount),
  };
}

export function dealHands(setup: Setup, below: RandomStream): Card[][] {
  return hasJarvis(setup) ? dealWithJarvis(setup, below) : dealRound(setup, below);
}

/** Lays the tasks out with their tokens. They lie face down unless they are drafted. */
export function taskDraw({ tokens, assignment }: Mission, deal: Deal): CardDraw {
  const tasks = (deal.tasks ?? []).map((card, index) => ({ card, token: tokens[index] ?? null }));
  return { tasks, ...(assignment !== 'DRAFT' && { faceDown: true }) };
}

/**
 * The hand size of each seat. An extra card is listed last, though any of three players may get it.
 */
export function handSizes(setup: Setup): number[] {
  const seats = allSeats(seatCount(setup));
  const leftOver = deckOf(setup).length % seats.length;
  return seats.map((seat) => trickCount(setup) + (seat < seats.length - leftOver ? 0 : 1));
}

function dealRound(setup: Setup, below: RandomStream): Card[][] {
  const deck = shuffled(deckOf(setup), below);
  // With three seats, the one served first gets the fourteenth card.
  return serve(deck, setup.players, below(setup.players));
}

function dealWithJarvis(setup: Setup, below: RandomStream): Card[][] {
  const others = deckOf(setup).filter((card) => card !== COMMANDER_CARD);
  const deck = shuffled(others, below);
  const jarvisCards = deck.splice(0, Math.max(...handSizes(setup)));

  return [...serve([COMMANDER_CARD, ...deck], setup.players, below(setup.players)), jarvisCards];
}

function serve(cards: readonly Card[], players: number, firstServed: number): Card[][] {
  return allSeats(players).map((seat) =>
    inDeckOrder(cards.filter((_, index) => (firstServed + index) % players === seat)),
  );
}
