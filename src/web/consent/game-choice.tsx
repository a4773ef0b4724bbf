import type { JSX } from 'preact';
import type { Game } from '../../client/index.ts';
import { titleOf } from '../game/wording.ts';
import { useGamePages } from '../inbox/use-game-pages.ts';
import { When } from '../parts/when.tsx';
import { useSession } from '../session.ts';

interface ChoiceProps {
  /** Null for all games. */
  readonly chosen: readonly string[] | null;
  readonly choose: (gameIds: readonly string[] | null) => void;
}

export function GameChoice({ chosen, choose }: ChoiceProps): JSX.Element | null {
  const { client } = useSession();
  const played = useGamePages((after) => client.meGames({ after }));
  const watched = useGamePages((after) => client.meWatchedGames({ after }));
  if (!played.games || !watched.games) return null;

  const games = [...played.games, ...watched.games];
  if (games.length === 0) return <p>The app will reach every game that you play or watch.</p>;

  function showMore(): void {
    for (const pages of [played, watched]) if (pages.hasMore) pages.showMore();
  }

  const reach = (text: string, gameIds: [] | null): JSX.Element => (
    <label class="tick">
      <input
        type="radio"
        name="reach"
        checked={(chosen === null) === (gameIds === null)}
        onChange={() => {
          choose(gameIds);
        }}
      />
      {text}
    </label>
  );

  return (
    <fieldset>
      <legend>In which games?</legend>
      {reach('All, including future ones', null)}
      {reach('Only those that I choose', [])}
      {chosen && (
        <div class="games">
          {games.map((game) => (
            <label key={game.id} class="tick">
              <input
                type="checkbox"
                checked={chosen.includes(game.id)}
                onChange={({ currentTarget }) => {
                  const others = chosen.filter((id) => id !== game.id);
                  choose(currentTarget.checked ? [...others, game.id] : others);
                }}
              />
              <span>
                <bdi>{titleOf(game)}</bdi> <Whereabouts game={game} />
              </span>
            </label>
          ))}
          {(played.hasMore || watched.hasMore) && <button onClick={showMore}>Show more</button>}
        </div>
      )}
      {chosen && <small>The app will not see your other games, or create or join any.</small>}
    </fieldset>
  );
}

/** Tells apart the unnamed games of one crew. */
function Whereabouts({ game: { attempt, waiting } }: { game: Game }): JSX.Element {
  return (
    <small>
      {attempt?.mission.number && `Mission ${attempt.mission.number}. `}
      {waiting ? (
        <>
          Waiting since <When time={waiting.since} />
        </>
      ) : (
        'Closed'
      )}
    </small>
  );
}
