import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game, GameConnection } from '../../client/index.ts';
import { WORDS } from '../editions.ts';
import { isMyTurn, titleOf } from '../game/wording.ts';
import { useAction } from '../hooks/use-action.ts';
import { useSubscription } from '../hooks/use-subscription.ts';
import { Panel } from '../parts/panel.tsx';
import { Title } from '../parts/title.tsx';
import { When } from '../parts/when.tsx';
import { LINKS } from '../routes.ts';
import { useSession } from '../session.ts';
import { NewGame } from './new-game.tsx';

export function InboxPage(): JSX.Element {
  const { client } = useSession();
  const { run } = useAction();
  const [inbox, setInbox] = useState<GameConnection | null>(null);

  useSubscription(async (options) => {
    const changes = client.subscribe('subscription { inboxUpdated { gameId } }', {}, options);
    while (!(await changes.next()).done) setInbox(await client.meGames({}, options));
  });

  async function showMore({ nodes, pageInfo }: GameConnection): Promise<void> {
    const page = await client.meGames({ after: pageInfo.endCursor });
    if (page) setInbox({ ...page, nodes: [...nodes, ...page.nodes] });
  }

  return (
    <div class="narrow">
      <Title text="Your games" news={inbox?.nodes.some(isMyTurn) && 'Your turn'} />
      {inbox?.totalCount === 0 && (
        <p>You have none yet. Start one, or open a friend’s invite link.</p>
      )}
      <ul class="rows">
        {inbox?.nodes.map((game) => (
          <Listing key={game.id} game={game} />
        ))}
      </ul>
      {inbox?.pageInfo.hasNextPage && (
        <p>
          <button
            onClick={() => {
              run(() => showMore(inbox));
            }}
          >
            Show more
          </button>
        </p>
      )}
      {inbox && (
        <Panel title="New game" isOpen={inbox.totalCount === 0}>
          <NewGame />
        </Panel>
      )}
    </div>
  );
}

function Listing({ game }: { game: Game }): JSX.Element {
  const { waiting, attempt } = game;

  return (
    <li>
      <a class={`listing ${isMyTurn(game) ? 'due' : ''}`} href={LINKS.game(game.id)}>
        <span class="row">
          <b class="grow">{titleOf(game)}</b>
          {isMyTurn(game) ? (
            <span class="badge">Your turn</span>
          ) : (
            game.version > game.seenVersion && <span class="badge calm">News</span>
          )}
        </span>
        <span>
          {WORDS[game.edition].title}
          {attempt?.mission.number && `, mission ${attempt.mission.number}`}.{' '}
          {waiting ? waiting.summary : 'The game is closed.'}
        </span>
        {waiting?.deadline && (
          <small>
            Until <When time={waiting.deadline} />
          </small>
        )}
      </a>
    </li>
  );
}
