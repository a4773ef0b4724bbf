import type { JSX } from 'preact';
import type { Game } from '../../client/index.ts';
import { NoticeOffer } from '../notices/notice-offer.tsx';
import { Icon } from '../parts/icon.tsx';
import { useControls } from './controls.ts';
import { newsIn } from './history/lines.ts';
import type { Opens } from './sheets.tsx';
import { OpenRequest } from './take-backs/open-request.tsx';
import type { Followed } from './use-game.ts';
import { freeSeats, isMyTurn, isSeated } from './seats.ts';
import { listed } from './wording.ts';

/** A phone has room for one message above the table, so this shows the most pressing. */
export function Strip({ followed, open }: Opens & { followed: Followed }): JSX.Element | null {
  const { game } = useControls();
  const news = followed.missed && newsIn(followed.entries, followed.missed, game.mySeat);
  const crewNews = crewNewsOf(game);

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
  return waitsForPeople(game) ? <NoticeOffer /> : null;
}

function crewNewsOf(game: Game): string | null {
  if (game.status === 'CLOSED') return null;

  const waiting = game.waitingList.map(({ name }) => name);
  if (waiting.length > 0) return `Waiting for a seat until this attempt ends: ${listed(waiting)}.`;
  if (game.status === 'ACTIVE' && freeSeats(game).length > 0) return 'A seat is free.';
  return game.waiting?.paused
    ? 'So many deadlines were missed that the clocks rest until somebody plays.'
    : null;
}

function waitsForPeople(game: Game): boolean {
  if (!isSeated(game) || isMyTurn(game)) return false;
  return (
    game.status === 'LOBBY' || game.waitingFor.some((seat) => game.seats[seat]?.kind === 'HUMAN')
  );
}
