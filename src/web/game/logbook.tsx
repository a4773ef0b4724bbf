import type { JSX } from 'preact';
import type { Game } from '../../client/index.ts';
import { LINKS } from '../routes.ts';

const RECENT = 10;

export function Logbook({ game }: { game: Game }): JSX.Element {
  const { logbook, attempt } = game;
  const ended = attempt ? attempt.number - (attempt.outcome ? 0 : 1) : 0;
  const recent = Array.from({ length: Math.min(ended, RECENT) }, (_, back) => ended - back);
  if (!attempt) return <p>Nothing has been played yet.</p>;

  return (
    <>
      <table>
        <caption>Score {logbook.score}. The lower, the better.</caption>
        <thead>
          <tr>
            <th>Mission</th>
            <th>Attempts</th>
            <th>Distress</th>
            <th>Won</th>
          </tr>
        </thead>
        <tbody>
          {logbook.missions.map(({ mission, attempts, distress, won, score }) => (
            <tr key={mission}>
              <td>
                {mission}
                {score === 0 && '*'}
              </td>
              <td>{attempts}</td>
              <td>{distress ? 'yes' : 'no'}</td>
              <td>{won ? 'yes' : 'not yet'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {logbook.missions.some(({ score }) => score === 0) && (
        <small>* Adds nothing to the score.</small>
      )}
      <p class="row">
        {recent.map((number) => (
          <a key={number} href={LINKS.review(game.id, number)}>
            Attempt {number}
          </a>
        ))}
      </p>
    </>
  );
}
