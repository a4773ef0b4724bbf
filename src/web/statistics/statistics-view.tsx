import type { JSX } from 'preact';
import {
  type EditionStatistics,
  type Statistics,
  type TimeBand,
  durationOf,
} from '../../client/index.ts';
import { WORDS } from '../editions.ts';
import { counted } from '../game/wording.ts';
import { useAskingAgain } from '../hooks/use-asking-again.ts';
import { lossInWords } from './losses.ts';

/** A player's statistics, or a crew's. */
export function StatisticsView({ read }: { read: () => Promise<Statistics> }): JSX.Element | null {
  const statistics = useAskingAgain(read, ({ isComplete }) => !isComplete);
  if (!statistics) return null;

  const { isComplete, campaign, practice } = statistics;
  return (
    <>
      {!isComplete && <p role="status">Still counting, so these numbers may be too low.</p>}
      {isComplete && campaign.length + practice.length === 0 && <p>No attempt has ended yet.</p>}
      {campaign.map((part) => (
        <Part key={part.edition} title={WORDS[part.edition].title} part={part} />
      ))}
      {practice.map((part) => (
        <Part key={part.edition} title={`${WORDS[part.edition].title}, practice`} part={part} />
      ))}
    </>
  );
}

function Part({ title, part }: { title: string; part: EditionStatistics }): JSX.Element {
  const { attempts, won, losses, missions, turns } = part;

  return (
    <section class="statistics">
      <h2>{title}</h2>
      <p>
        <b>
          {won} of {counted(attempts, 'attempt')} won.
        </b>{' '}
        {turns.median && `A typical turn takes ${bandInWords(turns.median)}.`}
      </p>
      {attempts > 0 && <meter aria-label="Attempts won" max={attempts} value={won} />}

      {losses.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>How attempts were lost</th>
              <th>Times</th>
            </tr>
          </thead>
          <tbody>
            {losses.map(({ reason, count }) => (
              <tr key={reason}>
                <td>{lossInWords(reason, WORDS[part.edition])}</td>
                <td>{count}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}

      <details>
        <summary>By mission</summary>
        <table>
          <thead>
            <tr>
              <th>Mission</th>
              <th>Players</th>
              <th>Won</th>
              <th>Lost</th>
            </tr>
          </thead>
          <tbody>
            {missions.map((row) => (
              <tr key={`${row.mission} ${row.players}`}>
                <td>{row.mission ?? 'Your own'}</td>
                <td>{row.players}</td>
                <td>{row.won}</td>
                <td>{row.lost}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  );
}

function bandInWords({ fromSeconds, underSeconds }: TimeBand): string {
  const length = (seconds: number): string =>
    seconds < 60 ? counted(seconds, 'second') : durationOf(Math.round(seconds / 60));

  if (underSeconds === null) return `over ${length(fromSeconds)}`;
  if (fromSeconds === 0) return `under ${length(underSeconds)}`;
  return `between ${length(fromSeconds)} and ${length(underSeconds)}`;
}
