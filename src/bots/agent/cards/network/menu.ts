import { BIAS_ROW, BLOCK_ROWS, FIRST_FEATURE_ROW, OUTPUT_ROW } from './blocks.ts';
import { type Network, UNITS } from './network.ts';

/** The longest menu is the first of a draft in which every colour card is a task. */
const MAX_OPTIONS = 40;

/** Room for the list of active features, at up to two rows of them for an option. */
const LIST_ROWS = 2 * (MAX_OPTIONS + 1);

export const MENU_ROWS = 1 + MAX_OPTIONS + LIST_ROWS;

/**
 * The options of one decision, with their ratings. To fill it, call `open`, add the features that
 * all options share, and call `endShared`. Then add each option's features, and call `endOption`.
 *
 * A feature is a row of weights. Features are numbered by the order in which they are added, so
 * every option must add the same groups, or leave out only the last ones.
 */
export class Menu {
  count = 0;
  readonly ratings = new Float64Array(MAX_OPTIONS);

  /** The first row of the decision's block. */
  block = 0;
  /** The row of the shared features' sums. Each option's sums are in the rows after it. */
  readonly sums: number;
  /** Where in `integers` the list of shared features starts, and then each option's. */
  readonly starts = new Int32Array(MAX_OPTIONS + 2);

  private readonly list: Int32Array;
  private listEnd = 0;
  private nextRow = 0;
  private firstOptionRow = 0;

  constructor(private readonly network: Network) {
    this.list = network.integers;
    this.sums = network.reserve(MENU_ROWS);
    this.starts[0] = (this.sums + 1 + MAX_OPTIONS) * UNITS;
  }

  open(block: number): void {
    this.count = 0;
    this.block = block * BLOCK_ROWS;
    this.nextRow = this.block + FIRST_FEATURE_ROW;
    this.listEnd = this.starts[0]!;
  }

  /** A group of `size` features, of which one is active. */
  oneOf(size: number, index: number): void {
    this.list[this.listEnd++] = this.nextRow + index;
    this.nextRow += size;
  }

  /** A group with a feature for each value from 1 to `most`. A larger value counts as `most`. */
  level(most: number, value: number): void {
    if (value > 0) this.list[this.listEnd++] = this.nextRow + Math.min(value, most) - 1;
    this.nextRow += most;
  }

  flag(isActive: boolean): void {
    if (isActive) this.list[this.listEnd++] = this.nextRow;
    this.nextRow += 1;
  }

  /** A group in which any features may be active. Returns its first row, for `activate`. */
  group(size: number): number {
    this.nextRow += size;
    return this.nextRow - size;
  }

  activate(row: number): void {
    this.list[this.listEnd++] = row;
  }

  endShared(): void {
    this.addUp(this.sums, this.block + BIAS_ROW, 0);
    this.firstOptionRow = this.nextRow;
  }

  /** Rates the option. `bias` is a fixed part of its rating, which training does not change. */
  endOption(bias = 0): void {
    if (this.nextRow > this.block + BLOCK_ROWS) throw new Error('A block has too many features.');

    const option = this.count++;
    const sums = this.sums + 1 + option;
    this.addUp(sums, this.sums, option + 1);
    this.ratings[option] = bias + this.network.kernel.output(sums, this.block + OUTPUT_ROW);
    this.nextRow = this.firstOptionRow;
  }

  best(): number {
    let best = 0;
    for (let option = 1; option < this.count; option++) {
      if (this.ratings[option]! > this.ratings[best]!) best = option;
    }
    return best;
  }

  /** The option's share in the softmax of the ratings. A higher temperature evens the shares out. */
  chanceOf(option: number, temperature: number): number {
    let total = 0;
    for (let other = 0; other < this.count; other++)
      total += Math.exp((this.ratings[other]! - this.ratings[option]!) / temperature);
    return 1 / total;
  }

  private addUp(target: number, base: number, stretch: number): void {
    const { starts, listEnd } = this;
    starts[stretch + 1] = listEnd;
    this.network.kernel.sum(target, base, 4 * starts[stretch]!, 4 * listEnd);
  }
}

/** Chooses among options. Training uses one that explores, and that keeps its menus. */
export interface Policy {
  emptyMenu(): Menu;
  /** Returns the index of the chosen option. */
  pick(menu: Menu): number;
}
