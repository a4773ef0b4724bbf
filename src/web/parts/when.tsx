import type { JSX } from 'preact';

const FORMAT: Intl.DateTimeFormatOptions = {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
};

interface WhenProps {
  readonly time: string;
  readonly timeZone?: string;
  readonly hasYear?: boolean;
}

/** Shows a time, in the browser's time zone unless it is given another. */
export function When({ time, timeZone, hasYear }: WhenProps): JSX.Element {
  const format = { ...FORMAT, timeZone, ...(hasYear && { year: 'numeric' as const }) };
  return <time dateTime={time}>{new Date(time).toLocaleString(undefined, format)}</time>;
}
