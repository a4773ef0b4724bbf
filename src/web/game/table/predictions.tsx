import type { JSX } from 'preact';
import type { Task } from '../../../client/index.ts';
import type { GameControls } from '../controls.ts';
import { seatName } from '../wording.ts';

/** A row of numbers for each task that waits for this player's prediction. */
export function Predictions({ controls }: { controls: GameControls }): JSX.Element {
  return (
    <>
      {controls.game.attempt?.tasks.map((task, index) => (
        <Numbers key={index} controls={controls} task={task} />
      ))}
    </>
  );
}

function Numbers({
  controls: { game, make },
  task: { key, owner, rule },
}: {
  controls: GameControls;
  task: Task;
}): JSX.Element | null {
  const moves = game.legalMoves.filter(
    ({ type, taskKey }) => type === 'PREDICT' && taskKey === key,
  );
  if (moves.length === 0 || owner === null) return null;

  return (
    <fieldset class="numbers">
      <legend>
        {rule?.predicted === 'HIDDEN' ? 'Secret' : 'Open'} prediction for{' '}
        {owner === game.mySeat ? 'you' : seatName(game, owner)}
      </legend>
      {moves.map((move) => (
        <button
          key={move.prediction}
          class="primary"
          aria-label={move.label}
          onClick={() => {
            make(move);
          }}
        >
          {move.prediction}
        </button>
      ))}
    </fieldset>
  );
}
