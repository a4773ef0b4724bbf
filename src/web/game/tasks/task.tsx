import type { JSX } from 'preact';
import type { Task } from '../../../client/index.ts';
import { useWords } from '../../editions.ts';
import { CardFace } from '../../parts/card.tsx';
import { classes } from '../../parts/classes.ts';
import { SheetButton } from '../../parts/sheet.tsx';
import { TOKENS, taskMeaning } from '../../teaching/meanings.ts';
import { seatName, spelt } from '../wording.ts';
import { ConditionFace, ConditionState, type TaskProps } from './condition.tsx';

export function taskClasses({ rule, status }: Task): string {
  return classes(rule ? 'condition' : 'token task', spelt(status));
}

/** The inside of a task's button. */
export function TaskFace(props: TaskProps): JSX.Element {
  const { card, token, status, rule, description, difficulty, owner } = props.task;
  if (rule) {
    return (
      <>
        <ConditionFace rule={rule} description={description} difficulty={difficulty} />
        <ConditionState {...props} />
      </>
    );
  }

  return (
    <>
      <CardFace card={card} size={owner === null ? undefined : 'small'} />
      {token && (
        <span
          class={classes('order', token.startsWith('ARROW') && 'arrows')}
          role="img"
          aria-label={`order token ${spelt(token)}`}
        >
          {TOKENS[token].sign}
        </span>
      )}
      <span class="label">{status === 'OPEN' ? 'task' : spelt(status)}</span>
    </>
  );
}

/** A task that explains itself on a tap. */
export function ExplainedTask(props: TaskProps): JSX.Element {
  const words = useWords();
  const { game, task } = props;
  const title = task.owner === null ? 'A task' : `A task of ${seatName(game, task.owner)}`;

  return (
    <SheetButton class={taskClasses(task)} title={title} face={<TaskFace {...props} />}>
      <div class="in-full alone">
        <span class={taskClasses(task)}>
          <TaskFace {...props} />
        </span>
      </div>
      {!task.rule && <p>{taskMeaning(task, words)}</p>}
      <p>If a task fails, the whole crew loses the attempt.</p>
    </SheetButton>
  );
}
