import { begun } from './table.ts';

/**
 * Deals three seats their cards so that the tricks go to these winners, and plays those tricks.
 * Seat 0 commands, and names the seats in `named`.
 *
 * Each trick is three cards of one suit, and is won by P3, P6, P9, B3, B6, B9, G3, … Y9 in turn.
 * One holds rockets instead: that whose winner is marked, as in '0 1R 2', or else the last. With
 * JARVIS or the challenge deck, it must be one of seat 0's.
 */
export function wonBy(winners, { named = [], players = 3, rules = {}, mission }) {
  const marks = winners.split(' ');
  const colors = rules.challengeDeck ? ['P', 'B', 'Y'] : ['P', 'B', 'G', 'Y'];
  const suits = colors.flatMap((color) => [3, 6, 9].map((top) => ({ suit: color, top })));

  const marked = marks.findIndex((mark) => mark.endsWith('R'));
  const rocketTrick = marked < 0 ? suits.length : marked;
  const winnerOf = (index) => parseInt(marks[index] ?? '0');
  suits.splice(rocketTrick, 0, { suit: 'R', top: winnerOf(rocketTrick) === 0 ? 4 : 3 });

  const hands = [0, 1, 2].map((seat) =>
    suits.map(({ suit, top }, index) => `${suit}${top - ((seat + 3 - winnerOf(index)) % 3)}`),
  );
  const table = begun({ mission, rules, ...seated(hands, players) }).name(...named);

  marks.forEach((_, index) => {
    const { leader } = table.state.attempt.trick;
    table.play([0, 1, 2].map((turn) => hands[(leader + turn) % 3][index]).join(' '));
  });
  return table;
}

function seated(hands, players) {
  const written = hands.map((hand) => hand.join(' '));
  if (players === 3) return { hands: written };

  const piles = Math.ceil(hands[2].length / 2);
  const [up, down] = [hands[2].slice(0, piles), hands[2].slice(piles)];
  return { hands: written.slice(0, 2), jarvis: { up: up.join(' '), down: down.join(' ') } };
}
