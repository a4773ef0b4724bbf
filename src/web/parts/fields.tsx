import type { JSX } from 'preact';

// These fields are uncontrolled, so an update from the server does not overwrite what the player is
// typing.

interface Named {
  readonly label: string;
  readonly name: string;
}

/** Preact's input attributes are a union on `type`, so each kind needs its own literal object. */
const KINDS = {
  text: { type: 'text' },
  url: { type: 'url' },
  time: { type: 'time' },
  date: { type: 'date' },
} as const;

interface TextProps extends Named {
  readonly type?: keyof typeof KINDS;
  readonly start?: string;
  readonly isRequired?: boolean;
}

export function TextField({ label, name, type, start, isRequired }: TextProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        name={name}
        {...KINDS[type ?? 'text']}
        defaultValue={start}
        required={isRequired}
        autoComplete="off"
      />
    </label>
  );
}

interface CheckboxProps extends Named {
  readonly start?: boolean;
  readonly value?: string;
  readonly onChange?: (isChecked: boolean) => void;
}

export function Checkbox({ label, name, start, value, onChange }: CheckboxProps): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        name={name}
        value={value ?? 'on'}
        defaultChecked={start}
        onChange={({ currentTarget }) => onChange?.(currentTarget.checked)}
      />{' '}
      {label}
    </label>
  );
}

export type Option = readonly [value: string | number, text: string];

interface SelectProps extends Named {
  readonly options: readonly Option[];
  readonly start?: string | number | null;
  readonly onChange?: (value: string) => void;
}

export function Select({ label, name, options, start, onChange }: SelectProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <select name={name} onChange={({ currentTarget }) => onChange?.(currentTarget.value)}>
        {options.map(([value, text]) => (
          <option key={value} value={value} {...{ defaultSelected: value === start }}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
