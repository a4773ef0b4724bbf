import type { JSX } from 'preact';
import { type Game, isolated } from '../../client/index.ts';
import { useEndedChannels } from '../notices/ended-channels.tsx';
import { NoticeOffer } from '../notices/notice-offer.tsx';
import { Icon } from '../parts/icon.tsx';
import { LINKS } from '../routes.ts';
import { useControls } from './controls.ts';
import { newsIn } from './history/lines.ts';
import type { Opens } from './sheets.tsx';
import { OpenRequest } from './take-backs/open-request.tsx';
import type { Followed } from './use-game.ts';
import { freeSeats, isSeated } from './seats.ts';
import { listed } from './wording.ts';

/** A phone has room for one message above the table, so this shows the most pressing. */
export function Strip({ followed, open }: Opens & { followed: Followed }): JSX.Element | null {
  const { game } = useControls();
  const news = followed.missed && newsIn(followed.entries, followed.missed, game.mySeat);
  const crewNews = crewNewsOf(game);
  const lostNotices = useEndedChannels().length > 0;

  if (game.takeBackRequest) return <OpenRequest request={game.takeBackRequest} />;
  if (news) {
    return (
      <section class="strip news" aria-label="Since you last looked">
        <p>
          <b>Since you last looked:</b> {news}
        </p>
        <button
          onClick={() => {
            open('history');
          }}
        >
          Play back
        </button>
        <button class="plain" aria-label="Dismiss the news" onClick={followed.dismissMissed}>
          <Icon name="close" />
        </button>
      </section>
    );
  }
  if (crewNews) {
    return (
      <div class="strip">
        <p>{crewNews}</p>
        <button
          onClick={() => {
            open('crew');
          }}
        >
          See the crew
        </button>
      </div>
    );
  }
  if (lostNotices) {
    return (
      <div class="strip">
        <p>Recovering your account turned off your notices.</p>
        <a class="button" href={LINKS.section('notices')}>
          Set them up
        </a>
      </div>
    );
  }
  return game.status === 'LOBBY' && isSeated(game) ? <NoticeOffer /> : null;
}

function crewNewsOf(game: Game): string | null {
  if (game.status === 'CLOSED') return null;

  const waiting = game.waitingList.map(({ name }) => isolated(name));
  if (waiting.length > 0) return `${listed(waiting)} will get a seat when this attempt ends.`;
  if (game.status === 'ACTIVE' && freeSeats(game).length > 0) return 'A seat is free.';
  return game.waiting?.paused
    ? 'So many deadlines were missed that the clocks rest until somebody plays.'
    : null;
}
