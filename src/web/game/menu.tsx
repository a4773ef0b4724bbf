import type { JSX } from 'preact';
import { RecoveryReminder } from '../account/recovery-code.tsx';
import { ActionButton } from '../parts/action-button.tsx';
import { Icon } from '../parts/icon.tsx';
import { LINKS } from '../routes.ts';
import { useSession } from '../session.ts';
import { useControls } from './controls.ts';
import { isSeated } from './seats.ts';

type Page = 'history' | 'plans' | 'crew' | 'logbook' | 'settings' | 'carryOn';

interface MenuProps {
  readonly titles: Readonly<Record<Page, string>>;
  readonly open: (page: Page | null) => void;
}

/** The rarer things that a player can do. It lists only those that they may. */
export function Menu({ titles, open }: MenuProps): JSX.Element {
  const { client } = useSession();
  const { game, show, make } = useControls();
  const gameId = game.id;
  const concession = game.legalMoves.find(({ type }) => type === 'CONCEDE');

  const item = (page: Page): JSX.Element => (
    <button
      onClick={() => {
        open(page);
      }}
    >
      {titles[page]} <Icon name="next" />
    </button>
  );
  const closing = (request: Promise<void>): Promise<void> =>
    request.then(() => {
      open(null);
    });

  return (
    <>
      <RecoveryReminder />
      <div class="menu">
        {item('history')}
        {isSeated(game) && item('plans')}
        {game.canAskTakeBack && (
          <ActionButton act={() => closing(client.askTakeBack({ gameId }).then(show))}>
            Ask to take back my move
          </ActionButton>
        )}
        {game.canAskCallOff && (
          <ActionButton
            act={() => closing(client.askCallOff({ gameId }).then(show))}
            question={{
              title: 'Ask to call this attempt off?',
              text: 'It ends once every person agrees. It counts in the logbook only if you deal this mission next.',
              action: 'Ask the crew',
            }}
          >
            Ask to call off the attempt
          </ActionButton>
        )}
        {concession && (
          <ActionButton
            act={() => closing(make(concession))}
            question={{
              title: 'Give this attempt up?',
              text: 'It is lost for good once every person has given up.',
              action: 'Give up',
            }}
          >
            Give up this attempt
          </ActionButton>
        )}
        {item('crew')}
        {item('logbook')}
        {game.contest && (
          <a href={LINKS.contest(game.contest.contestId)}>
            Standings <Icon name="next" />
          </a>
        )}
        {item('settings')}
        {game.mySeat !== null && item('carryOn')}
        <a href={LINKS.section('notices')}>
          My notices <Icon name="next" />
        </a>
      </div>
    </>
  );
}
