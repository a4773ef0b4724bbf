import type { Count } from '../../engine/conditions/condition.ts';
import type { Card } from '../../engine/pieces/cards.ts';
import { NONE, below, cardAt, cardOf, highestRank, suitAt } from '../play/bits.ts';
import { type Leaf, leavesOf } from '../play/conditions/parts.ts';
import type { Encoding } from './encoding.ts';
import { requireCondition } from './require-condition.ts';
import { countSuits } from './suit-counts.ts';

/**
 * Adds clauses that allow only winning play. A completed goal cannot fail later, so it is safe for
 * the formula to play every trick, even after the mission is won.
 */
export function requireWin(encoding: Encoding): void {
  const { formula, board, tricks } = encoding;
  const { owners, tokens, goals } = board.terms;

  for (const { card, playedIn } of encoding.cards) {
    if (owners[card] === NONE) continue;
    formula.anyOf(...playedIn);
    for (const trick of tricks)
      formula.where([playedIn[trick]!], encoding.wonBy(owners[card]!, trick));
  }

  for (const [earlier, later] of tokens?.orderings() ?? []) {
    if (board.isLive(earlier))
      encoding.requireNoLater(encoding.liveCard(earlier), encoding.liveCard(later));
  }
  for (const { condition } of goals) requireCondition(encoding, condition);
  breakSymmetry(encoding);
  countSuits(encoding);
}

/**
 * Cards of adjacent rank in one hand are interchangeable if no goal tells them apart. Fixing their
 * order shrinks the search.
 */
function breakSymmetry(encoding: Encoding): void {
  const { board } = encoding;
  const { owners, tokens, goals, seats } = board.terms;
  const leaves = goals.flatMap(({ condition }) => leavesOf(condition));
  const isPlain = (card: number): boolean => board.under[card] === NONE && !tokens?.has(card);

  for (let seat = 0; seat < seats; seat++) {
    const hand = board.handOf(seat).filter(isPlain);

    for (const card of hand) {
      const rank = highestRank(below(board.live[suitAt(card)]!, card));
      const twin = hand.find((other) => rank !== NONE && other === cardAt(suitAt(card), rank));
      if (twin === undefined || owners[twin] !== owners[card]) continue;
      if (leaves.some((leaf) => tellsApart(leaf, cardOf(twin), cardOf(card)))) continue;
      encoding.requireNoLater(encoding.liveCard(twin), encoding.liveCard(card));
    }
  }
}

function tellsApart(leaf: Leaf, one: Card, other: Card): boolean {
  const splits = (cards: readonly Card[] = []): boolean =>
    cards.includes(one) !== cards.includes(other);

  const countsApart = (count: Count): boolean => {
    if (count.of === 'CARDS') return splits(count.cards);
    const { wonWith, sums = [] } = count.test ?? {};
    return splits(wonWith) || sums.some(({ points }) => points[one] !== points[other]);
  };

  switch (leaf.kind) {
    case 'COUNT':
      return countsApart(leaf.count);
    case 'COMPARE':
      return countsApart(leaf.count) || countsApart(leaf.other);
    case 'ORDER':
      return leaf.cards.includes(one) || leaf.cards.includes(other);
  }
}
