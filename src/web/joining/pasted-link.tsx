import type { JSX } from 'preact';
import { TextField } from '../parts/fields.tsx';
import { Form, type FormValues } from '../parts/form.tsx';
import { LINKS } from '../routes.ts';

/** On an iPhone, a tapped link opens in the browser, and never in the app on the home screen. */
export function PastedLink(): JSX.Element {
  function open(values: FormValues): Promise<void> {
    const text = values.text('link');
    const link = /\bwatch(\/|%2f)/i.test(text) ? LINKS.watch : LINKS.join;
    location.assign(link(text));
    return Promise.resolve();
  }

  return (
    <Form action="Open the link" send={open}>
      <TextField label="Paste the link that you were sent" name="link" kind="code" isRequired />
    </Form>
  );
}
