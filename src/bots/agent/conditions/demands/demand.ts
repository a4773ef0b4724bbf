import type { Position } from '../../../play/position.ts';
import type { TrickShape } from './trick-shape.ts';

/**
 * What a condition asks of one seat in the current trick, such as "take none of these cards". The
 * policy sees conditions only as demands, so what it learns from one task carries over to others.
 */
export interface Demand {
  /** One of `KINDS`, plus a level. */
  readonly kind: number;
  /** NONE if it applies to every seat. */
  readonly seat: number;
  /** The cards that it is about, as one mask for each suit. */
  readonly cards: readonly number[];
  /** The kind of trick that the seat must win, if it asks for one. */
  readonly shape: TrickShape | null;
  /** True if only the seat itself knows of it. */
  readonly isSecret: boolean;
}

/** Adds the demands that a condition makes after the board's completed tricks. */
export type DemandSource = (board: Position, demands: Demand[]) => void;

export const NO_CARDS: readonly number[] = [0, 0, 0, 0, 0];

/** How many levels each kind has. A level says how urgent the demand is, or how large. */
const LEVELS = {
  takeAll: 2,
  takeExactly: 4,
  takeSome: 4,
  takeNone: 2,
  takeLater: 2,
  mayTakeAll: 2,
  neverLead: 2,
  playLast: 2,
  winNow: 2,
  winSome: 6,
  winLater: 3,
  winFew: 1,
  loseNow: 3,
  loseLater: 1,
  mayWinNow: 3,
  mayLoseLater: 1,
  winShape: 11,
  supplyShape: 3,
  // Each side of a comparison has a level for each margin to spare.
  moreCards: 8,
  levelCards: 8,
  shareCards: 8,
  moreTricks: 8,
  fewerTricks: 8,
  levelTricks: 8,
};

export const KIND_COUNT = Object.values(LEVELS).reduce((sum, levels) => sum + levels);

/** The number of each kind's first level. */
export const KINDS = { ...LEVELS };
let next = 0;
for (const name of Object.keys(LEVELS) as (keyof typeof LEVELS)[]) {
  KINDS[name] = next;
  next += LEVELS[name];
}

/** Adds a demand, unless it is there already. */
export function addDemand(
  demands: Demand[],
  kind: number,
  { seat, cards, shape, isSecret }: Omit<Demand, 'kind'>,
): void {
  for (const other of demands) {
    if (other.kind === kind && other.seat === seat && isSameSet(other.cards, cards)) return;
  }
  demands.push({ kind, seat, cards, shape, isSecret });
}

function isSameSet(one: readonly number[], other: readonly number[]): boolean {
  return one === other || one.every((mask, suit) => mask === other[suit]);
}
