import type { JSX } from 'preact';
import { Reminders } from '../account/reminders.tsx';
import { OwnContests } from '../contests/own-contests.tsx';
import { noneIfForbidden } from '../error-messages.ts';
import { callFor } from '../game/wording.ts';
import { useLoaded } from '../hooks/use-loaded.ts';
import { useSubscription } from '../hooks/use-subscription.ts';
import { PastedLink } from '../joining/pasted-link.tsx';
import { SheetButton } from '../parts/sheet.tsx';
import { Title } from '../parts/title.tsx';
import { useSession } from '../session.ts';
import { FirstMission } from '../teaching/first-mission.tsx';
import { Invitation } from './invitation.tsx';
import { Listings } from './listings.tsx';
import { LostSeats } from './lost-seats.tsx';
import { NewGame } from './new-game.tsx';
import { useGamePages } from './use-game-pages.ts';

export function InboxPage({ startsFirstMission }: { startsFirstMission: boolean }): JSX.Element {
  const { client } = useSession();
  const played = useGamePages((after) => client.meGames({ after }));
  const watched = useGamePages((after) => client.meWatchedGames({ after }));
  const [invitations, reloadInvitations] = useLoaded(() =>
    client.invitations().catch(noneIfForbidden),
  );

  useSubscription(async (options) => {
    const changes = client.subscribe('subscription { inboxUpdated { gameId } }', {}, options);
    while (!(await changes.next()).done) await Promise.all([played.reload(), reloadInvitations()]);
  });

  if (startsFirstMission) {
    return (
      <div class="narrow">
        <Title text="Your first mission" />
        <FirstMission startsAtOnce />
      </div>
    );
  }

  return (
    <div class="narrow">
      <Title text="Your games" news={played.games?.map(callFor).find(Boolean)} />
      <Reminders />
      {played.games && <LostSeats listed={played.games} isWhole={!played.hasMore} />}
      {invitations && invitations.length > 0 && (
        <ul class="rows" aria-label="Invitations">
          {invitations.map((invitation) => (
            <Invitation
              key={invitation.gameId}
              invitation={invitation}
              onDeclined={reloadInvitations}
            />
          ))}
        </ul>
      )}

      {played.games?.length === 0 && <FirstMission />}
      <p class="buttons">
        <SheetButton title="New game">
          <NewGame />
        </SheetButton>
        <SheetButton title="Join with a link">
          <PastedLink />
        </SheetButton>
      </p>

      <Listings label="Games that you play" pages={played} />
      {Boolean(watched.games?.length) && <h2>Watching</h2>}
      <Listings label="Games that you watch" pages={watched} />
      {Boolean(played.games?.length) && <FirstMission isQuiet />}
      <OwnContests />
    </div>
  );
}
