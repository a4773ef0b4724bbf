import type { ComponentChildren, JSX } from 'preact';
import type { Attempt, Objective } from '../../../client/index.ts';
import { SheetButton } from '../../parts/sheet.tsx';
import { DISTRESS, limitOnCommunication } from '../../teaching/meanings.ts';

const MARKS = { OPEN: 'Goal', DONE: '✓ Done', FAILED: '✕ Failed' };

/** What holds for the whole crew in this attempt. */
export function Facts({
  attempt,
  children,
}: {
  attempt: Attempt;
  children?: ComponentChildren;
}): JSX.Element {
  const { objectives, passDirection } = attempt;
  const limit = limitOnCommunication(attempt);

  return (
    <div class="facts">
      {children}
      {objectives.map((objective, index) => (
        <Goal key={index} objective={objective} />
      ))}
      {limit && (
        <SheetButton class="fact" title="Communication" face={limit.label}>
          <p>{limit.meaning}</p>
        </SheetButton>
      )}
      {passDirection && (
        <SheetButton
          class="fact"
          title="The distress signal"
          face={`Distress signal: to the ${passDirection.toLowerCase()}`}
        >
          <p>{DISTRESS}</p>
        </SheetButton>
      )}
    </div>
  );
}

function Goal({ objective: { description, status } }: { objective: Objective }): JSX.Element {
  const face = (
    <>
      <b>{MARKS[status]}:</b> {description}
    </>
  );
  return (
    <SheetButton class={`fact ${status.toLowerCase()}`} title="A goal of this mission" face={face}>
      <p>{description}</p>
      <p>If this fails, the whole crew loses the attempt.</p>
    </SheetButton>
  );
}
