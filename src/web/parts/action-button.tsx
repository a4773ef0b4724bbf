import type { ComponentChildren, JSX } from 'preact';
import { useAction } from '../hooks/use-action.ts';
import { type Question, useSession } from '../session.ts';

interface ActionButtonProps {
  readonly act: () => Promise<unknown>;
  /** The player must agree to this first. */
  readonly question?: Question;
  readonly class?: string;
  /** What a screen reader calls it, if its text alone is ambiguous. */
  readonly label?: string;
  readonly children: ComponentChildren;
}

/** A button that sends a request. */
export function ActionButton(props: ActionButtonProps): JSX.Element {
  const { act, question, label, children } = props;
  const { ask } = useSession();
  const { isBusy, run } = useAction();

  async function press(): Promise<void> {
    if (!question || (await ask(question))) await act();
  }

  return (
    <button
      type="button"
      class={props.class}
      aria-label={label}
      aria-busy={isBusy}
      onClick={() => {
        run(press);
      }}
    >
      {children}
    </button>
  );
}
