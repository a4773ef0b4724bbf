import { malformed } from './errors.ts';

/** Whatever charset a header names, JSON is UTF-8, unless a byte-order mark says UTF-16. */
export function decodeBody(body: Uint8Array): string {
  const mark = Buffer.from(body.subarray(0, 2)).toString('hex');
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8';

  try {
    // The decoder drops the mark, and refuses bytes that would otherwise garble a name.
    return new TextDecoder(encoding, { fatal: true }).decode(body);
  } catch {
    throw malformed(`The body is not ${encoding.toUpperCase()}.`);
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw malformed(`The body is not JSON: ${(error as SyntaxError).message}`);
  }
}
