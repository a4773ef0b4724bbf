import type { JSX } from 'preact';
import { useHeld } from '../hooks/use-held.ts';
import { useLoaded } from '../hooks/use-loaded.ts';
import { Notices } from '../notices/notices.tsx';
import { Icon } from '../parts/icon.tsx';
import { TextSetting } from '../parts/text-setting.tsx';
import { Title } from '../parts/title.tsx';
import { LINKS, type Section } from '../routes.ts';
import { useSession } from '../session.ts';
import { StatisticsView } from '../statistics/statistics-view.tsx';
import { Apps } from './apps.tsx';
import { Deletion } from './deletion.tsx';
import { Devices } from './devices.tsx';
import { Holiday } from './holiday.tsx';
import { QuietHours } from './quiet-hours.tsx';
import { Receipts } from './receipts.tsx';
import { RecoveryReminder } from './recovery-code.tsx';
import { TimeZonePicker } from './time-zone-picker.tsx';

const TITLES: Readonly<Record<Section, string>> = {
  notices: 'Notices',
  statistics: 'Statistics',
  devices: 'Devices and recovery',
  apps: 'Connected apps',
  receipts: 'Key and receipts',
  deletion: 'Delete the account',
};

const FOR_MANAGERS: readonly Section[] = ['apps', 'deletion'];

export function AccountPage({ section }: { section?: Section }): JSX.Element {
  const { client } = useSession();
  const [token] = useLoaded(() => client.currentToken());
  // Another app may have paired this device with fewer rights.
  const mayManage = token?.scopes.includes('MANAGE') ?? false;

  return (
    <div class="narrow">
      {section && (
        <a class="way-back" href={LINKS.account}>
          <Icon name="back" /> Account
        </a>
      )}
      <Title text={section ? TITLES[section] : 'Account'} />
      {token && section && <Part section={section} mayManage={mayManage} />}
      {token && !section && <Overview mayManage={mayManage} />}
    </div>
  );
}

function Overview({ mayManage }: { mayManage: boolean }): JSX.Element | null {
  const { client } = useSession();
  const [account, changing] = useHeld(() => client.me());
  const sections = Object.keys(TITLES) as Section[];
  if (!account) return null;

  return (
    <>
      <RecoveryReminder />
      {mayManage && (
        <section class="panel">
          <TextSetting
            label="Your name"
            held={account.name}
            isRequired
            save={(name) => changing(client.updateAccount({ name }))}
          />
          <TimeZonePicker account={account} changing={changing} />
        </section>
      )}
      <nav class="panel menu" aria-label="More of your account">
        {sections
          .filter((section) => mayManage || !FOR_MANAGERS.includes(section))
          .map((section) => (
            <a key={section} href={LINKS.section(section)}>
              {TITLES[section]} <Icon name="next" />
            </a>
          ))}
      </nav>
      <section class="panel">
        <h2>When you are away</h2>
        <p>Your deadlines stop, and notices wait.</p>
        <QuietHours account={account} changing={changing} />
        <Holiday account={account} changing={changing} />
      </section>
    </>
  );
}

function Part({ section, mayManage }: { section: Section; mayManage: boolean }): JSX.Element {
  const { client } = useSession();

  switch (section) {
    case 'notices':
      return <Notices mayManage={mayManage} />;
    case 'statistics':
      return (
        <section class="panel">
          <StatisticsView read={() => client.myStatistics()} />
        </section>
      );
    case 'devices':
      return <Devices mayManage={mayManage} />;
    case 'apps':
      return <Apps />;
    case 'receipts':
      return <Receipts />;
    case 'deletion':
      return <Deletion />;
  }
}
