import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useControls } from '../controls.ts';
import { TrickRow } from '../table/trick.tsx';
import type { Followed } from '../use-game.ts';
import { chaptersOf } from './chapters.ts';
import { Journal } from './journal.tsx';
import { linesOf } from './lines.ts';

/** Plays the game back trick by trick, from the first thing that the player missed. */
export function History({
  followed,
  onDone,
}: {
  followed: Followed;
  onDone: () => void;
}): JSX.Element | null {
  const { game } = useControls();
  const { entries, missed, lastLook } = followed;
  const chapters = chaptersOf(entries).filter((each) => linesOf(each.entries).length > 0);

  // The position is a version, because the oldest chapter can drop out while this is open.
  const [version, setVersion] = useState(missed ? missed.after + 1 : game.version);
  const found = chapters.findIndex((each) =>
    each.entries.some((entry) => entry.version >= version),
  );
  const index = found < 0 ? chapters.length - 1 : found;
  const [before, chapter, next] = [chapters[index - 1], chapters[index], chapters[index + 1]];
  if (!chapter) return null;

  const goTo = (target = chapter): void => {
    setVersion(target.entries[0]?.version ?? version);
  };

  return (
    <>
      <div
        class="sky playback"
        data-edition={game.edition}
        role="group"
        aria-label="Playback"
        aria-live="polite"
        tabIndex={0}
      >
        {chapter.trick && <TrickRow key={index} game={game} trick={chapter.trick} />}
        {linesOf(chapter.entries, chapter.trick ? ['CardPlayed'] : []).map((line) => (
          <p key={line.version}>{line.text}</p>
        ))}
      </div>
      <p class="buttons">
        <button
          aria-disabled={!before}
          data-repeats
          onClick={() => {
            goTo(before);
          }}
        >
          Earlier
        </button>
        <button
          class="primary"
          data-repeats={Boolean(next) || undefined}
          onClick={
            next
              ? () => {
                  goTo(next);
                }
              : onDone
          }
        >
          {next ? 'Next' : 'Back to the table'}
        </button>
      </p>
      <details>
        <summary>Every move</summary>
        <Journal entries={entries} lastLook={lastLook} />
      </details>
    </>
  );
}
