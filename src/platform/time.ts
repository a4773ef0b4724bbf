import { badInput } from './api-error.ts';

// Instants are milliseconds since 1970 where they are reckoned with, and ISO 8601 where they are shown.

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const WITH_OFFSET = /^(\d{4}-\d\d-\d\d)[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/i;

export function iso(instant: number): string {
  return new Date(instant).toISOString();
}

/** A time with no offset is refused, since it would mean something else in every zone. */
export function parseInstant(field: string, typed: unknown): number {
  const text = typeof typed === 'string' ? typed.trim() : '';
  const day = WITH_OFFSET.exec(text)?.[1];
  const instant = Date.parse(text);

  // Date.parse would take 30 February for a day in March.
  if (day && !Number.isNaN(instant) && iso(Date.parse(day)).startsWith(day)) return instant;
  throw badInput(`${field} must be a time with its offset, such as 2030-07-01T08:00:00Z.`);
}
