import { CrewError, type ErrorCode } from '../client/index.ts';
import { capitalized } from './game/wording.ts';

/** A failure of the page's own, whose message is already written for a player. */
export class Obstacle extends Error {}

/** Replacements for the error messages that are written for programmers, by reason. */
const BY_REASON: Partial<Record<string, string>> = {
  OTHER_STEP: 'The table has moved on. Look again, and choose anew.',
  MOVE_NOT_OFFERED: 'The table has moved on. Look again, and choose anew.',
  REGISTRATION_CLOSED: 'This service takes no new players. If you have an account, use a code.',
  MISSING_SCOPE: 'This device may not do that. Use the one that you signed up on.',
};

/** The parts of other messages that name a field of the API. */
const PHRASES: readonly (readonly [RegExp, string])[] = [
  [/nextTrick needs bySuit/, 'a lead alone would never be played. Choose a card for a suit'],
  [/nextTrick needs a lead/, 'choose a card to lead'],
  [/\b(?:pace|quietHours|custom)\./g, ''],
  [/holiday\.until/g, 'the end of your holiday'],
  [/\bclosesAt\b/g, 'the closing time'],
  [/\burl\b/g, 'the address'],
];

const FIELDS = /\b[a-z]+[A-Z][a-z]+\b/g;

const TIME = /\d{4}-\d\d-\d\dT[\d:.]+Z/g;

export function inPlainWords(error: unknown): string {
  if (error instanceof Obstacle) return error.message;
  if (!(error instanceof CrewError)) return 'Something went wrong on this page. Reload it.';
  if (error.code === 'UNAVAILABLE')
    return 'The service cannot be reached just now. Try again in a moment.';
  if (error.code === 'UNAUTHENTICATED')
    return 'You have been signed out. Sign in again with a code.';

  const text =
    BY_REASON[error.reason ?? ''] ??
    PHRASES.reduce((message, [field, words]) => message.replace(field, words), error.message)
      .replace(TIME, (time) => new Date(time).toLocaleString())
      .replace(FIELDS, (name) => name.replace(/[A-Z]/, ' $&').toLowerCase());
  return capitalized(text);
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): error is CrewError {
  return error instanceof CrewError && codes.includes(error.code);
}

/** For `catch`, where a page has its own way to say that something does not exist. */
export function nullIfNotFound(error: unknown): null {
  if (hasCode(error, 'NOT_FOUND')) return null;
  throw error;
}

/** For `catch`, where a list is empty on a device that may not ask for it. */
export function noneIfForbidden(error: unknown): [] {
  if (hasCode(error, 'FORBIDDEN')) return [];
  throw error;
}
