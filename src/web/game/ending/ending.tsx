import type { JSX } from 'preact';
import type { Attempt, Game, Outcome } from '../../../client/index.ts';
import { useWords } from '../../editions.ts';
import { useFocusIfLost } from '../../hooks/use-focus-if-lost.ts';
import { LINKS } from '../../routes.ts';
import { useControls } from '../controls.ts';
import { NextStep } from '../dealing/next-step.tsx';
import { counted } from '../wording.ts';
import { howItWasWon } from './how-it-was-won.ts';
import { headlineOf, resultOf, reviewTextOf } from './outcomes.ts';

/** Takes the place of the hand when an attempt has ended. */
export function Ending({ attempt, outcome }: { attempt: Attempt; outcome: Outcome }): JSX.Element {
  const { game } = useControls();
  const heading = useFocusIfLost<HTMLHeadingElement>();

  return (
    <section class={`console ending ${resultOf(outcome)}`}>
      <div class="row">
        <h2 class="grow" ref={heading} tabIndex={-1}>
          {headlineOf(outcome)}
        </h2>
        <a href={LINKS.review(game.id, attempt.number)}>{reviewTextOf(outcome)}</a>
      </div>
      <div class="reasons" role="group" aria-label="Why" tabIndex={0}>
        <Reasons game={game} attempt={attempt} outcome={outcome} />
        <p>
          <small>{effectOnLogbook(game, attempt, outcome)}</small>
        </p>
      </div>
      <NextStep />
    </section>
  );
}

interface ReasonsProps {
  readonly game: Game;
  readonly attempt: Attempt;
  readonly outcome: Outcome;
}

export function Reasons({ game, attempt, outcome }: ReasonsProps): JSX.Element {
  const words = useWords();
  return (
    <p>
      {outcome.summary} {outcome.won && howItWasWon(game, attempt, words).join(' ')}
      {attempt.hintsUsed > 0 && ` It was played with ${counted(attempt.hintsUsed, 'hint')}.`}
    </p>
  );
}

function effectOnLogbook(
  { logbook }: Game,
  { practice, mission }: Attempt,
  outcome: Outcome,
): string {
  const record = logbook.missions.find((each) => each.mission === mission.number);
  if (practice || !record) return 'This was practice, so the logbook is as it was.';
  if (outcome.reason === 'CALLED_OFF')
    return 'It counts as an attempt only if you deal this mission next.';

  const attempts = counted(record.attempts, 'attempt');
  if (!outcome.won) return `The logbook has ${attempts} at this mission.`;
  return `It took ${attempts}${record.distress ? ' and the distress signal' : ''}. Your score is ${logbook.score}, and lower is better.`;
}
