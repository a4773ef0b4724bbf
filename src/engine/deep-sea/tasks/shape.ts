import type { Card, Color, Suit } from '../../pieces/cards.ts';

/** A figure for each size of table: 3, 4 and 5 seats. */
export type BySeats = readonly [number, number, number];

export function forSeats([three, four, five]: BySeats, seatCount: number): number {
  if (seatCount === 3) return three;
  return seatCount === 4 ? four : five;
}

/** Exactly one of the lists is given. `values` never match a submarine. */
export interface CardSet {
  readonly cards?: readonly Card[];
  readonly suits?: readonly Suit[];
  readonly values?: readonly number[];
}

/** The owner must win from `min` to `max` cards of the set. */
export interface CardGroup extends CardSet {
  readonly min: number;
  readonly max?: number;
  /** What a sentence calls one card of the set, where listing them would be clumsy. */
  readonly called?: string;
}

export type TrickNumber = number | 'LAST';
export type Relation = 'MORE' | 'FEWER' | 'EQUAL';
export type Rivals = 'COMMANDER' | 'EACH_OTHER' | 'ALL_OTHERS';
export type PredictionKind = 'OPEN' | 'HIDDEN';

/** What a task asks of its owner. */
export type TaskShape = Readonly<
  | { kind: 'WIN_CARDS'; cards: readonly Card[]; inLastTrick?: true }
  | { kind: 'CARD_COUNT'; groups: readonly CardGroup[] }
  | { kind: 'WHOLE_COLOR' }
  | { kind: 'COMPARE_COLORS'; colors: readonly [Color, Color]; relation: 'MORE' | 'EQUAL' }
  | { kind: 'WIN_WITH'; winner: CardSet; captured?: CardSet }
  | { kind: 'TRICK_VALUES'; values: readonly number[] }
  | { kind: 'TRICK_SUM'; above?: BySeats; below?: BySeats }
  | { kind: 'TRICK_COLORS'; colors: readonly [Color, Color] }
  | { kind: 'WHICH_TRICKS'; win?: readonly TrickNumber[]; avoid?: readonly number[]; only?: true }
  | { kind: 'TRICK_COUNT'; count?: number; prediction?: PredictionKind }
  | { kind: 'RUN'; length: number; only?: true }
  | { kind: 'NO_RUN' }
  | { kind: 'COMPARE_TRICKS'; relation: Relation; than: Rivals }
  | { kind: 'NEVER_LEAD'; suits: readonly Suit[] }
>;

export type TaskKind = TaskShape['kind'];
export type ShapeOf<Kind extends TaskKind> = Extract<TaskShape, { kind: Kind }>;

export type TaskCard = TaskShape & {
  readonly difficulty: BySeats;
  /** The cards are dealt again if one hand holds all of one of these sets. */
  readonly redeal?: readonly (readonly Card[])[];
};
