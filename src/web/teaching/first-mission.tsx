import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { CrewClient } from '../../client/index.ts';
import { useAction } from '../hooks/use-action.ts';
import { once } from '../once.ts';
import { LINKS } from '../routes.ts';
import { useSession } from '../session.ts';

const PLAYERS = 4;

/** A newcomer's first decision should be about a card, and not about a vote. */
const RULES = { distressSignal: false };

interface FirstMissionProps {
  readonly startsAtOnce?: boolean;
  /** Only the button, for a player who has games. */
  readonly isQuiet?: boolean;
}

export function FirstMission({ startsAtOnce, isQuiet }: FirstMissionProps): JSX.Element {
  const { client } = useSession();
  const { isBusy, run } = useAction();

  function start(): void {
    run(async () => {
      location.assign(LINKS.game(await dealFirstMission(client)));
    });
  }

  useEffect(() => {
    if (startsAtOnce) start();
  }, []);

  const button = (
    <p class="buttons">
      <button class={isQuiet ? '' : 'primary'} aria-busy={isBusy} onClick={start}>
        {isBusy ? 'Dealing…' : 'Play a first mission with bots'}
      </button>
    </p>
  );
  if (isQuiet) return button;

  return (
    <section class="panel">
      <p>New to the game? Three bots will be your crew, and the table explains each step.</p>
      {button}
    </section>
  );
}

/** After a lost reply, it goes on with the same game from wherever that has got to. */
function dealFirstMission(client: CrewClient): Promise<string> {
  const input = { players: PLAYERS, name: 'With the bots', rules: RULES };

  return once(input, async (idempotencyKey) => {
    let { game } = await client.createGame({ ...input, idempotencyKey });
    const gameId = game.id;

    for (let seat = 1; seat < PLAYERS && game.status === 'LOBBY'; seat++) {
      ({ game } = await client.addBot({ gameId }));
    }
    if (!game.attempt) await client.startAttempt({ gameId });
    return gameId;
  });
}
