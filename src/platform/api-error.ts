export const ERROR_CODES = [
  'UNAUTHENTICATED',
  'FORBIDDEN',
  'NOT_FOUND',
  'BAD_USER_INPUT',
  'ILLEGAL_MOVE',
  'WRONG_STATE',
  'VERSION_CONFLICT',
  'RATE_LIMITED',
  'UNAVAILABLE',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

/** An error whose message is meant for the caller. The text of any other error never reaches one. */
export class ApiError extends Error {
  override readonly name: string = 'ApiError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly reason?: string,
  ) {
    super(message);
  }
}

export function badInput(message: string): ApiError {
  return new ApiError('BAD_USER_INPUT', message);
}
