import type { JSX } from 'preact';
import type { Game } from '../../client/index.ts';
import { WORDS } from '../editions.ts';
import { headlineOf } from '../game/ending/outcomes.ts';
import { callFor, titleOf } from '../game/wording.ts';
import { classes } from '../parts/classes.ts';
import { When } from '../parts/when.tsx';
import { LINKS } from '../routes.ts';
import type { GamePages } from './use-game-pages.ts';

export function Listings({
  label,
  pages,
}: {
  label: string;
  pages: GamePages;
}): JSX.Element | null {
  if (!pages.games?.length) return null;

  return (
    <>
      <ul class="rows" aria-label={label}>
        {pages.games.map((game) => (
          <Listing key={game.id} game={game} />
        ))}
      </ul>
      {pages.hasMore && (
        <p class="buttons">
          <button onClick={pages.showMore}>Show more</button>
        </p>
      )}
    </>
  );
}

function Listing({ game }: { game: Game }): JSX.Element {
  const { waiting, attempt } = game;
  const call = callFor(game);
  const hasNews = game.mySeat !== null && game.version > game.seenVersion;

  return (
    <li>
      <a class={classes('listing', call && 'due')} href={LINKS.game(game.id)}>
        <span class="sky emblem" data-edition={game.edition} aria-hidden="true">
          {attempt?.mission.number ?? '–'}
        </span>
        <span class="grow">
          <span class="row">
            <b class="grow">{titleOf(game)}</b>
            {call && <span class="badge">{call}</span>}
            {!call && hasNews && <span class="badge calm">News</span>}
          </span>
          <small>
            {WORDS[game.edition].title}
            {game.contest && ' in a contest'}
            {attempt?.mission.number && `, mission ${attempt.mission.number}`}.{' '}
            {attempt?.outcome && `${headlineOf(attempt.outcome)}. `}
            {waiting ? waiting.summary : 'The game is closed.'} {game.takeBackRequest?.summary}{' '}
            {waiting?.deadline && (
              <>
                Until <When time={waiting.deadline} />.
              </>
            )}
          </small>
        </span>
      </a>
    </li>
  );
}
