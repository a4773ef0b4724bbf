import { type Card, DECK, isRocket, suitOf, valueOf } from '../engine/pieces/cards.ts';
import { EDITIONS } from '../engine/rulesets/edition.ts';
import { WORDS } from '../engine/rulesets/words.ts';
import { normalizeWord } from '../platform/pasted.ts';

/** Either edition's word for the trumps works in both. */
const TRUMPS = EDITIONS.map((edition) => normalizeWord(WORDS[edition].rocket));

const CARDS = new Map<string, Card>(
  DECK.flatMap((card) => {
    const value = valueOf(card);
    const spellings = (isRocket(card) ? TRUMPS : [suitOf(card)]).flatMap((suit) => [
      `${suit}${value}`,
      `${suit.charAt(0)}${value}`,
      `${value}${suit}`,
    ]);
    return spellings.map((spelling) => [spelling, card] as const);
  }),
);

/** `pink 7`, `Pink-7`, `PINK_7`, `7 pink` and `P7` are one card. */
export function cardSpelt(typed: string): Card | undefined {
  return CARDS.get(normalizeWord(typed));
}
