import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Channel, Delivery, NoticeKind } from '../../client/index.ts';
import { useAskingAgain } from '../hooks/use-asking-again.ts';
import type { Changing } from '../hooks/use-held.ts';
import { useSaving } from '../hooks/use-saving.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Saves, Switch } from '../parts/fields.tsx';
import { SheetButton } from '../parts/sheet.tsx';
import { useSession } from '../session.ts';
import { ownChannel } from './device-push.ts';

const KINDS: readonly (readonly [NoticeKind, string])[] = [
  ['YOUR_TURN', 'A game needs me'],
  ['DEADLINE_NEAR', 'My deadline is near'],
  ['DEADLINE_PASSED', 'My deadline has passed'],
  ['NUDGED', 'Somebody nudges me'],
  ['ATTEMPT_ENDED', 'An attempt ends'],
  ['SEAT_OPEN', 'A seat falls free'],
  ['TABLE_FULL', 'A table is full'],
];

export interface ChannelsProps {
  readonly channels: readonly Channel[];
  readonly changing: Changing;
}

interface RowProps {
  readonly channel: Channel;
  readonly changing: Changing;
}

export function ChannelList({ channels, changing }: ChannelsProps): JSX.Element {
  return (
    <ul class="rows">
      {channels.map((channel) => (
        <Row key={channel.id} channel={channel} changing={changing} />
      ))}
    </ul>
  );
}

function Row({ channel, changing }: RowProps): JSX.Element {
  const { client } = useSession();
  const [test, setTest] = useState<Delivery | null>(null);
  const { id: channelId, status, label } = channel;
  const name = nameOf(channel);

  async function sendTest(): Promise<void> {
    setTest(null);
    setTest(await changing(client.testChannel({ channelId })));
  }

  return (
    <li class="channel" data-status={status}>
      <p>
        <b>{name}</b> <small>{healthOf(channel)}</small>
      </p>
      <p class="buttons">
        {status === 'UNCONFIRMED' ? (
          <ActionButton act={() => changing(client.addEmailAddress({ address: label }))}>
            Send again
          </ActionButton>
        ) : (
          <ActionButton label={`Test ${name}`} act={sendTest}>
            Test
          </ActionButton>
        )}
        <SheetButton title="Tell me when" face="Options" label={`Options for ${name}`}>
          <Kinds channel={channel} changing={changing} />
        </SheetButton>
        <ActionButton
          label={`Remove ${name}`}
          act={() => changing(client.deleteChannel({ channelId }))}
          question={{
            title: `Remove ${name}?`,
            text: 'It will get no more notices.',
            action: 'Remove it',
          }}
        >
          Remove
        </ActionButton>
      </p>
      <p role="status">
        {test && <TestResult test={test} channel={channel} changing={changing} />}
      </p>
    </li>
  );
}

/** Follows a test whose receiver is slow, so that it never stays "on its way". */
function TestResult({ test, channel, changing }: RowProps & { test: Delivery }): JSX.Element {
  const { client } = useSession();

  async function read(): Promise<Delivery> {
    if (test.status !== 'PENDING') return test;
    const deliveries = await changing(client.channelDeliveries({ channelId: channel.id }));
    return deliveries.find(({ id }) => id === test.id) ?? test;
  }

  const { status, result } = useAskingAgain(read, (latest) => latest.status === 'PENDING') ?? test;
  if (status === 'PENDING') return <>No answer yet…</>;
  if (status === 'DELIVERED') return <b class="good">That arrived.</b>;
  return <b class="bad">That did not arrive. {result}</b>;
}

function Kinds({ channel, changing }: RowProps): JSX.Element {
  const { client } = useSession();
  const { shown, isSaving, change } = useSaving({ kinds: channel.kinds }, ({ kinds }) =>
    changing(client.updateChannel({ channelId: channel.id, kinds })),
  );

  return (
    <Saves isSaving={isSaving}>
      {KINDS.map(([kind, label]) => (
        <Switch
          key={kind}
          label={label}
          isOn={shown.kinds.includes(kind)}
          onChange={(isOn) => {
            change({
              kinds: isOn ? [...shown.kinds, kind] : shown.kinds.filter((each) => each !== kind),
            });
          }}
        />
      ))}
    </Saves>
  );
}

function nameOf({ id, type, label }: Channel): string {
  if (type !== 'WEB_PUSH') return label.replace('https://', '');
  return id === ownChannel()?.channelId ? 'This device' : 'Another device';
}

function healthOf({ status, failingBecause, disabledBecause }: Channel): string {
  switch (status) {
    case 'UNCONFIRMED':
      return 'Open the mail that we sent, and confirm it there. It can be sent again after 10 minutes.';
    case 'FAILING':
      return `Not working. ${failingBecause}`;
    case 'DISABLED':
      return `Switched off. ${disabledBecause}`;
    default:
      return 'On';
  }
}
