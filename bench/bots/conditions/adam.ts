/** The Adam optimiser. Add to `gradient`, and `step` moves the weights that way. */
export class Adam {
  private steps = 0;

  /** `damping` slows the weights whose gradient is smaller than it, which are the rarely used. */
  constructor(
    private weights,
    private gradient,
    private damping,
  ) {
    this.mean = new Float64Array(weights.length);
    this.square = new Float64Array(weights.length);
  }

  /** `decay` is the share of each weight that a step at rate 1 takes away. */
  step(rate, decay = 0) {
    const { weights, gradient, mean, square, damping } = this;
    const size = rate * Math.sqrt(1 - 0.998 ** ++this.steps);
    for (let index = 0; index < weights.length; index++) {
      const pull = gradient[index];
      if (pull === 0 && square[index] === 0) continue;

      // The tiny term keeps an unused mean from becoming a subnormal number, which is very slow.
      mean[index] = 0.9 * mean[index] + 0.1 * pull + 1e-30;
      square[index] = 0.998 * square[index] + 0.002 * pull * pull;
      weights[index] +=
        (size * mean[index]) / (Math.sqrt(square[index]) + damping) - rate * decay * weights[index];
    }
    gradient.fill(0);
  }
}
