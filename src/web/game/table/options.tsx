import type { JSX } from 'preact';
import type { Attempt, Task } from '../../../client/index.ts';
import { Select } from '../../parts/fields.tsx';
import { useControls } from '../controls.ts';
import { seatName } from '../wording.ts';
import { Choice } from './choice.tsx';
import type { Choosing } from './use-choosing.ts';

/** More options than this go in a drop-down list, so that the table stays in view. */
const MOST_BUTTONS = 6;

/** The offers that are not chosen by tapping a card or a task. */
export function Options({
  attempt,
  choosing,
}: {
  attempt: Attempt;
  choosing: Choosing;
}): JSX.Element | null {
  const options = choosing.offers.filter(({ card, task }) => !card && !task);
  if (options.length === 0) return null;

  // A player with two tasks to predict takes them one after the other.
  const predicted = attempt.tasks.find(({ key }) =>
    options.some(({ move }) => move?.type === 'PREDICT' && move.taskKey === key),
  );
  if (predicted) return <Numbers task={predicted} choosing={choosing} />;

  if (options.length > MOST_BUTTONS) {
    return (
      <Select<string | null>
        label="Your choice"
        options={[[null, 'Choose…'], ...options.map(({ key, name }) => [key, name] as const)]}
        value={choosing.chosen?.key ?? null}
        onChange={(key) => {
          choosing.choose(options.find((offer) => offer.key === key) ?? null);
        }}
      />
    );
  }
  return (
    <div class="options">
      {options.map((offer) => (
        <Choice key={offer.key} choosing={choosing} offer={offer}>
          {offer.name}
        </Choice>
      ))}
    </div>
  );
}

function Numbers({ task, choosing }: { task: Task; choosing: Choosing }): JSX.Element {
  const { game } = useControls();
  const owner = task.owner === game.mySeat ? 'you' : seatName(game, task.owner ?? 0);

  return (
    <fieldset class="options numbers">
      <legend>
        {task.rule?.predicted === 'HIDDEN' ? 'Secret' : 'Open'} prediction for {owner}
      </legend>
      {choosing.offers
        .filter(({ move }) => move?.taskKey === task.key)
        .map((offer) => (
          <Choice key={offer.key} choosing={choosing} offer={offer} label={offer.name}>
            {offer.move?.prediction}
          </Choice>
        ))}
    </fieldset>
  );
}
