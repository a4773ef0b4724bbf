import type { JSX } from 'preact';
import type { DepartureCause, Game } from '../../client/index.ts';
import { nullIfNotFound } from '../error-messages.ts';
import { REMOVALS } from '../game/crew/removals.ts';
import { titleOf } from '../game/wording.ts';
import { useLoaded } from '../hooks/use-loaded.ts';
import { useSession } from '../session.ts';
import { loadStored, store } from '../storage.ts';

type Titles = Record<string, string>;

interface LostSeat {
  readonly gameId: string;
  readonly title: string;
  readonly cause: DepartureCause;
}

interface LostSeatsProps {
  readonly listed: readonly Game[];
  /** False while the list has more pages, on which a missing game may be. */
  readonly isWhole: boolean;
}

/** A game vanishes from the list when its player is removed. This says what became of it. */
export function LostSeats({ listed, isWhole }: LostSeatsProps): JSX.Element {
  const { client } = useSession();

  const [lost, reload] = useLoaded(async () => {
    const titles = Object.fromEntries(listed.map((game) => [game.id, titleOf(game)]));
    const missing = Object.entries(rememberedTitles()).filter(([gameId]) => !(gameId in titles));
    remember({ ...rememberedTitles(), ...titles });

    const seats: LostSeat[] = [];
    for (const [gameId, title] of isWhole ? missing : []) {
      const departure = await client.departure({ gameId }).catch(nullIfNotFound);
      if (departure && REMOVALS[departure.cause]) seats.push({ ...departure, title });
      else forget(gameId);
    }
    return seats;
  }, [listed]);

  return (
    <>
      {lost?.map(({ gameId, title, cause }) => (
        <p key={gameId} class="panel note row">
          <span class="grow">
            <b>
              <bdi>{title}</bdi>:
            </b>{' '}
            {REMOVALS[cause]}
          </span>
          <button
            onClick={() => {
              forget(gameId);
              void reload();
            }}
          >
            OK
          </button>
        </p>
      ))}
    </>
  );
}

function rememberedTitles(): Titles {
  return JSON.parse(loadStored('listedGames') ?? '{}') as Titles;
}

function remember(titles: Titles): void {
  store('listedGames', JSON.stringify(titles));
}

function forget(gameId: string): void {
  remember(Object.fromEntries(Object.entries(rememberedTitles()).filter(([id]) => id !== gameId)));
}
