export const COLORS = ['PINK', 'BLUE', 'GREEN', 'YELLOW'] as const;
const COLOR_VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
const ROCKET_VALUES = [1, 2, 3, 4] as const;

export type Color = (typeof COLORS)[number];
export type Suit = Color | 'ROCKET';
export type Card =
  `${Color}_${(typeof COLOR_VALUES)[number]}` | `ROCKET_${(typeof ROCKET_VALUES)[number]}`;

/** The order of this list is part of the shuffle, and so of the log format. */
export const DECK: readonly Card[] = [
  ...COLORS.flatMap((color) => COLOR_VALUES.map((value): Card => `${color}_${value}`)),
  ...ROCKET_VALUES.map((value): Card => `ROCKET_${value}`),
];

interface Face {
  readonly suit: Suit;
  readonly value: number;
  readonly position: number;
}

const FACES = new Map(
  DECK.map((card, position) => {
    const [suit, value] = card.split('_');
    return [card, { suit: suit as Suit, value: Number(value), position }];
  }),
);

function faceOf(card: Card): Face {
  return FACES.get(card) as Face;
}

export function suitOf(card: Card): Suit {
  return faceOf(card).suit;
}

export function valueOf(card: Card): number {
  return faceOf(card).value;
}

export function isRocket(card: Card): boolean {
  return suitOf(card) === 'ROCKET';
}

export function inDeckOrder(cards: readonly Card[]): Card[] {
  return [...cards].sort((a, b) => faceOf(a).position - faceOf(b).position);
}

export function suitName(suit: Suit): string {
  return suit.toLowerCase();
}

/** The card's name for use in a sentence, such as "pink 7". */
export function cardName(card: Card): string {
  return `${suitName(suitOf(card))} ${valueOf(card)}`;
}
