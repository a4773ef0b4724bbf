import type { ComponentChildren, JSX } from 'preact';
import type { Game, Task, TaskRule } from '../../../client/index.ts';
import { counted, seatName, spelt } from '../wording.ts';
import { ConditionCard } from './condition-card.tsx';

interface ConditionTaskProps {
  readonly game: Game;
  readonly task: Task;
  readonly rule: TaskRule;
  readonly children?: ComponentChildren;
}

/** A condition in play: its card, who wants it, and how far its owner has come. */
export function ConditionTask({ game, task, rule, children }: ConditionTaskProps): JSX.Element {
  const { description, difficulty, owner, status, progress, wantedBy } = task;
  const prediction = predictionOf(game, task, rule);

  return (
    <ConditionCard
      rule={rule}
      description={description}
      difficulty={difficulty}
      mark={spelt(status)}
    >
      {owner === null && wantedBy.length > 0 && (
        <p class="wanted">
          Wanted by{' '}
          {wantedBy.map((seat, index) => (
            <span key={seat}>
              {index > 0 && ', '}
              <bdi>{seatName(game, seat)}</bdi>
            </span>
          ))}
        </p>
      )}
      {prediction && <p class="prediction">{prediction}</p>}
      {progress && (
        <p class="progress">
          {status !== 'OPEN' && (
            <b class="result">
              <span aria-hidden="true">{status === 'DONE' ? '✓' : '✕'} </span>
              {status === 'DONE' ? 'Done' : 'Failed'}:{' '}
            </b>
          )}
          {progress.summary}
        </p>
      )}
      {children}
    </ConditionCard>
  );
}

function predictionOf(
  { attempt, seats, mySeat }: Game,
  { owner, prediction }: Task,
  { predicted }: TaskRule,
): string | null {
  if (!predicted || owner === null) return null;

  const isHidden = predicted === 'HIDDEN';
  if (prediction !== null) {
    return `Predicted${isHidden ? ' in secret' : ''}: ${counted(prediction, 'trick')}`;
  }

  if (attempt?.outcome) return 'No prediction';

  // Whoever makes a hidden prediction sees it.
  const predictor = seats[owner]?.kind === 'JARVIS' ? attempt?.commander : owner;
  return !isHidden || predictor === mySeat ? 'No prediction yet' : 'Prediction: hidden';
}
