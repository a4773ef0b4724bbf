import type { JSX } from 'preact';
import { type Invitation, isolated } from '../../client/index.ts';
import { InContest } from '../contests/about-contest.tsx';
import { WHAT_ENTERING_MEANS } from '../contests/enter-page.tsx';
import { WORDS, WordsContext } from '../editions.ts';
import { nullIfNotFound } from '../error-messages.ts';
import { paceInWords } from '../game/settings/pace.tsx';
import { counted } from '../game/wording.ts';
import { useLoaded } from '../hooks/use-loaded.ts';
import { DeadEnd } from '../parts/dead-end.tsx';
import { useSession } from '../session.ts';
import { Hero } from '../welcome/hero.tsx';
import { DEAD_LINKS } from './dead-links.ts';
import { Entering, type Entry } from './entering.tsx';

/** Says what a link leads to, and whether it still works, before anyone signs up. */
export function InvitePage({
  inviteCode,
  ...entry
}: Entry & { inviteCode: string }): JSX.Element | null {
  const { client } = useSession();
  const [loaded, reload] = useLoaded(async () => ({
    invitation: await client.invitation({ inviteCode }).catch(nullIfNotFound),
  }));
  if (!loaded) return null;

  const { invitation } = loaded;
  if (!invitation) {
    return (
      <DeadEnd title="This link leads to no game">
        <p>Part of it may be missing. Ask the host to send it again.</p>
      </DeadEnd>
    );
  }

  const obstacle = DEAD_LINKS[invitation.status];
  if (obstacle) {
    return (
      <DeadEnd title={obstacle.title}>
        <AboutGame invitation={invitation} />
        <p>{obstacle.advice}</p>
      </DeadEnd>
    );
  }

  const { edition, host, pace, freeSeats, contestId } = invitation;
  return (
    <WordsContext.Provider value={WORDS[edition ?? 'PLANET_NINE']}>
      <div class="narrow">
        <Hero
          title={host ? `${isolated(host.name)} has a seat for you` : 'A crew has a seat for you'}
        >
          <AboutGame invitation={invitation} />
          <p>
            Room for {counted(freeSeats, 'more player')}. {pace && paceInWords(pace)}
          </p>
          {contestId ? (
            <p>
              <InContest contestId={contestId} /> {WHAT_ENTERING_MEANS}
            </p>
          ) : (
            <p>If a bot is playing in your seat, you take over when that attempt ends.</p>
          )}
        </Hero>
        <Entering
          action="Take my seat"
          enter={() => client.joinGame({ inviteCode }).finally(() => void reload())}
          {...entry}
        />
      </div>
    </WordsContext.Provider>
  );
}

function AboutGame({ invitation }: { invitation: Invitation }): JSX.Element | null {
  const { name, host, edition, players } = invitation;
  if (!edition) return null;

  return (
    <p>
      {name && (
        <>
          <b>
            <bdi>{name}</bdi>
          </b>{' '}
          is{' '}
        </>
      )}
      {name ? 'a' : 'A'} cooperative card game, {WORDS[edition].title}, for {players} players
      {host && (
        <>
          , hosted by <bdi>{host.name}</bdi>
        </>
      )}
      .
    </p>
  );
}
