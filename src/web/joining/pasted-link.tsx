import type { JSX } from 'preact';
import { TextField } from '../parts/fields.tsx';
import { Form, type FormValues } from '../parts/form.tsx';
import { LINKS } from '../routes.ts';

/**
 * The first that fits counts, and anything else is taken for an invite link. The standings come last,
 * because their link is often sent together with another.
 */
const KINDS = [
  [/\bwatch(\/|%2f)/i, LINKS.watch],
  [/\benter(\/|%2f)|\bct_\w{25}/i, LINKS.enter],
  [/\bjoin(\/|%2f)/i, LINKS.join],
  [/\bcontest(\/|%2f)|\bct_/i, LINKS.contest],
] as const;

/** On an iPhone, a tapped link opens in the browser, and never in the app on the home screen. */
export function PastedLink(): JSX.Element {
  function open(values: FormValues): Promise<void> {
    const text = values.text('link');
    const [, link = LINKS.join] = KINDS.find(([pattern]) => pattern.test(text)) ?? [];
    location.assign(link(text));
    return Promise.resolve();
  }

  return (
    <Form action="Open the link" send={open}>
      <TextField label="Paste the link that you were sent" name="link" kind="code" isRequired />
    </Form>
  );
}
