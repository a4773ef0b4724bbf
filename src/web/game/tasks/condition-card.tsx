import type { ComponentChildren, JSX } from 'preact';
import type { TaskRule } from '../../../client/index.ts';
import { Picture } from './picture.tsx';

interface ConditionCardProps {
  readonly rule: TaskRule;
  readonly description: string;
  readonly difficulty: number | null;
  readonly mark?: string;
  readonly children?: ComponentChildren;
}

/** The face of a task that is a condition. `children` follow its description. */
export function ConditionCard({
  rule,
  description,
  difficulty,
  mark = '',
  children,
}: ConditionCardProps): JSX.Element {
  return (
    <li class={`condition ${mark}`}>
      <Picture rule={rule} />
      <p class="demand">
        {description} <span class="difficulty">Difficulty {difficulty}</span>
      </p>
      {children}
    </li>
  );
}
