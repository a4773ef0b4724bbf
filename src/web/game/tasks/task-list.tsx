import type { JSX } from 'preact';
import type { Game, Task } from '../../../client/index.ts';
import { CardTask } from './card-task.tsx';
import { ConditionTask } from './condition-task.tsx';

/** The tasks of one seat. */
export function TaskList({
  game,
  tasks,
  label,
}: {
  game: Game;
  tasks: readonly Task[];
  label: string;
}): JSX.Element {
  return (
    <ul class={tasks.some(({ rule }) => rule) ? 'conditions' : 'tasks'} aria-label={label}>
      {tasks.map((task, index) =>
        task.rule ? (
          <ConditionTask key={task.key} game={game} task={task} rule={task.rule} />
        ) : (
          <CardTask key={index} task={task} />
        ),
      )}
    </ul>
  );
}
