import type { JSX } from 'preact';

const FORMAT: Intl.DateTimeFormatOptions = {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
};

/** Shows a time, in the browser's time zone unless it is given another. */
export function When({ time, timeZone }: { time: string; timeZone?: string }): JSX.Element {
  return (
    <time dateTime={time}>{new Date(time).toLocaleString(undefined, { ...FORMAT, timeZone })}</time>
  );
}
