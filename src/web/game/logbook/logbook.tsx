import type { JSX } from 'preact';
import type { Game, MissionRecord } from '../../../client/index.ts';
import { Panel } from '../../parts/panel.tsx';
import { ExportButton } from '../../review/export-button.tsx';
import { LINKS } from '../../routes.ts';
import { useSession } from '../../session.ts';
import { StatisticsView } from '../../statistics/statistics-view.tsx';

const RECENT = 10;

export function Logbook({ game }: { game: Game }): JSX.Element {
  const { client } = useSession();
  const { logbook, attempt } = game;
  const ended = attempt ? attempt.number - (attempt.outcome ? 0 : 1) : 0;
  const recent = Array.from({ length: Math.min(ended, RECENT) }, (_, back) => ended - back);
  if (!attempt && logbook.missions.length === 0) return <p>Nothing has been played yet.</p>;

  return (
    <>
      <table>
        <caption>
          Score {logbook.score}. Each mission won adds its attempts, and one more for the distress
          signal. Lower is better.
        </caption>
        <thead>
          <tr>
            <th>Mission</th>
            <th>Attempts</th>
            <th>Distress</th>
            <th>Won</th>
          </tr>
        </thead>
        <tbody>
          {logbook.missions.map((record) => (
            <Row key={record.mission} record={record} />
          ))}
        </tbody>
      </table>
      {logbook.missions.some(isUnscored) && (
        <small>
          * Adds nothing to the score{game.contest && ' here, but counts in the standings'}.
        </small>
      )}
      {ended > 0 && <h3>Look back</h3>}
      <p class="row">
        {recent.map((number) => (
          <a key={number} class="button" href={LINKS.review(game.id, number)}>
            Attempt {number}
          </a>
        ))}
      </p>
      {!game.contest?.hiddenAttempts && (
        <>
          <Panel title="Statistics of this crew">
            <StatisticsView read={() => client.gameStatistics({ gameId: game.id })} />
          </Panel>
          <p class="buttons">
            <ExportButton gameId={game.id} />
          </p>
        </>
      )}
    </>
  );
}

function Row({ record }: { record: MissionRecord }): JSX.Element {
  const { mission, attempts, calledOff, distress, won } = record;

  return (
    <tr>
      <td>
        {mission}
        {isUnscored(record) && '*'}
      </td>
      <td>
        {attempts}
        {calledOff > 0 && <small> ({calledOff} called off)</small>}
      </td>
      <td>{distress ? 'yes' : 'no'}</td>
      <td>{won ? 'yes' : 'not yet'}</td>
    </tr>
  );
}

/** A mission that was only called off has no score either, but will have one. */
function isUnscored({ attempts, score }: MissionRecord): boolean {
  return attempts > 0 && score === 0;
}
