import { type Card, DECK, cardName, inDeckOrder } from './cards.ts';
import { TASK_DECK, trickCount } from './deck.ts';
import type { Mission } from './missions/mission.ts';
import { type Refusal, refusal } from './refusal.ts';
import type { Setup } from './rules.ts';
import { allSeats } from './seats.ts';
import { type Randomness, shuffled } from './shuffle.ts';
import { cardNames, counted, listed } from './wording.ts';

/** All that chance decides in an attempt. */
export interface Deal {
  /** By seat. */
  readonly hands: readonly (readonly Card[])[];
  /** In draw order. */
  readonly tasks: readonly Card[];
}

export function shuffledDeal(setup: Setup, mission: Mission, randomness: Randomness): Deal {
  const stream = randomness('deal');
  const deck = shuffled(DECK, stream);
  // With three seats, the one served first gets the fourteenth card.
  const firstServed = stream(setup.players);

  const hands = allSeats(setup.players).map((seat) =>
    inDeckOrder(deck.filter((_, index) => (firstServed + index) % setup.players === seat)),
  );
  const tasks = shuffled(TASK_DECK, randomness('tasks')).slice(0, mission.taskCount);
  return { hands, tasks };
}

export function checkChosenDeal(setup: Setup, mission: Mission, deal: Deal): Refusal | null {
  const fault =
    faultInSizes(setup, deal.hands) ??
    faultInCards(deal.hands.flat()) ??
    faultInTasks(mission, deal.tasks);
  return fault === null ? null : refusal('INVALID_DEAL', fault);
}

function faultInSizes(setup: Setup, hands: Deal['hands']): string | null {
  if (hands.length !== setup.players) {
    return `deal.hands must hold ${setup.players} hands, one for each seat, not ${hands.length}.`;
  }

  const tricks = trickCount(setup);
  const leftOver = DECK.length % setup.players;
  const expected = hands.map((_, seat) => (seat < hands.length - leftOver ? tricks : tricks + 1));
  const sizes = hands.map((hand) => hand.length);
  const ascending = [...sizes].sort((a, b) => a - b);

  if (ascending.every((size, index) => size === expected[index])) return null;
  return `deal.hands must hold ${listed(expected)} cards, not ${listed(sizes)}.`;
}

function faultInCards(cards: readonly Card[]): string | null {
  const missing = DECK.filter((card) => !cards.includes(card));
  if (missing.length === 0) return null;

  const fault = `deal.hands must hold every card once, but lacks ${cardNames(missing)}`;
  const twice = repeated(cards);
  return twice.length > 0 ? `${fault} and repeats ${cardNames(twice)}.` : `${fault}.`;
}

function faultInTasks(mission: Mission, tasks: readonly Card[]): string | null {
  if (tasks.length !== mission.taskCount) {
    const expected = counted(mission.taskCount, 'task');
    return `deal.tasks must hold the mission's ${expected}, not ${tasks.length}.`;
  }

  const stranger = tasks.find((card) => !TASK_DECK.includes(card));
  if (stranger) return `deal.tasks holds ${cardName(stranger)}, which is not in the task deck.`;

  const twice = repeated(tasks);
  return twice.length > 0 ? `deal.tasks repeats ${cardNames(twice)}.` : null;
}

function repeated(cards: readonly Card[]): Card[] {
  return DECK.filter((card) => cards.indexOf(card) !== cards.lastIndexOf(card));
}
