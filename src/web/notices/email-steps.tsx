import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Changing } from '../hooks/use-held.ts';
import { TextField } from '../parts/fields.tsx';
import { Form, type FormValues } from '../parts/form.tsx';
import { Sheet } from '../parts/sheet.tsx';
import { useSession } from '../session.ts';

export function EmailSteps({ changing }: { changing: Changing }): JSX.Element {
  const { client } = useSession();
  const [isOpen, setOpen] = useState(false);

  async function add(values: FormValues): Promise<void> {
    await changing(client.addEmailAddress({ address: values.text('address') }));
    setOpen(false);
  }

  return (
    <>
      <button
        onClick={() => {
          setOpen(true);
        }}
      >
        Add an address
      </button>
      {isOpen && (
        <Sheet
          title="Notices by email"
          onClose={() => {
            setOpen(false);
          }}
        >
          <ol class="steps">
            <li>Type your address below. No other player sees it.</li>
            <li>Open the mail that we send you, and follow its link.</li>
            <li>Press the button on that page.</li>
          </ol>
          <p>A mail comes when a game has waited 10 minutes for you, or a deadline is near.</p>
          <Form action="Send the mail" send={add}>
            <TextField label="Email address" name="address" kind="email" isRequired />
          </Form>
        </Sheet>
      )}
    </>
  );
}
