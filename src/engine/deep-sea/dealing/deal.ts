import { type Deal, dealHands } from '../../dealing/deal.ts';
import type { Randomness } from '../../dealing/shuffle.ts';
import type { AttemptEvent } from '../../events/all-events.ts';
import type { CommunicationMode, Mission } from '../../missions/mission.ts';
import { type Card, valueOf } from '../../pieces/cards.ts';
import { taskDeckOf } from '../../pieces/deck.ts';
import { seatCount } from '../../pieces/jarvis.ts';
import type { Setup } from '../../rulesets/house-rules.ts';
import { type TaskKey, taskCard } from '../tasks/deck.ts';
import { drawTasks } from './draw-tasks.ts';
import { untilFound } from './until-found.ts';

// The way this file uses random numbers is part of the log format, because audits repeat the deal.

export function shuffledDeal(
  setup: Setup,
  mission: Mission,
  randomness: Randomness,
  keptTasks?: readonly TaskKey[],
): Deal {
  const taskKeys = keptTasks ?? drawTasks(mission, seatCount(setup), randomness('tasks'));
  const below = randomness('deal');

  return untilFound(() => {
    const hands = dealHands(setup, below);
    return redealFor(taskKeys, hands) ? null : { hands, taskKeys };
  });
}

/** The first task that these hands make impossible, with the cards that one of them holds. */
export function redealFor(
  keys: readonly TaskKey[],
  hands: Deal['hands'],
): { key: TaskKey; cards: readonly Card[] } | undefined {
  return keys
    .flatMap((key) => (taskCard(key).redeal ?? []).map((cards) => ({ key, cards })))
    .find(({ cards }) => hands.some((hand) => cards.every((card) => hand.includes(card))));
}

/** In unfamiliar terrain, a random colour card sets how the crew communicates. */
export function drawTerrain(
  setup: Setup,
  mission: Mission,
  randomness: Randomness,
): AttemptEvent[] {
  if (mission.communication !== 'UNFAMILIAR') return [];

  const cards = taskDeckOf(setup);
  const card = cards[randomness('terrain')(cards.length)] as Card;
  return [{ type: 'TerrainDrawn', card, communication: modeOf(valueOf(card)) }];
}

function modeOf(value: number): CommunicationMode {
  if (value <= 3) return 'NORMAL';
  return value <= 6 ? 'CURRENTS' : 'RAPTURE';
}
