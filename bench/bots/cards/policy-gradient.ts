import {
  BIAS_ROW,
  BLOCK_ROWS,
  OUTPUT_ROW,
  SHOW,
  TASKS,
  WEIGHT_ROWS,
} from '../../../src/bots/agent/cards/network/blocks.ts';
import { MENU_ROWS, Menu } from '../../../src/bots/agent/cards/network/menu.ts';
import { Network, UNITS } from '../../../src/bots/agent/cards/network/network.ts';

/** Room for the menus of all the playouts of one deal. */
const MENUS = 1200;

/** A smaller pull is not worth its time. It is raised to this now and then, and otherwise dropped. */
const LEAST_PULL = 0.01;

/** What a communication gains is small, and the whole bonus for exploring would drown it. */
const EXPLORATION_IN_SHOWING = 0.3;

/**
 * The bonus for entropy fades as an option's chance nears 0, and then it would never be tried again.
 * So this share of the bonus pulls each option towards an even chance.
 */
const EVENING = 0.1;

const WEIGHT_DECAY = 0.004;

/**
 * REINFORCE: a policy that samples its moves, and then shifts towards those that were made in the
 * better playouts.
 */
export class PolicyGradient {
  network = new Network(WEIGHT_ROWS + 2 + MENUS * MENU_ROWS);
  /** The weight of the bonus that keeps the policy trying other moves. */
  exploration = 0;
  /** The number of menus that have been used since `forget`. */
  used = 0;

  private gradient = this.network.reserve(WEIGHT_ROWS);
  /** Two rows for the pull on an option's hidden units, and for the sum of those pulls. */
  private pulls = this.network.reserve(2);
  private menus = Array.from({ length: MENUS }, () => new Menu(this.network));
  private taken = new Int32Array(MENUS);

  /** Adam's running means of the gradient and of its square, and each row's count of steps. */
  private mean = new Float32Array(WEIGHT_ROWS * UNITS);
  private square = new Float32Array(WEIGHT_ROWS * UNITS);
  private steps = new Int32Array(WEIGHT_ROWS);
  private isTouched = new Uint8Array(WEIGHT_ROWS);

  constructor(private random) {
    const { floats } = this.network;
    for (let index = 0; index < WEIGHT_ROWS * UNITS; index++)
      floats[index] = (random() - 0.5) * 0.15;
  }

  emptyMenu() {
    return this.menus[this.used];
  }

  /** Replaces the menu's ratings with their softmax, and samples from that. */
  pick(menu) {
    const { ratings, count } = menu;
    const best = ratings[menu.best()];
    let total = 0;
    for (let option = 0; option < count; option++)
      total += ratings[option] = Math.exp(ratings[option] - best) + 1e-9;
    for (let option = 0; option < count; option++) ratings[option] /= total;

    let taken = 0;
    for (let left = this.random() - ratings[0]; left > 0 && taken < count - 1;)
      left -= ratings[++taken];
    return (this.taken[this.used++] = taken);
  }

  /** Favours the choices made in a run of menus, by how much better than usual they turned out. */
  reward(first, end, advantage) {
    for (let index = first; index < end; index++)
      this.learn(this.menus[index], this.taken[index], advantage);
  }

  forget() {
    this.used = 0;
  }

  /** Takes a step of Adam in each row that has a gradient. */
  step(rate) {
    const { floats } = this.network;
    const { mean, square } = this;
    const gradient = this.gradient * UNITS;

    for (let row = 0; row < WEIGHT_ROWS; row++) {
      if (!this.isTouched[row]) continue;
      this.isTouched[row] = 0;
      const size = rate * Math.sqrt(1 - 0.995 ** ++this.steps[row]);

      for (let at = row * UNITS; at < (row + 1) * UNITS; at++) {
        const pull = floats[gradient + at];
        const direction = (mean[at] = 0.8 * mean[at] + 0.2 * pull + 1e-20);
        const spread = (square[at] = 0.995 * square[at] + 0.005 * pull * pull + 1e-20);
        floats[at] +=
          (size * direction) / (Math.sqrt(spread) + 2e-3) - rate * WEIGHT_DECAY * floats[at];
        floats[gradient + at] = 0;
      }
    }
  }

  trainedRows() {
    return [...this.steps.keys()].filter((row) => this.steps[row] > 0);
  }

  private learn(menu, taken, advantage) {
    const { ratings: odds, count, block, starts } = menu;
    const { floats, kernel } = this.network;
    const sum = (this.pulls + 1) * UNITS;

    let entropy = 0;
    for (let option = 0; option < count; option++) entropy -= odds[option] * Math.log(odds[option]);

    const isShowing = block >= TASKS * BLOCK_ROWS && (block / BLOCK_ROWS) % 4 === SHOW;
    const exploration = this.exploration * (isShowing ? EXPLORATION_IN_SHOWING : 1);

    let isPulled = false;
    for (let option = 0; option < count; option++) {
      const chance = odds[option];
      const spread = -chance * (Math.log(chance) + entropy) + EVENING * (1 / count - chance);
      const pull = this.rounded(
        advantage * (Number(option === taken) - chance) + exploration * spread,
      );
      if (pull === 0) continue;

      this.pullOn(menu, option, pull);
      isPulled = true;
    }
    if (!isPulled) return;

    this.spread(this.pulls + 1, starts[0], starts[1]);
    const bias = this.gradient + block + BIAS_ROW;
    this.network.integers[starts[0]] = this.pulls + 1;
    kernel.sum(bias, bias, 4 * starts[0], 4 * starts[0] + 4);
    this.isTouched[block + BIAS_ROW] = this.isTouched[block + OUTPUT_ROW] = 1;
    floats.fill(0, sum, sum + UNITS);
  }

  private rounded(pull) {
    if (Math.abs(pull) >= LEAST_PULL) return pull;
    return this.random() * LEAST_PULL < Math.abs(pull) ? Math.sign(pull) * LEAST_PULL : 0;
  }

  private pullOn({ block, sums, starts }, option, pull) {
    const { floats } = this.network;
    const hidden = (sums + 1 + option) * UNITS;
    const weights = (block + OUTPUT_ROW) * UNITS;
    const gradient = weights + this.gradient * UNITS;
    const pulls = this.pulls * UNITS;

    // It multiplies where it might branch, because half of the units are off, with no pattern.
    for (let unit = 0; unit < UNITS; unit++) {
      const share = pull * Number(floats[hidden + unit] > 0);
      floats[gradient + unit] += share * floats[hidden + unit];
      floats[pulls + UNITS + unit] += floats[pulls + unit] = share * floats[weights + unit];
    }
    this.spread(this.pulls, starts[option + 1], starts[option + 2]);
  }

  private spread(source, start, end) {
    const { integers, kernel } = this.network;
    kernel.spread(source, this.gradient, 4 * start, 4 * end);
    for (let item = start; item < end; item++) this.isTouched[integers[item]] = 1;
  }
}
