import type { Mission } from '../missions/mission.ts';
import { type Refusal, refusal } from '../moves/refusal.ts';
import { type Card, DECK, cardName } from '../pieces/cards.ts';
import { COMMANDER_CARD, deckOf, taskDeckOf } from '../pieces/deck.ts';
import { JARVIS, hasJarvis } from '../pieces/jarvis.ts';
import type { Setup } from '../rulesets/house-rules.ts';
import { notInEdition } from '../rulesets/words.ts';
import { cardNames, counted, listed } from '../wording.ts';
import { type Deal, handSizes } from './deal.ts';

export function checkChosenDeal(setup: Setup, mission: Mission, deal: Deal): Refusal | null {
  const fault =
    (deal.taskKeys?.length ? notInEdition('PLANET_NINE', 'deal.taskKeys', 'deal.tasks') : null) ??
    faultInHands(setup, deal.hands) ??
    faultInTasks(setup, mission, deal.tasks ?? []);
  return fault === null ? null : refusal('INVALID_DEAL', fault);
}

export function faultInHands(setup: Setup, hands: Deal['hands']): string | null {
  return faultInSizes(setup, hands) ?? faultInCards(setup, hands);
}

function faultInSizes(setup: Setup, hands: Deal['hands']): string | null {
  const expected = handSizes(setup);
  if (hands.length !== expected.length) {
    return `deal.hands must hold ${expected.length} hands, one for each seat, not ${hands.length}.`;
  }

  const sizes = hands.map((hand) => hand.length);
  // With three seats, one hand has an extra card. It must be JARVIS's if JARVIS plays.
  const compared = hasJarvis(setup) ? sizes : [...sizes].sort((a, b) => a - b);

  if (compared.every((size, index) => size === expected[index])) return null;
  return `deal.hands must hold ${listed(expected)} cards, not ${listed(sizes)}.`;
}

function faultInCards(setup: Setup, hands: Deal['hands']): string | null {
  const cards = hands.flat();
  const missing = deckOf(setup).filter((card) => !cards.includes(card));

  if (missing.length > 0) {
    const fault = `deal.hands must hold every card once, but lacks ${cardNames(missing)}`;
    const twice = repeated(cards);
    return twice.length > 0 ? `${fault} and repeats ${cardNames(twice)}.` : `${fault}.`;
  }
  if (hasJarvis(setup) && hands[JARVIS]?.includes(COMMANDER_CARD)) {
    return `deal.hands must give ${cardName(COMMANDER_CARD)} to a player, not to JARVIS.`;
  }
  return null;
}

function faultInTasks(setup: Setup, mission: Mission, tasks: readonly Card[]): string | null {
  if (tasks.length !== mission.taskCount) {
    const expected = counted(mission.taskCount, 'task');
    return `deal.tasks must hold the mission's ${expected}, not ${tasks.length}.`;
  }

  const stranger = tasks.find((card) => !taskDeckOf(setup).includes(card));
  if (stranger) return `deal.tasks holds ${cardName(stranger)}, which is not in the task deck.`;

  const twice = repeated(tasks);
  return twice.length > 0 ? `deal.tasks repeats ${cardNames(twice)}.` : null;
}

function repeated(cards: readonly Card[]): Card[] {
  return DECK.filter((card) => cards.indexOf(card) !== cards.lastIndexOf(card));
}
