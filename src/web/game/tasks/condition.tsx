import type { JSX } from 'preact';
import type { Attempt, Game, Task, TaskRule } from '../../../client/index.ts';
import { counted, listed, seatName } from '../wording.ts';
import { Picture } from './picture.tsx';

export interface TaskProps {
  readonly game: Game;
  readonly attempt: Attempt;
  readonly task: Task;
}

interface ConditionProps {
  readonly rule: TaskRule;
  readonly description: string;
  readonly difficulty: number | null;
}

/** What a task of Mission Deep Sea demands. */
export function ConditionFace({ rule, description, difficulty }: ConditionProps): JSX.Element {
  return (
    <>
      <Picture rule={rule} />
      <span class="demand">
        {description} <span class="difficulty">Difficulty {difficulty}</span>
      </span>
    </>
  );
}

/** Who wants such a task, and how far its owner has come. */
export function ConditionState(props: TaskProps): JSX.Element {
  const { owner, status, progress, wantedBy } = props.task;
  const prediction = predictionOf(props);

  return (
    <>
      {owner === null && wantedBy.length > 0 && (
        <span class="wanted">
          Wanted by {listed(wantedBy.map((seat) => seatName(props.game, seat)))}
        </span>
      )}
      {progress && (
        <span class="brief" aria-hidden="true">
          {briefOf(props.task)}
        </span>
      )}
      {prediction && <span class="prediction">{prediction}</span>}
      {progress && (
        <span class="progress">
          {status !== 'OPEN' && <b class="result">{status === 'DONE' ? '✓ Done' : '✕ Failed'}: </b>}
          {progress.summary}
        </span>
      )}
    </>
  );
}

/** The progress in a few characters, for a phone. */
function briefOf({ status, progress, prediction }: Task): string {
  if (status !== 'OPEN') return status === 'DONE' ? '✓ done' : '✕ failed';

  const tallies = progress?.tallies ?? [];
  const hasNothingToCount =
    prediction === null && tallies.every(({ count, min }) => count === 0 && !min);
  if (hasNothingToCount) return 'task';

  return tallies
    .map(({ count, min }) => {
      const aim = prediction ?? (min === 0 ? null : min);
      return aim === null ? count : `${count} of ${aim}`;
    })
    .join(', ');
}

function predictionOf({
  game,
  attempt,
  task: { owner, prediction, rule },
}: TaskProps): string | null {
  if (!rule?.predicted || owner === null) return null;

  const isHidden = rule.predicted === 'HIDDEN';
  if (prediction !== null)
    return `Predicted${isHidden ? ' in secret' : ''}: ${counted(prediction, 'trick')}`;
  if (attempt.outcome) return 'No prediction';

  // Whoever makes a hidden prediction sees it.
  const predictor = game.seats[owner]?.kind === 'JARVIS' ? attempt.commander : owner;
  return !isHidden || predictor === game.mySeat ? 'No prediction yet' : 'Prediction: hidden';
}
