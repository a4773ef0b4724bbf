import { hash } from 'node:crypto';
import canonicalize from 'canonicalize';

/** In lower-case hex. Text is hashed as UTF-8. */
export function sha256(data: string | Buffer): string {
  return hash('sha256', data);
}

/** The one spelling that RFC 8785 allows for a value. */
export function canonicalJson(value: object): string {
  return canonicalize(value) ?? 'null';
}

/** 128 bits that stand for these values, for keys and fingerprints that need not be full hashes. */
export function shortDigest(...values: unknown[]): string {
  return sha256(canonicalJson(values)).slice(0, 32);
}
