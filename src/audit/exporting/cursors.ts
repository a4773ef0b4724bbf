// The cursor between two pages of an export. It is signed, because it carries the digest of the
// lines so far, and a caller could otherwise make the service sign any digest.

import { type ApiError, badInput } from '../../platform/api-error.ts';
import { withoutBlanks } from '../../platform/pasted.ts';
import { fieldsOf } from '../../platform/json-fields.ts';
import type { Keyring } from '../signing/keyring.ts';

const MAX_CURSOR_LENGTH = 4000;

export async function writeCursor(keyring: Keyring, content: { type: string }): Promise<string> {
  return Buffer.from(JSON.stringify(await keyring.sign(content))).toString('base64url');
}

/** Null unless the service wrote this cursor, with this type and its current key. */
export async function readCursor<Content extends { type: string }>(
  keyring: Keyring,
  type: Content['type'],
  text: string,
): Promise<Content | null> {
  const encoded = withoutBlanks(text).slice(0, MAX_CURSOR_LENGTH);
  const cursor = fieldsOf(Buffer.from(encoded, 'base64url').toString());
  if (cursor.type !== type || !(await keyring.hasSigned(cursor))) return null;

  delete cursor.publicKey;
  delete cursor.signature;
  return cursor as Content;
}

export function wrongCursor(): ApiError {
  return badInput(
    'after must be the next of a page of this export. If it is, start the export again.',
  );
}
