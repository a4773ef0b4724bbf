import type { JSX } from 'preact';
import { useHeld } from '../hooks/use-held.ts';
import { useSaving } from '../hooks/use-saving.ts';
import { Saves, Switch } from '../parts/fields.tsx';
import { useSession } from '../session.ts';
import { useStored } from '../storage.ts';
import { ChannelList, type ChannelsProps } from './channel-list.tsx';
import { ChatSteps } from './chat-steps.tsx';
import { ownChannel, pushObstacle, turnPushOff, turnPushOn } from './device-push.ts';
import { EmailSteps } from './email-steps.tsx';
import { EndedChannels } from './ended-channels.tsx';
import { Install } from './install.tsx';

export function Notices({ mayManage }: { mayManage: boolean }): JSX.Element | null {
  const { client } = useSession();
  const [held, changing] = useHeld(
    () => Promise.all([client.channels(), client.channelTypes()]),
    [useStored('push'), useStored('endedChannels')],
  );
  if (!held) return null;

  const [all, types] = held;
  const ofType = (wanted: string): ChannelsProps => ({
    channels: all.filter(({ type }) => type === wanted),
    changing,
  });

  return (
    <>
      <p>A notice tells you when a game needs you, so that you need not keep looking.</p>
      <EndedChannels inForce={all} />
      <section class="panel">
        <h2>On a phone or computer</h2>
        <DeviceSwitch {...ofType('WEB_PUSH')} />
        <ChannelList {...ofType('WEB_PUSH')} />
        <Install />
      </section>
      {mayManage && types.includes('EMAIL') && (
        <section class="panel">
          <h2>By email</h2>
          <ChannelList {...ofType('EMAIL')} />
          <EmailSteps changing={changing} />
        </section>
      )}
      <section class="panel">
        <h2>In a chat</h2>
        <ChannelList {...ofType('WEBHOOK')} />
        <ChatSteps changing={changing} />
      </section>
    </>
  );
}

function DeviceSwitch({ channels, changing }: ChannelsProps): JSX.Element {
  const { client } = useSession();
  const obstacle = pushObstacle();
  const held = { isOn: channels.some(({ id }) => id === ownChannel()?.channelId) };
  const { shown, isSaving, change } = useSaving(held, ({ isOn }) =>
    changing(isOn ? turnPushOn(client) : turnPushOff(client)),
  );
  if (obstacle) return <p>{obstacle}</p>;

  return (
    <Saves isSaving={isSaving}>
      <Switch
        label="Notices on this device"
        isOn={shown.isOn}
        onChange={(isOn) => {
          change({ isOn });
        }}
      />
    </Saves>
  );
}
