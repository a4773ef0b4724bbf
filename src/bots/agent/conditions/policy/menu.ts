export const UNITS = 16;

/** A hand has at most 14 cards. */
const MAX_OPTIONS = 14;

/** A list of feature numbers, cut into one stretch for each option. */
class Stretches {
  items = new Int32Array(256);
  length = 0;
  /** Option n has the items from `starts[n]` up to `starts[n + 1]`. */
  readonly starts = new Int32Array(MAX_OPTIONS + 1);

  add(item: number): void {
    if (this.length === this.items.length) this.grow();
    this.items[this.length++] = item;
  }

  private grow(): void {
    const larger = new Int32Array(2 * this.length);
    larger.set(this.items);
    this.items = larger;
  }
}

/** The options of one decision, as the network's inputs, with room for what it works out. */
export class Menu {
  count = 0;
  /** The hidden layer's inputs that all options share. There are none if that layer is not used. */
  readonly shared = new Stretches();
  /** Each option's inputs to the hidden layer. */
  readonly deep = new Stretches();
  /** Each option's inputs that add straight to its rating. */
  readonly wide = new Stretches();
  /** Each option's hidden units, before activation. */
  readonly sums = new Float32Array(MAX_OPTIONS * UNITS);
  readonly ratings = new Float64Array(MAX_OPTIONS);

  clear(): this {
    this.count = this.shared.length = this.deep.length = this.wide.length = 0;
    return this;
  }

  endOption(): void {
    this.count += 1;
    this.deep.starts[this.count] = this.deep.length;
    this.wide.starts[this.count] = this.wide.length;
  }
}

/** Chooses among options. Training uses one that explores, and that keeps its menus. */
export interface Policy {
  emptyMenu(): Menu;
  /** Returns the index of the chosen option. */
  pick(menu: Menu): number;
}
