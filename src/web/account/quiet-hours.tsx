import type { JSX } from 'preact';
import { useSaving } from '../hooks/use-saving.ts';
import { type Option, Saves, Select, Switch } from '../parts/fields.tsx';
import { useSession } from '../session.ts';
import { MINUTES_A_DAY } from '../time.ts';
import type { AccountProps } from './account-props.ts';
import { cityOf, zoneOf } from './time-zones.ts';

const STEP = 30;
const LONGEST = 16 * 60;

const NIGHT = { from: '22:00', until: '08:00' };

export function QuietHours({ account, changing }: AccountProps): JSX.Element {
  const { client } = useSession();
  const timeZone = account.quietHours?.timeZone ?? zoneOf(account);

  const { shown, isSaving, change } = useSaving(
    { quietHours: account.quietHours },
    ({ quietHours }) => {
      // The service knows the zone, if there is one, and another device may just have changed it.
      const zone = account.timeZone || account.quietHours ? undefined : timeZone;
      return changing(
        client.setAvailability({ quietHours: quietHours && { ...quietHours, timeZone: zone } }),
      );
    },
  );
  const hours = shown.quietHours;
  const set = (from: string, until: string): void => {
    change({ quietHours: { from, until, timeZone } });
  };

  return (
    <Saves isSaving={isSaving}>
      <Switch
        label="Keep quiet hours each day"
        isOn={hours !== null}
        onChange={(isOn) => {
          change({ quietHours: isOn ? { ...NIGHT, timeZone } : null });
        }}
      />
      {hours && (
        <div class="row">
          <Select
            label={`From (${cityOf(timeZone)} time)`}
            options={timesAfter('23:30', MINUTES_A_DAY, hours.from)}
            value={hours.from}
            onChange={(from) => {
              set(from, endFor(from, hours));
            }}
          />
          <Select
            label="Until"
            options={timesAfter(hours.from, LONGEST, hours.until)}
            value={hours.until}
            onChange={(until) => {
              set(hours.from, until);
            }}
          />
        </div>
      )}
    </Saves>
  );
}

/** Keeps the end if that gives an allowed length, and otherwise keeps the length. */
function endFor(from: string, before: typeof NIGHT): string {
  const length = minutesBetween(from, before.until);
  if (length > 0 && length <= LONGEST) return before.until;
  return timeOf(minutesOf(from) + minutesBetween(before.from, before.until));
}

/** Includes `held`, which another app may have set to any minute. */
function timesAfter(start: string, span: number, held: string): Option<string>[] {
  const times = Array.from({ length: span / STEP }, (_, index) =>
    timeOf(minutesOf(start) + (index + 1) * STEP),
  );
  return (times.includes(held) ? times : [held, ...times]).map((time) => [time, time]);
}

function minutesBetween(from: string, until: string): number {
  return (minutesOf(until) - minutesOf(from) + MINUTES_A_DAY) % MINUTES_A_DAY;
}

function minutesOf(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

function timeOf(minutes: number): string {
  return new Date(minutes * 60_000).toISOString().slice(11, 16);
}
