import type { JSX } from 'preact';
import type { Task } from '../../../client/index.ts';
import { BY_TASK, type GameControls } from '../controls.ts';
import { CardTask } from '../tasks/card-task.tsx';
import { ConditionTask } from '../tasks/condition-task.tsx';
import { Playable } from './playable.tsx';

/** The tasks that have no owner yet. */
export function Pool({
  controls,
  tasks,
}: {
  controls: GameControls;
  tasks: readonly Task[];
}): JSX.Element {
  const { game } = controls;

  return (
    <figure>
      <figcaption>Tasks to be given out</figcaption>
      <ul class={`pool ${tasks.some(({ rule }) => rule) ? 'conditions' : 'tasks'}`}>
        {tasks.map((task, index) =>
          task.rule ? (
            <ConditionTask key={task.key} game={game} task={task} rule={task.rule}>
              {task.key === game.attempt?.decision?.taskKey && <p class="badge">Being given out</p>}
              <Claim controls={controls} task={task} />
            </ConditionTask>
          ) : (
            <CardTask key={task.card ?? index} task={task}>
              <Playable controls={controls} types={BY_TASK} card={task.card} />
            </CardTask>
          ),
        )}
      </ul>
    </figure>
  );
}

/** The button that takes a task or asks for it, if either is a legal move. */
function Claim({
  controls: { game, make },
  task,
}: {
  controls: GameControls;
  task: Task;
}): JSX.Element | null {
  const move = game.legalMoves.find(
    ({ type, taskKey }) => BY_TASK.includes(type) && taskKey === task.key,
  );
  if (!move) return null;

  return (
    <button
      class="primary"
      aria-label={move.label}
      onClick={() => {
        make(move);
      }}
    >
      {move.type === 'WANT_TASK' ? 'Ask for the task' : 'Take the task'}
    </button>
  );
}
