import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Attempt, Game, LogEntry, Outcome } from '../../client/index.ts';
import { useControls } from '../game/controls.ts';
import { headlineOf, resultOf, reviewTextOf } from '../game/ending/outcomes.ts';
import type { Followed } from '../game/use-game.ts';
import { missionName } from '../game/wording.ts';
import { Sheet, SheetButton } from '../parts/sheet.tsx';
import { LINKS } from '../routes.ts';
import { Briefing } from './briefing.tsx';
import { HowToPlay } from './how-to-play.tsx';

interface NewAttemptProps {
  readonly followed: Followed;
  /** Another sheet is open, and the briefing waits for it. */
  readonly isHeldBack: boolean;
}

/** Opens each attempt with its briefing, once. */
export function NewAttempt({ followed, isHeldBack }: NewAttemptProps): JSX.Element | null {
  const { game } = useControls();
  const [briefed, setBriefed] = useState(0);
  const { attempt } = game;

  const isNew = attempt && attempt.firstVersion > followed.lastLook && attempt.number > briefed;
  // While a mission's clock runs, nothing may cover the table.
  if (!isNew || isHeldBack || attempt.outcome || attempt.timeUpAt) return null;

  const close = (): void => {
    setBriefed(attempt.number);
  };
  const before = resultBefore(game, attempt, followed.entries);

  return (
    <Sheet title={missionName(attempt.mission)} onClose={close}>
      {before && (
        <p class={`panel recap ${resultOf(before)}`}>
          <b>Last attempt: {headlineOf(before).toLowerCase()}.</b> {before.summary}{' '}
          <a href={LINKS.review(game.id, attempt.number - 1)}>{reviewTextOf(before)}</a>
        </p>
      )}
      <Briefing game={game} attempt={attempt} />
      <p class="buttons pinned">
        <SheetButton title="How to play">
          <HowToPlay />
        </SheetButton>
        <button class="primary" onClick={close}>
          To the table
        </button>
      </p>
    </Sheet>
  );
}

/** How the attempt before ended. A player who did not deal this one may have had no time to see that. */
function resultBefore(
  { mySeat }: Game,
  { firstVersion }: Attempt,
  entries: readonly LogEntry[],
): Outcome | undefined {
  const deal = entries.find(({ version }) => version === firstVersion);
  if (!deal || (deal.origin === 'PLAYER' && deal.seat === mySeat)) return undefined;

  return entries
    .flatMap(({ events }) => events)
    .flatMap((event) => (event.__typename === 'AttemptEnded' ? event.outcome : []))
    .at(-1);
}
