import type { JSX } from 'preact';
import type { Card, Suit } from '../../client/index.ts';
import { type Words, useWords } from '../editions.ts';
import { classes } from './classes.ts';

/**
 * An SVG path for each name of a suit, in a 24 by 24 box, so that colour is not the only way to
 * tell suits apart.
 */
const SHAPES: Partial<Record<string, string>> = {
  pink: 'M15 2a10.5 10.5 0 1 0 7 15A9 9 0 0 1 15 2z',
  blue: 'M12 1.5C16 7 20 11 20 15a8 8 0 0 1-16 0c0-4 4-8 8-13.5z',
  green: 'M12 1.5l9.2 5.25v10.5L12 22.5l-9.2-5.25V6.75zm0 6.5a4 4 0 1 0 0 8 4 4 0 0 0 0-8z',
  yellow: 'M12 0l3 9 9 3-9 3-3 9-3-9-9-3 9-3z',
  rocket:
    'M12 0c4 3.5 5 8 4.5 13l3.5 4v4l-5-2.5h-1L12 24l-2-5.5H9L4 21v-4l3.5-4C7 8 8 3.5 12 0zm0 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4z',
  submarine:
    'M10 3h6v2h-4v2h3l1 3c5 .5 8 2.5 8 5.5 0 3.5-4.5 5.5-10 5.5-4.5 0-8-1-10-3.5L0 21V10l4 3.5c1-1.5 2.5-2.5 4.5-3L9 7h1zm1.5 10.8a1.7 1.7 0 1 0 0 3.4 1.7 1.7 0 0 0 0-3.4zm6 0a1.7 1.7 0 1 0 0 3.4 1.7 1.7 0 0 0 0-3.4z',
};

export function partsOf(card: Card): { suit: Suit; value: number } {
  const [suit, value] = card.split('_');
  return { suit: suit as Suit, value: Number(value) };
}

export function suitName(suit: Suit, words: Words): string {
  return suit === 'ROCKET' ? words.rocket : suit.toLowerCase();
}

/** "pink 7" */
export function nameOf(card: Card, words: Words): string {
  const { suit, value } = partsOf(card);
  return `${suitName(suit, words)} ${value}`;
}

export function SuitShape({ suit }: { suit: Suit }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[suitName(suit, useWords())]} fill-rule="evenodd" />
    </svg>
  );
}

interface CardProps {
  /** Null for a face-down card. */
  readonly card: Card | null;
  readonly size?: 'small';
  readonly mark?: string | false;
  /** Marks it as the card of a task. */
  readonly isSought?: boolean;
}

export function CardFace({ card, size, mark, isSought }: CardProps): JSX.Element {
  const words = useWords();
  if (!card)
    return (
      <span class={classes('card back', size, mark)} role="img" aria-label="a face-down card" />
    );

  const { suit, value } = partsOf(card);
  return (
    <span
      class={classes('card', size, mark, isSought && 'sought', suit.toLowerCase())}
      role="img"
      aria-label={nameOf(card, words)}
    >
      <b>{value}</b>
      <SuitShape suit={suit} />
      {!size && <SuitShape suit={suit} />}
    </span>
  );
}
