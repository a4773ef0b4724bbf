import type { ComponentChildren, JSX } from 'preact';

/** Preact's input attributes are a union on `type`, so each kind needs its own literal object. */
const KINDS = {
  text: { type: 'text' },
  date: { type: 'date' },
  time: { type: 'datetime-local' },
  // Not `type="email"` or `type="url"`, which refuse pasted text that the service understands.
  email: { type: 'text', inputMode: 'email', autoCapitalize: 'none' },
  code: { type: 'text', autoCapitalize: 'none', spellcheck: false },
} as const;

interface TextProps {
  readonly label: string;
  readonly name: string;
  readonly kind?: keyof typeof KINDS;
  readonly isRequired?: boolean;
}

/** A field of a `Form`, which reads it when it is sent. */
export function TextField({ label, name, kind = 'text', isRequired }: TextProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input name={name} {...KINDS[kind]} required={isRequired} autoComplete="off" />
    </label>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

export function Switch({ label, isOn, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={isOn}
        onChange={({ currentTarget }) => {
          onChange(currentTarget.checked);
        }}
      />
    </label>
  );
}

export type Option<Value> = readonly [value: Value, text: string];

interface SelectProps<Value> {
  readonly label: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string | number | null>(
  props: SelectProps<Value>,
): JSX.Element {
  const { label, options, value, onChange } = props;

  return (
    <label class="field">
      {label}
      <select
        value={String(value)}
        onChange={({ currentTarget }) => {
          const option = options[currentTarget.selectedIndex];
          if (option) onChange(option[0]);
        }}
      >
        {options.map(([each, text]) => (
          <option key={each} value={String(each)}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Holds controls that save by themselves, and says so while they do. */
export function Saves({
  isSaving,
  children,
}: {
  isSaving: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="saves" aria-busy={isSaving}>
      {children}
      <small role="status">{isSaving && 'Saving…'}</small>
    </div>
  );
}
