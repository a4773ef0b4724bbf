import { EXAMPLES, exampleNamed } from './examples.js';

const KEY = 'blanks';

/** The tokens and ids that the examples' answers have given, for the blanks of later examples. */
export class Blanks {
  constructor(storage) {
    this.storage = storage;
    /** Each blank's values, oldest first. A tab may still hold an old one. */
    this.values = JSON.parse(storage.getItem(KEY) ?? '{}');
  }

  learn(operationName, data) {
    for (const [blank, find] of Object.entries(exampleNamed(operationName)?.keeps ?? {})) {
      const value = data && find(data);
      if (value) (this.values[blank] ??= []).push(value);
    }
    this.storage.setItem(KEY, JSON.stringify(this.values));
  }

  /** Puts the newest values in place of blanks and of older values. Other text stays as it is. */
  fill(text) {
    let filled = text;
    for (const [blank, values] of Object.entries(this.values)) {
      for (const old of [blank, ...values]) filled = filled.replaceAll(old, values.at(-1));
    }
    return filled;
  }
}

/** Says what to do about the first blank that is left in a request. Null if there is none. */
export function complaintAboutBlanks(text) {
  for (const { name, keeps = {} } of EXAMPLES) {
    const blank = Object.keys(keeps).find((candidate) => text.includes(candidate));
    if (blank) return `Not sent: ${blank} is still blank. Run the tab ${name} first.`;
  }
  return null;
}
