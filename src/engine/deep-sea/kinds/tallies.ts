// A task's progress is a list of tallies, each with its figures and its words.

/** Something that a task counts, and the range in which the count must end. */
export interface Tally {
  /** What is counted, in the plural. */
  readonly of: string;
  readonly count: number;
  readonly min: number | null;
  readonly max: number | null;
  /** The tally in words, such as "2 of 3 nines". */
  readonly text: string;
}

/** What a number of the counted things is called. */
export type Noun = (count: number) => string;

export interface Range {
  readonly min?: number;
  readonly max?: number;
}

/** `suffix` follows the noun, as in "2 tricks in a row". */
export function noun(singular: string, suffix = ''): Noun {
  return (count) => `${singular}${count === 1 ? '' : 's'} ${suffix}`.trimEnd();
}

export function tally(count: number, name: Noun, range: Range = {}): Tally {
  const { min = null, max = null } = range;
  return { of: name(2), count, min, max, text: textOf(count, name, range) };
}

function textOf(count: number, name: Noun, { min, max }: Range): string {
  if (max === 0) return `${count} ${name(count)} (none allowed)`;
  if (min === undefined) {
    return `${count} ${name(count)}${max === undefined ? '' : ` (at most ${max} allowed)`}`;
  }
  if (count > min && max === undefined) return `${count} ${name(count)} (${min} needed)`;
  return `${count} of ${min === max ? 'exactly ' : ''}${min} ${name(min)}`;
}
