import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ActionButton } from '../parts/action-button.tsx';
import { Sheet } from '../parts/sheet.tsx';
import { useSession } from '../session.ts';
import type { AccountProps } from './account-props.ts';
import { allZones, browserTimeZone, cityOf, matches } from './time-zones.ts';

export function TimeZonePicker({ account, changing }: AccountProps): JSX.Element {
  const { client } = useSession();
  const [isOpen, setOpen] = useState(false);
  const { timeZone, timeZoneAmbiguous } = account;

  async function choose(zone: string): Promise<void> {
    await changing(client.updateAccount({ timeZone: zone }));
    setOpen(false);
  }

  return (
    <p class="row">
      <span class="grow">
        Time zone: <b>{timeZone ? cityOf(timeZone) : 'not set'}</b>
        {timeZoneAmbiguous && ', which could mean several places'}
      </span>
      <button
        aria-label="Change the time zone"
        onClick={() => {
          setOpen(true);
        }}
      >
        Change
      </button>
      {isOpen && (
        <Sheet
          title="Time zone"
          onClose={() => {
            setOpen(false);
          }}
        >
          <ZoneList choose={choose} />
        </Sheet>
      )}
    </p>
  );
}

function ZoneList({ choose }: { choose: (zone: string) => Promise<void> }): JSX.Element {
  const zones = useMemo(allZones, []);
  const [search, setSearch] = useState('');
  const found = zones.filter((zone) => matches(zone, search));
  const own = browserTimeZone();

  return (
    <>
      <label class="field">
        Search for a large city near you
        <input
          type="search"
          value={search}
          onInput={({ currentTarget }) => {
            setSearch(currentTarget.value);
          }}
        />
      </label>
      <div class="menu zones">
        {!search && (
          <ActionButton act={() => choose(own)}>
            <b>{cityOf(own)}</b> <small>This device’s zone</small>
          </ActionButton>
        )}
        {found.map(({ id, city, detail }) => (
          <ActionButton key={id} act={() => choose(id)}>
            {city} <small>{detail}</small>
          </ActionButton>
        ))}
        <p role="status">{found.length === 0 && 'No zone has that name. Try your capital.'}</p>
      </div>
    </>
  );
}
