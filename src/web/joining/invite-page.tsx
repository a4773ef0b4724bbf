import type { JSX } from 'preact';
import type { Invitation, InvitationStatus } from '../../client/index.ts';
import { WORDS, WordsContext } from '../editions.ts';
import { nullIfNotFound } from '../error-messages.ts';
import { paceInWords } from '../game/settings/pace.tsx';
import { counted } from '../game/wording.ts';
import { useLoaded } from '../hooks/use-loaded.ts';
import { DeadEnd } from '../parts/dead-end.tsx';
import { useSession } from '../session.ts';
import { Hero } from '../welcome/hero.tsx';
import { Entering, type Entry } from './entering.tsx';

type Obstacle = readonly [title: string, advice: string];

export const OBSTACLES: Partial<Record<InvitationStatus, Obstacle>> = {
  FULL: ['Every seat is taken', 'If one of them is yours, the game is on your start page.'],
  CLOSED: ['This game has been closed', 'Nobody can join it any more.'],
  REPLACED: ['This link has been replaced', 'Ask the host for the new one.'],
};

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

  const obstacle = OBSTACLES[invitation.status];
  if (obstacle) {
    return (
      <DeadEnd title={obstacle[0]}>
        <Game invitation={invitation} />
        <p>{obstacle[1]}</p>
      </DeadEnd>
    );
  }

  const { edition, host, pace, freeSeats } = invitation;
  return (
    <WordsContext.Provider value={WORDS[edition ?? 'PLANET_NINE']}>
      <div class="narrow">
        <Hero title={host ? `${host.name} has a seat for you` : 'A crew has a seat for you'}>
          <Game invitation={invitation} />
          <p>
            Room for {counted(freeSeats, 'more player')}. {pace && paceInWords(pace)}
          </p>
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

function Game({ invitation }: { invitation: Invitation }): JSX.Element | null {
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
