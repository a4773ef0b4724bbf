import { ApiError, type ErrorCode } from '../platform/api-error.ts';
import type { Scope } from './scopes.ts';

/** What may be kept of an Authorization value: never the token itself. */
export type Credential = Readonly<
  { kind: 'NONE' } | { kind: 'REFUSED'; code: ErrorCode; message: string; reason?: string } | Proof
>;

/** A JWT is kept as the facts that were verified, so that a push needs no issuer. */
export type Proof = Readonly<
  | { kind: 'TOKEN'; tokenHash: string }
  | { kind: 'JWT'; playerId: string; scopes: readonly Scope[]; until: number }
>;

export interface Caller {
  readonly playerId: string;
  readonly scopes: readonly Scope[];
  readonly proof: Proof;
  /** The account's generation when the caller was checked. */
  readonly generation: string | undefined;
}

export function requireCaller(caller: Caller | null, scope: Scope): Caller {
  if (!caller) {
    throw new ApiError(
      'UNAUTHENTICATED',
      'This needs a token. Call register, then send "Authorization: Bearer TOKEN".',
    );
  }
  if (caller.scopes.includes(scope)) return caller;

  const message = `This needs a token with the scope ${scope}. Yours has ${caller.scopes.join(' and ')}.`;
  throw new ApiError('FORBIDDEN', message, 'MISSING_SCOPE');
}

/** The same for a token that never existed, was revoked, or belonged to a deleted account. */
export function invalidToken(): ApiError {
  return new ApiError('UNAUTHENTICATED', 'The token is not valid.');
}

export function expiredToken(): ApiError {
  return new ApiError('UNAUTHENTICATED', 'The token has expired.', 'TOKEN_EXPIRED');
}
