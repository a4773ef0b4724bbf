import type { JSX } from 'preact';
import type { Contest, Standing } from '../../client/index.ts';
import { ShareLink } from '../game/crew/share-link.tsx';
import { useLoaded } from '../hooks/use-loaded.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { CopyButton } from '../parts/copy-button.tsx';
import { Panel } from '../parts/panel.tsx';
import { LINKS, wholeLink } from '../routes.ts';
import { useSession } from '../session.ts';

interface OrganisingProps {
  readonly contest: Contest;
  readonly standings: readonly Standing[];
  readonly onClosed: () => Promise<void>;
}

/** What only the organiser of an open contest sees. */
export function Organising({ contest, standings, onClosed }: OrganisingProps): JSX.Element {
  const { client } = useSession();
  const playing = standings.filter(({ isFinished }) => !isFinished).length;
  // A link leads back into a game that everyone left before its first deal.
  const used = standings.filter(({ players, isFinished }) => players.length > 0 || isFinished);
  const unfinished =
    playing === 1 ? 'One crew has not finished. ' : `${playing} crews have not finished. `;

  return (
    <>
      <Panel
        title={`Entry links: ${used.length} of ${contest.entries} used`}
        isOpen={used.length === 0}
      >
        <EntryLinks contestId={contest.id} used={used.map(({ entry }) => entry)} />
      </Panel>
      <p class="buttons">
        <ActionButton
          act={() => client.closeContest({ contestId: contest.id }).then(onClosed)}
          question={{
            title: 'Close the contest for everyone?',
            text: `${playing > 0 ? unfinished : ''}Every game ends at once, and the deals become public. This cannot be undone.`,
            action: 'Close it for good',
          }}
        >
          Close the contest
        </ActionButton>
      </p>
    </>
  );
}

function EntryLinks({
  contestId,
  used,
}: {
  contestId: string;
  used: readonly number[];
}): JSX.Element {
  const { client } = useSession();
  const [loaded] = useLoaded(() => client.contestEntryCodes({ contestId }));
  const unused = (loaded?.entryCodes ?? [])
    .map((code, index) => ({ entry: index + 1, hash: LINKS.enter(code) }))
    .filter(({ entry }) => !used.includes(entry));
  const list = unused.map(({ entry, hash }) => `Crew ${entry}: ${wholeLink(hash)}`).join('\n');

  return (
    <>
      <p>
        Send each link to one player of a crew. It works once, and that player then invites the
        others.
      </p>
      {unused.length > 1 && (
        <p class="row">
          <span class="grow">All {unused.length} unused links, as a list</span>
          <CopyButton text={list} />
        </p>
      )}
      {unused.map(({ entry, hash }) => (
        <ShareLink key={entry} label={`Link for crew ${entry}`} hash={hash} />
      ))}
    </>
  );
}
