// A formula treats each order of the same tricks as a new case, and that can take it very long. This
// search tries every card, and remembers the positions that it has proved lost. With three hands, there
// are few enough of those.

import {
  NONE,
  ROCKETS,
  SUITS,
  above,
  below,
  bitOf,
  cardAt,
  lowestRank,
  suitAt,
} from '../play/bits.ts';
import { type Board, OPEN, WON } from '../play/board.ts';
import { dueWinner, spoilsTrick } from '../play/due-winner.ts';

const SEATS = 3;

/** A card is tried in about a third of the time that a formula takes for a node. */
const CARDS_A_NODE = 3;

/** A suit has this many sets of ranks, and so at most as many patterns. */
const PATTERNS = 2 ** 9;

/** True if only the cards in the hands and the seat to lead tell two positions apart. */
export function suitsExhaustiveSearch({ terms, under }: Board): boolean {
  const isPlain = terms.goals.length === 0 && terms.tokens === null;
  return terms.seats === SEATS && isPlain && under.every((card) => card === NONE);
}

/** After a win, the board holds the winning line. Otherwise it is as it was. */
export function searchExhaustively(
  board: Board,
  budget: { left: number },
): 'WINNABLE' | 'LOST' | 'UNKNOWN' {
  const keyOf = positionKeys(board);
  const lost = new Set<number>();
  const lists = board.cards.map((): number[] => []);
  let cardsLeft = budget.left * CARDS_A_NODE;

  function canWin(): boolean {
    if (board.inTrick === 0) {
      const key = keyOf();
      if (lost.has(key)) return false;
      lost.add(key);
    }

    const cards = lists[board.plays]!;
    const count = board.listPlayable(cards);
    const due = dueWinner(board);

    for (let index = 0; index < count && cardsLeft > 0; index++) {
      const card = cards[index]!;
      if (index + 1 < count && isNoBetter(board, card, cards[index + 1]!)) continue;
      if (spoilsTrick(board, due, card)) continue;

      cardsLeft -= 1;
      const standing = board.play(card);
      if (standing === WON || (standing === OPEN && canWin())) return true;
      board.undo();
    }
    return false;
  }

  const isWon = canWin();
  budget.left = Math.floor(cardsLeft / CARDS_A_NODE);
  return isWon ? 'WINNABLE' : cardsLeft > 0 ? 'LOST' : 'UNKNOWN';
}

/** True if the next higher card of the hand does all that this one does. */
function isNoBetter({ terms, live, turn, ledSuit }: Board, card: number, next: number): boolean {
  const owner = terms.owners[card]!;
  if (suitAt(card) !== suitAt(next) || owner !== terms.owners[next]) return false;

  // Neither of two tasks of another seat may ever win a trick, so the higher is best thrown first.
  const isThrown = ledSuit !== NONE && ledSuit !== suitAt(card) && suitAt(card) !== ROCKETS;
  if (isThrown && owner !== NONE && owner !== turn) return true;
  return below(above(live[suitAt(card)]!, card), next) === 0;
}

/**
 * Gives the same number to two positions between tricks that differ only in the values of their
 * cards, and not in their order. A suit's pattern lists each card's holder and owner, low to high.
 */
function positionKeys(board: Board): () => number {
  const suits = Array.from({ length: SUITS }, () => ({
    byRanks: new Int32Array(PATTERNS).fill(NONE),
    byPattern: new Map<string, number>(),
  }));

  function patternOf(suit: number): string {
    let pattern = '';
    for (let left = board.live[suit]!; left !== 0; left &= left - 1) {
      const card = cardAt(suit, lowestRank(left));
      const holder = [0, 1, 2].find((seat) => (board.held(seat, suit) & bitOf(card)) !== 0);
      pattern += `${holder} ${board.terms.owners[card]} `;
    }
    return pattern;
  }

  function numberOfSuit(suit: number): number {
    const { byRanks, byPattern } = suits[suit]!;
    const ranks = board.live[suit]!;
    if (byRanks[ranks] !== NONE) return byRanks[ranks]!;

    const pattern = patternOf(suit);
    if (!byPattern.has(pattern)) byPattern.set(pattern, byPattern.size);
    return (byRanks[ranks] = byPattern.get(pattern)!);
  }

  return () => suits.reduce((key, _, suit) => key * PATTERNS + numberOfSuit(suit), board.turn);
}
