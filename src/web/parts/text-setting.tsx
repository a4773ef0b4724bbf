import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../hooks/use-action.ts';

interface TextSettingProps {
  readonly label: string;
  /** What the server holds. */
  readonly held: string;
  readonly isRequired?: boolean;
  readonly save: (text: string) => Promise<unknown>;
}

/** A line of text that the server holds. While it is being edited, it says that it is not saved. */
export function TextSetting({ label, held, isRequired, save }: TextSettingProps): JSX.Element {
  const { isBusy, run } = useAction();
  const [draft, setDraft] = useState<string | null>(null);

  async function send(text: string): Promise<void> {
    await save(text.trim());
    // The player may have typed on.
    setDraft((typed) => (typed === text ? null : typed));
  }

  return (
    <form
      class="row end"
      onSubmit={(event) => {
        event.preventDefault();
        if (draft !== null) run(() => send(draft));
      }}
    >
      <label class="field">
        <span>
          {label} {draft !== null && <b>(not saved yet)</b>}
        </span>
        <input
          value={draft ?? held}
          required={isRequired}
          autoComplete="off"
          onInput={({ currentTarget: { value } }) => {
            setDraft(value === held ? null : value);
          }}
        />
      </label>
      {draft !== null && (
        <button class="primary" aria-busy={isBusy}>
          Save
        </button>
      )}
    </form>
  );
}
