import type { JSX } from 'preact';
import { RecoveryReminder } from '../../account/recovery-code.tsx';
import { InContest } from '../../contests/about-contest.tsx';
import { useWords } from '../../editions.ts';
import { useControls } from '../controls.ts';
import { NextStep } from '../dealing/next-step.tsx';
import { seatName } from '../wording.ts';
import { Avatar } from './avatar.tsx';

/** A game before its first deal. */
export function Lobby(): JSX.Element {
  const { game } = useControls();
  const { title } = useWords();

  return (
    <div class="lobby" role="group" aria-label="The lobby" tabIndex={0}>
      <h2>{game.status === 'LOBBY' ? `Gather the crew for ${title}` : `The crew for ${title}`}</h2>
      {game.contest && (
        <p>
          <InContest contestId={game.contest.contestId} />
        </p>
      )}
      <ul class="berths">
        {game.seats.map(({ index, name, player }) => (
          <li key={index} class={name ? 'taken' : ''}>
            <Avatar game={game} seat={index} />
            <bdi>{seatName(game, index)}</bdi>
            <small>
              {index === game.hostSeat && 'host'} {player?.isProgram && 'a program'}
            </small>
          </li>
        ))}
      </ul>
      <div class="panel">
        <NextStep />
      </div>
      <RecoveryReminder />
    </div>
  );
}
