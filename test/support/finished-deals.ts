// Deals and plays all the tricks at random, without the engine, so that no task can end play early.

import { seededRandom } from '../../src/engine/offline/random.ts';
import { DECK } from '../../src/engine/pieces/cards.ts';
import { winningPlay } from './referee.ts';

const suit = (card) => card.slice(0, -2);
const strength = (card) => Number(card.at(-1)) + (suit(card) === 'ROCKET' ? 9 : 0);

const TONOJA = 2;
const PILES = 7;

/**
 * `{ players, hands, captain, tricks }`. Every other seed deals the stronger cards to seat 0, since
 * a fair deal hardly ever lets one seat win a whole colour.
 */
export function finishedDeal(players, seed) {
  const random = seededRandom(`${players} ${seed}`);
  const hands = dealtHands(players, random, seed % 2 === 0 ? 0 : 0.15);
  const captain = hands.findIndex((hand) => hand.includes('ROCKET_4'));

  const tricks = playedOut(hands, captain, (cards, seat, plays, fallen) => {
    const isCovered = (card) => {
      const pile = players === 2 && seat === TONOJA ? hands[seat].indexOf(card) : PILES;
      return pile < PILES && !fallen.includes(hands[seat][pile + PILES]);
    };
    const usable = cards.filter((card) => !isCovered(card));
    const following = usable.filter((card) => plays[0] && suit(card) === suit(plays[0].card));
    const legal = following.length > 0 ? following : usable;
    return legal[Math.floor(random() * legal.length)];
  });
  return { players, hands, captain, tricks };
}

/** The deal's first `count` tricks, and then the other cards in any hands and in any order. */
export function otherEnding({ hands, tricks }, count, random) {
  const kept = tricks.slice(0, count);
  const fallen = kept.flatMap(({ plays }) => plays.map((play) => play.card));
  const rest = sortedBy(
    DECK.filter((card) => !fallen.includes(card)),
    random,
  );
  const newHands = hands.map((_, seat) => rest.filter((_, index) => index % hands.length === seat));

  return [...kept, ...playedOut(newHands, kept.at(-1).winner, ([first]) => first)];
}

function dealtHands(players, random, bias) {
  const seats = Math.max(players, 3);
  const size = Math.floor(DECK.length / seats);
  const deck = sortedBy(DECK, (card) => random() - bias * strength(card));
  const rest = sortedBy(deck.slice(size), random);

  // With three seats, the last one gets the fourteenth card.
  const hands = [deck.slice(0, size)];
  while (hands.length < seats - 1) hands.push(rest.splice(0, size));
  return players === 2 && rest.includes('ROCKET_4')
    ? dealtHands(players, random, bias)
    : [...hands, rest];
}

function playedOut(hands, firstLeader, choose) {
  const tricks = [];
  const fallen = [];

  while (tricks.length < Math.min(...hands.map((hand) => hand.length))) {
    const leader = tricks.at(-1)?.winner ?? firstLeader;
    const plays = [];

    for (let turn = 0; turn < hands.length; turn++) {
      const seat = (leader + turn) % hands.length;
      const cards = hands[seat].filter((card) => !fallen.includes(card));
      plays.push({ seat, card: choose(cards, seat, plays, fallen) });
    }
    tricks.push({ plays, winner: winningPlay(plays).seat });
    fallen.push(...plays.map((play) => play.card));
  }
  return tricks;
}

function sortedBy(cards, rank) {
  const ranked = cards.map((card) => ({ card, rank: rank(card) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ card }) => card);
}
