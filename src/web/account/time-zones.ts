import type { Account } from '../../client/index.ts';

export interface Zone {
  readonly id: string;
  /** "São Paulo" is "Sao Paulo". */
  readonly city: string;
  /** "Brasilia Standard Time, GMT-03:00" */
  readonly detail: string;
}

/** Some browsers still list these zones under a city's former name. */
const PRESENT_NAMES: Partial<Record<string, string>> = {
  Calcutta: 'Kolkata',
  Godthab: 'Nuuk',
  Katmandu: 'Kathmandu',
  Kiev: 'Kyiv',
  Rangoon: 'Yangon',
  Saigon: 'Ho Chi Minh',
};

export function browserTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** The zone in which the player's dates and hours are read. */
export function zoneOf({ timeZone, timeZoneAmbiguous, quietHours }: Account): string {
  if (timeZoneAmbiguous) return browserTimeZone();
  return timeZone ?? quietHours?.timeZone ?? browserTimeZone();
}

export function cityOf(zone: string): string {
  const city = zone.slice(zone.lastIndexOf('/') + 1).replaceAll('_', ' ');
  return PRESENT_NAMES[city] ?? city;
}

export function allZones(): Zone[] {
  const now = Date.now();
  return [...new Set([...Intl.supportedValuesOf('timeZone'), 'UTC'])]
    .map((id) => ({
      id,
      city: cityOf(id),
      detail: `${zoneName(id, 'longGeneric', now)}, ${zoneName(id, 'longOffset', now)}`,
    }))
    .sort((a, b) => a.city.localeCompare(b.city));
}

/** Ignores case, accents and the order of the words. */
export function matches({ id, city, detail }: Zone, search: string): boolean {
  const known = plain(`${id} ${city} ${detail}`);
  return plain(search)
    .split(/[\s,/_]+/)
    .every((word) => known.includes(word));
}

/** The instant at which a day, such as 2030-07-01, begins in a zone. */
export function startOfDay(day: string, zone: string): Date {
  const midnightInUtc = Date.parse(`${day}T00:00Z`);
  const guess = midnightInUtc - offsetMs(zone, midnightInUtc);
  // The clocks may change between the two instants. If they skip midnight, the guess is right.
  const offset = offsetMs(zone, guess);
  const start = midnightInUtc - offset;
  return new Date(offsetMs(zone, start) === offset ? start : Math.max(start, guess));
}

function offsetMs(zone: string, time: number): number {
  const offset = /[+-]\d\d:\d\d/.exec(zoneName(zone, 'longOffset', time))?.[0] ?? 'Z';
  return 0 - Date.parse(`1970-01-01T00:00${offset}`);
}

function zoneName(timeZone: string, style: 'longGeneric' | 'longOffset', time: number): string {
  const parts = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: style }).formatToParts(
    time,
  );
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? '';
}

function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
