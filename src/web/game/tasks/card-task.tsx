import type { ComponentChildren, JSX } from 'preact';
import type { OrderToken, Task } from '../../../client/index.ts';
import { CardFace } from '../../parts/card.tsx';
import { spelt } from '../wording.ts';

const SIGNS: Partial<Record<OrderToken, string>> = {
  FIRST: '1st',
  SECOND: '2nd',
  THIRD: '3rd',
  FOURTH: '4th',
  FIFTH: '5th',
  LAST: 'last',
  ARROW_1: '›1',
  ARROW_2: '›2',
  ARROW_3: '›3',
  ARROW_4: '›4',
};

/** A task that is a card to win. `children`, if given, replace that card. */
export function CardTask({
  task: { card, token, status },
  children,
}: {
  task: Task;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <li class={`task ${spelt(status)}`}>
      {children ?? <CardFace card={card} size="small" />}
      {token && (
        <span class="token" role="img" aria-label={`with the token ${spelt(token)}`}>
          {SIGNS[token] ?? spelt(token)}
        </span>
      )}
      {status !== 'OPEN' && (
        <span class="stamp" role="img" aria-label={spelt(status)}>
          {status === 'DONE' ? '✓' : '✕'}
        </span>
      )}
    </li>
  );
}
