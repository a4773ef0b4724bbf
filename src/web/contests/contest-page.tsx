import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Contest, CrewClient, Standing } from '../../client/index.ts';
import { nullIfNotFound } from '../error-messages.ts';
import { ShareLink } from '../game/crew/share-link.tsx';
import { useLoaded } from '../hooks/use-loaded.ts';
import { useReturns } from '../hooks/use-returns.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { DeadEnd } from '../parts/dead-end.tsx';
import { Title } from '../parts/title.tsx';
import { fetchPages } from '../review/fetch-export.ts';
import { LINKS } from '../routes.ts';
import { saveFile } from '../save-file.ts';
import { useSession } from '../session.ts';
import { AboutContest } from './about-contest.tsx';
import { Organising } from './organising.tsx';
import { Standings } from './standings.tsx';

/** A visitor needs no account, and so has no socket. The page asks again instead. */
const REFRESH_MS = { OPEN: 20_000, CLOSING: 3000 };

interface Found {
  readonly contest: Contest;
  readonly standings: readonly Standing[];
}

export function ContestPage({
  contestId,
  isSignedIn,
}: {
  contestId: string;
  isSignedIn: boolean;
}): JSX.Element | null {
  const { client } = useSession();
  const [me] = useLoaded(async () => (isSignedIn ? client.me() : null));
  const [loaded, reload] = useLoaded(
    async () => ({ found: await find(client, contestId).catch(nullIfNotFound) }),
    [useReturns()],
  );
  const status = loaded?.found?.contest.status;

  useEffect(() => {
    if (!status || status === 'CLOSED') return;
    const timer = setInterval(() => {
      if (!document.hidden) void reload();
    }, REFRESH_MS[status]);
    return () => {
      clearInterval(timer);
    };
  }, [status]);

  if (!loaded) return null;
  if (!loaded.found) {
    return (
      <DeadEnd title="This link leads to no contest">
        <p>Part of it may be missing. Ask for it again.</p>
      </DeadEnd>
    );
  }

  const { contest, standings } = loaded.found;
  return (
    <div class="narrow">
      <Title text={contest.name} />
      <AboutContest contest={contest} />
      {status === 'OPEN' && me?.id === contest.organiser.id && (
        <Organising contest={contest} standings={standings} onClosed={reload} />
      )}
      <h2>{status === 'CLOSED' ? 'Final standings' : 'Standings so far'}</h2>
      <Standings standings={standings} myId={me?.id} />
      <section class="panel">
        <ShareLink label="Link to these standings" hash={LINKS.contest(contest.id)} />
      </section>
      <Proof contest={contest} />
    </div>
  );
}

/** The standings are read second, so that they are final if the contest is closed. */
async function find(client: CrewClient, id: string): Promise<Found> {
  const contest = await client.contest({ id });
  return { contest, standings: await client.contestStandings({ id }) };
}

function Proof({ contest: { id, status, commitment } }: { contest: Contest }): JSX.Element {
  const { client } = useSession();
  const download = (): Promise<void> =>
    fetchPages(id, (after) => client.contestExport({ contestId: id, after })).then(saveFile);

  return (
    <section class="panel">
      <h2>Is it fair?</h2>
      <p>
        All deals follow from one secret, which was fixed when the contest was made.{' '}
        {status === 'CLOSED' ? 'Anyone can now' : 'Once it has closed, anyone can'} download every
        game, and check the deals and these standings with the command <code>crew verify</code>.
      </p>
      {status === 'CLOSED' && (
        <ActionButton act={download}>Download the whole contest</ActionButton>
      )}
      <p>
        No check can rule out a second account, or crews that tell each other about a deal. And the
        service's operator chose the secret, and knows the deals.
      </p>
      <small>The secret's fingerprint is {commitment}.</small>
    </section>
  );
}
