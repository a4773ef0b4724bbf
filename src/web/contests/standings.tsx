import type { JSX } from 'preact';
import { type ContestAttempt, type Standing, isolated } from '../../client/index.ts';
import { counted, listed, spelt } from '../game/wording.ts';
import { classes } from '../parts/classes.ts';
import { LINKS } from '../routes.ts';

interface StandingsProps {
  readonly standings: readonly Standing[];
  readonly myId: string | undefined;
}

export function Standings({ standings, myId }: StandingsProps): JSX.Element {
  if (standings.length === 0) return <p>No crew has entered.</p>;

  return (
    <>
      <small>
        More missions won is better, and then a lower score. Tap a crew for its attempts.
      </small>
      <ol class="rows standings" aria-label="Standings">
        {standings.map((standing) => (
          <Line
            key={standing.entry}
            standing={standing}
            isMine={standing.players.some(({ id }) => id === myId)}
          />
        ))}
      </ol>
    </>
  );
}

function Line({ standing, isMine }: { standing: Standing; isMine: boolean }): JSX.Element {
  const { rank, entry, name, players, missionsWon, score, attempts } = standing;
  const people = listed(players.map((player) => isolated(player.name))) || 'Nobody';
  const missions = [...new Set(attempts.map(({ mission }) => mission))];

  return (
    <li class={classes('panel', isMine && 'note')}>
      <details>
        <summary>
          <b class="rank">{rank}</b>
          <span class="grow">
            <b>{name ? isolated(name) : people}</b>
            <small>
              {counted(missionsWon, 'mission')} won, score {score},{' '}
              {counted(attempts.length, 'attempt')}
              {!standing.isFinished && ', still playing'}
            </small>
          </span>
          {standing.seatChanged && <span class="badge">Seat changed</span>}
        </summary>
        <p>
          Crew {entry}: {people}.
        </p>
        <ul>
          {missions.map((mission) => (
            <li key={mission}>
              Mission {mission}:{' '}
              {attempts
                .filter((attempt) => attempt.mission === mission)
                .map(attemptInWords)
                .join(', ')}
            </li>
          ))}
        </ul>
      </details>
      {isMine && <a href={LINKS.game(standing.gameId)}>Open your game</a>}
    </li>
  );
}

function attemptInWords({ result, distress, seatChanged }: ContestAttempt): string {
  const notes = [distress && 'distress signal', seatChanged && 'seat changed'].filter(Boolean);
  return spelt(result) + (notes.length > 0 ? ` (${notes.join(', ')})` : '');
}
