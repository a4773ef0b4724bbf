import { isSameSecret } from '../games/ids.ts';
import { derivedSeed } from '../log/fair-seed.ts';
import { onlyCode, unwrapped, withoutBlanks } from '../platform/pasted.ts';
import type { System } from '../platform/system.ts';
import { entryNumbers } from './in-game/terms.ts';

/** The underscores are optional, because some chat apps read them as italics and drop them. */
const CONTEST_ID = /ct_?([0-9a-f]{24})/g;
const ENTRY_CODE = /ct_?([0-9a-f]{24})_?([0-9a-f]{24})/g;

/** What a contest's entry codes are made from. */
export interface CodeSource {
  readonly terms: { readonly contestId: string; readonly entries: number };
  readonly codeKey: string;
}

/** It is random, because whoever knows it can read the standings. */
export function newContestId(system: System): string {
  return `ct_${system.randomHex(12)}`;
}

/** The id in what was pasted, such as a link to the standings. */
export function findContestId(pasted: string): string | null {
  const id = onlyMatch(CONTEST_ID, pasted);
  return id && `ct_${id}`;
}

/** The one entry code in what was typed or pasted. White space and letter case do not count. */
export function findEntryCode(pasted: string): string | null {
  const code = onlyMatch(ENTRY_CODE, pasted);
  return code && `ct_${code}`;
}

/** The code of entry 1 comes first. Each holds the contest's id, so entering needs no index. */
export function entryCodesOf({ terms, codeKey }: CodeSource): string[] {
  return entryNumbers(terms.entries).map((entry) => {
    const secret = derivedSeed(codeKey, `entry:${entry}`);
    return `${terms.contestId}_${secret.slice(0, 24)}`;
  });
}

/** Null if the code is not one of the contest's. */
export function entryOfCode(source: CodeSource, code: string): number | null {
  const index = entryCodesOf(source).findIndex((each) => isSameSecret(code, each));
  return index < 0 ? null : index + 1;
}

function onlyMatch(pattern: RegExp, pasted: string): string | null {
  const text = withoutBlanks(unwrapped(pasted)).toLowerCase();
  const found = [...text.matchAll(pattern)].map(([, ...parts]) => parts.join('_'));
  return onlyCode('The text', found);
}
