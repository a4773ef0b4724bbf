import { isHeader } from '../../audit/export-checks.ts';
import { type Header, digestAfter } from '../../audit/export-format.ts';
import { hasValidSignature } from '../../audit/signing/signatures.ts';
import { sha256 } from '../../platform/hashing.ts';
import { fieldsOf } from '../../platform/json-fields.ts';
import { readLines } from '../files.ts';

const SEAL = '{"sealed":"';

/** An export whose lines are those that were signed. Its play has not been judged. */
export interface Skimmed {
  readonly header: Header;
  readonly head: string;
  readonly publicKey: string;
  /** Up to this version every seal is open, so any later export has the very same lines. */
  readonly settledThrough: number;
  /** The hash of the entry that was asked for. Null if the export ends before it. */
  readonly hashAt: string | null;
}

/** Null unless the file is a whole export of this game. It costs a fraction of verifying. */
export async function skim(path: string, gameId: string, at = 0): Promise<Skimmed | null> {
  let header: Header | undefined;
  let ending: Record<string, unknown> | undefined;
  let hashAt: string | null = null;
  let [digest, version, settledThrough] = ['', 0, 0];

  for await (const lines of readLines(path)) {
    for (const { text } of lines) {
      const fields = fieldsOf(text);
      if (ending) return null;

      if (!header) {
        if (!isHeader(fields) || fields.gameId !== gameId) return null;
        header = fields;
      } else if (fields.type === 'signature') {
        ending = fields;
        continue;
      } else {
        version += 1;
        if (version === at) hashAt = sha256(JSON.stringify(fields.body ?? null));
        if (settledThrough === version - 1 && isAllOpen(text, fields)) settledThrough = version;
      }
      digest = digestAfter(digest, text);
    }
  }

  if (!header || ending?.digest !== digest || !hasValidSignature(ending)) return null;
  const [head, publicKey] = [String(ending.head), String(ending.publicKey)];
  return { header, head, publicKey, settledThrough, hashAt };
}

function isAllOpen(text: string, { openings }: Record<string, unknown>): boolean {
  return Array.isArray(openings) && text.split(SEAL).length - 1 === openings.length;
}
