import type { ComponentChildren, JSX, TargetedSubmitEvent } from 'preact';
import { useAction } from '../hooks/use-action.ts';

export interface FormValues {
  /** What was typed into the field of that name. */
  text(name: string): string;
  /** True if the form was sent by its `otherAction`. */
  readonly isOther: boolean;
}

interface FormProps {
  readonly action: string;
  readonly otherAction?: string;
  readonly send: (values: FormValues) => Promise<unknown>;
  readonly children?: ComponentChildren;
}

export function Form({ action, otherAction, send, children }: FormProps): JSX.Element {
  const { isBusy, run } = useAction();

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget, event.submitter);

    function text(name: string): string {
      const value = data.get(name);
      return typeof value === 'string' ? value.trim() : '';
    }
    run(() => send({ text, isOther: data.has('other') }));
  }

  return (
    <form onSubmit={submit} aria-busy={isBusy}>
      {children}
      <p class="buttons">
        <button class="primary">{action}</button>
        {otherAction && <button name="other">{otherAction}</button>}
      </p>
    </form>
  );
}
