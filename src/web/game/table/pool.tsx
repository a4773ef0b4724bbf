import type { JSX } from 'preact';
import type { Attempt, Task } from '../../../client/index.ts';
import { classes } from '../../parts/classes.ts';
import { useControls } from '../controls.ts';
import { ExplainedTask, TaskFace, taskClasses } from '../tasks/task.tsx';
import { Choice } from './choice.tsx';
import type { Choosing } from './use-choosing.ts';

interface PoolProps {
  readonly attempt: Attempt;
  readonly tasks: readonly Task[];
  readonly choosing: Choosing;
}

/** The tasks that have no owner yet. */
export function Pool({ attempt, tasks, choosing }: PoolProps): JSX.Element {
  const { game } = useControls();
  const atStake = attempt.decision?.taskKey ?? attempt.decision?.card;

  return (
    <figure class="pool">
      <figcaption>Tasks to be given out</figcaption>
      <ul class={classes('tasks', tasks.some(({ rule }) => rule) && 'in-full')}>
        {tasks.map((task, index) => {
          const name = task.key ?? task.card;
          const offer = choosing.offers.find((each) => name && each.task === name);
          const props = { game, attempt, task };
          return (
            <li key={name ?? index} class={classes(name && name === atStake && 'at-stake')}>
              {offer ? (
                <Choice choosing={choosing} offer={offer} class={taskClasses(task)}>
                  <TaskFace {...props} />
                </Choice>
              ) : (
                <ExplainedTask {...props} />
              )}
            </li>
          );
        })}
      </ul>
    </figure>
  );
}
