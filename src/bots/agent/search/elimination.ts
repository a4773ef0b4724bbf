/** One of the moves that are being compared. */
export interface Candidate<Choice> {
  readonly choice: Choice;
  /** Added to the candidate's mean result when candidates are ranked. */
  readonly bonus: number;
}

/** Samples the hidden cards once, and returns a function that scores any choice on that sample. */
export type Trial<Choice> = () => (choice: Choice) => number;

/** Ways to spend fewer playouts. */
export interface Thrift {
  /** What drawing a sample counts for, in playouts. */
  readonly sampleCost: number;
  /** A choice is dropped once it is unlikely to beat the leader by more than this. */
  readonly tolerance: number;
}

const NO_THRIFT: Thrift = { sampleCost: 0, tolerance: 0 };

const SAMPLES_A_ROUND = 24;

/** A choice is dropped when it trails the leader by this many standard errors. */
const CUTOFF = 2.5;

/**
 * Successive elimination: tries all the choices on the same samples, and drops the weak ones after
 * each round, until one is left or the playouts are spent.
 */
export function bestOf<Choice>(
  candidates: readonly Candidate<Choice>[],
  playouts: number,
  trial: Trial<Choice>,
  { sampleCost, tolerance }: Thrift = NO_THRIFT,
): Choice {
  let left = candidates.map(({ choice, bonus }) => ({
    choice,
    bonus,
    results: [] as number[],
    score: bonus,
  }));
  const leader = (): (typeof left)[number] =>
    left.reduce((best, each) => (each.score > best.score ? each : best));

  for (let spent = 0; left.length > 1 && spent < playouts;) {
    for (let samples = 0; samples < SAMPLES_A_ROUND && spent < playouts; samples++) {
      const resultOf = trial();
      for (const { choice, results } of left) results.push(resultOf(choice));
      spent += sampleCost + left.length;
    }

    for (const each of left) each.score = each.bonus + meanOf(each.results);
    const best = leader();
    left = left.filter(
      (each) =>
        each === best ||
        best.score - each.score + tolerance < CUTOFF * standardError(best.results, each.results),
    );
  }
  return leader().choice;
}

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The standard error of the mean difference. It adds 1 to the sum of squares, so it is never 0. */
function standardError(ones: readonly number[], others: readonly number[]): number {
  const differences = ones.map((one, sample) => one - others[sample]!);
  const mean = meanOf(differences);
  const squares = differences.reduce((sum, difference) => sum + (difference - mean) ** 2, 1);
  return Math.sqrt(squares) / differences.length;
}
