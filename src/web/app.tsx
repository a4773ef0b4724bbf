import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { AccountPage } from './account/account-page.tsx';
import { ContestPage } from './contests/contest-page.tsx';
import { EnterPage } from './contests/enter-page.tsx';
import { GamePage } from './game/game-page.tsx';
import { useRoute } from './hooks/use-route.ts';
import { InboxPage } from './inbox/inbox-page.tsx';
import { InvitePage } from './joining/invite-page.tsx';
import { WatchPage } from './joining/watch-page.tsx';
import { Keeper } from './keeping/keeper.ts';
import { KeeperContext } from './keeping/use-keeper.ts';
import { refreshPush } from './notices/device-push.ts';
import { ReviewPage } from './review/review-page.tsx';
import type { Route } from './routes.ts';
import { Masthead } from './shell/masthead.tsx';
import { Shell } from './shell/shell.tsx';
import { useStored } from './storage.ts';
import { Welcome } from './welcome/welcome.tsx';

export function App(): JSX.Element {
  const route = useRoute();
  const token = useStored('token');
  const keeper = useMemo(() => new Keeper(token), [token]);
  const address = JSON.stringify(route);

  // A sign-up button also promises a next step, such as taking a seat. It holds for that page only.
  const [promisedAt, setPromisedAt] = useState<string | null>(null);
  const isPromised = promisedAt === address;
  const promise = (): void => {
    setPromisedAt(address);
  };
  useEffect(() => {
    setPromisedAt(null);
  }, [address]);

  useEffect(() => {
    if (!token) return;
    keeper.start();
    // If this fails, the next visit tries again.
    refreshPush(keeper.client).catch(() => undefined);
  }, [keeper]);

  function page(): JSX.Element {
    const entry = { isSignedIn: token !== null, hasAgreed: isPromised, onAgree: promise };
    if (route.page === 'JOIN') return <InvitePage inviteCode={route.inviteCode} {...entry} />;
    if (route.page === 'WATCH') return <WatchPage spectatorCode={route.spectatorCode} {...entry} />;
    if (route.page === 'ENTER') return <EnterPage entryCode={route.entryCode} {...entry} />;
    if (route.page === 'CONTEST')
      return <ContestPage contestId={route.contestId} isSignedIn={entry.isSignedIn} />;
    if (!token) return <Welcome isAtHome={route.page === 'INBOX'} onFirstMission={promise} />;
    return ownPage(route, isPromised);
  }

  return (
    <Shell token={token} client={keeper.client} address={address}>
      <KeeperContext.Provider value={keeper}>
        <Masthead isSignedIn={token !== null} />
        <main key={`${address} ${token}`}>{page()}</main>
      </KeeperContext.Provider>
    </Shell>
  );
}

function ownPage(route: Route, startsFirstMission: boolean): JSX.Element {
  switch (route.page) {
    case 'ACCOUNT':
      return <AccountPage section={route.section} />;
    case 'GAME':
      return <GamePage gameId={route.gameId} />;
    case 'REVIEW':
      return <ReviewPage gameId={route.gameId} number={route.number} />;
    default:
      return <InboxPage startsFirstMission={startsFirstMission} />;
  }
}
