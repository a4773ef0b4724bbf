import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App, Scope } from '../../client/index.ts';
import { titleOf } from '../game/wording.ts';
import { useHeld } from '../hooks/use-held.ts';
import { useLoaded } from '../hooks/use-loaded.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { When } from '../parts/when.tsx';
import { useSession } from '../session.ts';

const NAMED_GAMES = 3;

const RIGHTS: Partial<Record<Scope, string>> = {
  READ: 'Can see',
  MOVE: 'Can play in',
  PLAY: 'Can play in, host and leave',
};

export function Apps(): JSX.Element {
  const { client } = useSession();
  const [apps, changing] = useHeld(readAll);
  const [news, setNews] = useState('');

  async function readAll(): Promise<App[]> {
    let page = await client.apps({});
    const all = [...page.nodes];
    while (page.pageInfo.hasNextPage) {
      page = await client.apps({ after: page.pageInfo.endCursor });
      all.push(...page.nodes);
    }
    return all;
  }

  async function revoke({ id, name }: App): Promise<void> {
    await changing(client.revokeApp({ appId: id }));
    setNews(`${name} can no longer use your account.`);
  }

  return (
    <section class="panel">
      {apps?.length === 0 && <p>No other app can use your account.</p>}
      <ul class="rows">
        {apps?.map((app) => (
          <li key={app.id} class="row">
            <Description app={app} />
            <ActionButton
              label={`Revoke ${app.name}`}
              act={() => revoke(app)}
              question={{
                title: `Revoke ${app.name}?`,
                text: 'It will lose its access, and stop sending you notices.',
                action: 'Revoke it',
              }}
            >
              Revoke
            </ActionButton>
          </li>
        ))}
      </ul>
      <p role="status">{news}</p>
    </section>
  );
}

function Description({ app }: { app: App }): JSX.Element {
  const { name, host, clientId, createdAt, scopes, gameIds } = app;

  return (
    <span class="grow">
      <b>{name}</b>, since <When time={createdAt} />. {RIGHTS[scopes.at(-1) ?? 'READ']}{' '}
      {gameIds ? <GameTitles gameIds={gameIds} /> : 'all your games'}.{' '}
      {!host && (
        <small>
          It calls itself “<bdi>{clientId}</bdi>”, which nobody has checked.
        </small>
      )}
    </span>
  );
}

/** Names the first few games. One that the player has left since can no longer be read. */
function GameTitles({ gameIds }: { gameIds: readonly string[] }): JSX.Element {
  const { client } = useSession();
  const [titles] = useLoaded(async () => {
    const reads = gameIds.slice(0, NAMED_GAMES).map((id) => client.game({ id }));
    const results = await Promise.allSettled(reads);
    return results.flatMap((read) => (read.status === 'fulfilled' ? titleOf(read.value) : []));
  });

  const more = titles?.length === gameIds.length ? '' : '; …';
  return (
    <>
      {gameIds.length} of your games
      {Boolean(titles?.length) && ` (${titles?.join('; ')}${more})`}
    </>
  );
}
