import type { JSX } from 'preact';
import { counted } from '../game/wording.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { TextField } from '../parts/fields.tsx';
import { Form, type FormValues } from '../parts/form.tsx';
import { When } from '../parts/when.tsx';
import { useSession } from '../session.ts';
import { MINUTES_A_DAY } from '../time.ts';
import type { AccountProps } from './account-props.ts';
import { cityOf, startOfDay, zoneOf } from './time-zones.ts';

export function Holiday({ account, changing }: AccountProps): JSX.Element {
  const { client } = useSession();
  const zone = zoneOf(account);

  function start(values: FormValues): Promise<unknown> {
    const until = startOfDay(values.text('back'), zone).toISOString();
    return changing(client.setAvailability({ holiday: { until } }));
  }

  if (account.holiday) {
    return (
      <p class="row">
        <span class="grow">
          You have a holiday until <When time={account.holiday.until} timeZone={zone} />,{' '}
          {cityOf(zone)} time.
        </span>
        <ActionButton act={() => changing(client.setAvailability({ holiday: null }))}>
          End my holiday
        </ActionButton>
      </p>
    );
  }

  const daysLeft = Math.floor(account.holidayMinutesLeft / MINUTES_A_DAY);
  return (
    <details>
      <summary>Take a holiday</summary>
      <Form action="Start my holiday" send={start}>
        <p>Your crews will see it. You have {counted(daysLeft, 'day')} left.</p>
        <TextField label={`Back on (${cityOf(zone)} time)`} name="back" kind="date" isRequired />
      </Form>
    </details>
  );
}
