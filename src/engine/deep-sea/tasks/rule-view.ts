import type { Card, Suit } from '../../pieces/cards.ts';
import { sumRange } from '../kinds/one-trick.ts';
import type {
  CardGroup,
  CardSet,
  PredictionKind,
  Relation,
  Rivals,
  TaskKind,
  TaskShape,
} from './shape.ts';

/** A set of cards. Exactly one of the three lists is not null. */
export interface CardSetView {
  readonly cards: readonly Card[] | null;
  readonly suits: readonly Suit[] | null;
  readonly values: readonly number[] | null;
  readonly min: number | null;
  readonly max: number | null;
}

/** What a task asks, in one shape for every kind. A field that a kind lacks is null or empty. */
export interface TaskRuleView {
  readonly kind: TaskKind;
  readonly sets: readonly CardSetView[];
  readonly relation: Relation | null;
  readonly than: Rivals | null;
  readonly min: number | null;
  readonly max: number | null;
  readonly tricks: readonly number[] | null;
  readonly lastTrick: boolean | null;
  readonly noOtherTrick: boolean | null;
  readonly predicted: PredictionKind | null;
}

export function viewTaskRule(shape: TaskShape, seatCount: number): TaskRuleView {
  const fields = fieldsOf(shape, seatCount);

  return {
    kind: shape.kind,
    sets: fields.sets ?? [],
    relation: fields.relation ?? null,
    than: fields.than ?? null,
    min: fields.min ?? null,
    max: fields.max ?? null,
    tricks: fields.tricks ?? null,
    lastTrick: fields.lastTrick ?? null,
    noOtherTrick: fields.noOtherTrick ?? null,
    predicted: fields.predicted ?? null,
  };
}

function fieldsOf(shape: TaskShape, seatCount: number): Partial<TaskRuleView> {
  switch (shape.kind) {
    case 'WIN_CARDS':
      return { sets: [viewSet(shape)], lastTrick: shape.inLastTrick ?? false };
    case 'CARD_COUNT':
      return { sets: shape.groups.map(viewSet) };
    case 'COMPARE_COLORS':
      return { sets: eachSuit(shape.colors), relation: shape.relation };
    case 'WIN_WITH':
      return { sets: [shape.winner, ...(shape.captured ? [shape.captured] : [])].map(viewSet) };
    case 'TRICK_VALUES':
    case 'NEVER_LEAD':
      return { sets: [viewSet(shape)] };
    case 'TRICK_SUM':
      return sumRange(shape, seatCount);
    case 'TRICK_COLORS':
      return { sets: eachSuit(shape.colors) };
    case 'WHICH_TRICKS': {
      const { win, avoid = [], only = false } = shape;
      if (!win) return { tricks: avoid, lastTrick: false, noOtherTrick: false, max: 0 };

      const tricks = win.filter((trick) => trick !== 'LAST');
      return { tricks, lastTrick: win.includes('LAST'), noOtherTrick: only, min: win.length };
    }
    case 'TRICK_COUNT':
      return { min: shape.count, max: shape.count, predicted: shape.prediction };
    case 'RUN':
      return { min: shape.length, noOtherTrick: shape.only ?? false };
    case 'COMPARE_TRICKS':
      return { relation: shape.relation, than: shape.than };
    case 'WHOLE_COLOR':
    case 'NO_RUN':
      return {};
  }
}

function viewSet(set: CardSet & Partial<CardGroup>): CardSetView {
  const { cards = null, suits = null, values = null, min = null, max = null } = set;
  return { cards, suits, values, min, max };
}

function eachSuit(suits: readonly Suit[]): CardSetView[] {
  return suits.map((suit) => viewSet({ suits: [suit] }));
}
