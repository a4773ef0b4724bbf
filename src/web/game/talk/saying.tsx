import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useLoaded } from '../../hooks/use-loaded.ts';
import { ActionButton } from '../../parts/action-button.tsx';
import { Form, type FormValues } from '../../parts/form.tsx';
import { useSession } from '../../session.ts';
import type { Conversation } from './use-talk.ts';

type SayingProps = Pick<Conversation, 'send'>;

export function FreeText({ send }: SayingProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);

  async function say(values: FormValues): Promise<void> {
    const text = values.text('text');
    await send(text);
    // The player may already be typing the next message.
    if (field.current?.value.trim() === text) field.current.value = '';
  }

  return (
    <Form action="Send" send={say}>
      <label class="field">
        Your message
        <input ref={field} name="text" required autoComplete="off" />
      </label>
    </Form>
  );
}

export function Phrases({ send }: SayingProps): JSX.Element {
  const { client } = useSession();
  const [phrases] = useLoaded(() => client.phrases());

  return (
    <>
      <small>The rules forbid talk about cards, so during an attempt you can say only these.</small>
      <p class="row">
        {phrases?.map(({ key, text }) => (
          <ActionButton key={key} act={() => send(text)}>
            {text}
          </ActionButton>
        ))}
      </p>
    </>
  );
}
