import type { JSX } from 'preact';
import type { LogEntry } from '../../../client/index.ts';
import { linesOf } from './lines.ts';

interface JournalProps {
  readonly entries: readonly LogEntry[];
}

export function Journal({ entries, lastLook }: JournalProps & { lastLook: number }): JSX.Element {
  return (
    <ol class="journal" tabIndex={0} aria-label="Every move, the newest first">
      {linesOf(entries)
        .reverse()
        .map(({ version, text }) => (
          <li key={version} class={version > lastLook ? '' : 'seen'}>
            {text}
          </li>
        ))}
    </ol>
  );
}

/** A live region, which makes a screen reader announce each new entry. */
export function Latest({ entries }: JournalProps): JSX.Element {
  return (
    <div class="unseen" role="log">
      {linesOf(entries.slice(-5)).map(({ version, text }) => (
        <p key={version}>{text}</p>
      ))}
    </div>
  );
}
