import type { JSX } from 'preact';
import { browserTimeZone } from '../account/time-zones.ts';
import { hasCode } from '../error-messages.ts';
import { useLoaded } from '../hooks/use-loaded.ts';
import { TextField } from '../parts/fields.tsx';
import { Form, type FormValues } from '../parts/form.tsx';
import { Panel } from '../parts/panel.tsx';
import { useSession } from '../session.ts';
import { storeOnly } from '../storage.ts';

const tokenName = 'Web table';

interface SignUp {
  readonly action: string;
  /** Called when `action` has made the account, so that the page can do what the button says. */
  readonly onAgree?: () => void;
  /** A second button, which only makes the account. */
  readonly otherAction?: string;
}

/** The three ways in. A null `signUp` leaves out the one that makes a new account. */
export function SignInForms({ signUp }: { signUp: SignUp | null }): JSX.Element {
  const { client } = useSession();
  const [options] = useLoaded(() => client.signInOptions());
  const isClosed = options?.registrationOpen === false;

  async function register(values: FormValues): Promise<void> {
    const name = values.text('name');
    const { token, recoveryCode } = await client
      .register({ name, timeZone: browserTimeZone(), tokenName })
      .catch((error: unknown) => {
        // A zone that the service does not know must not keep anyone out.
        if (!hasCode(error, 'BAD_USER_INPUT')) throw error;
        return client.register({ name, tokenName });
      });
    if (!values.isOther) signUp?.onAgree?.();
    storeOnly({ token, recoveryCode });
  }

  async function pair(values: FormValues): Promise<void> {
    const { token } = await client.redeemPairingCode({
      pairingCode: values.text('code'),
      tokenName,
    });
    storeOnly({ token });
  }

  async function recover(values: FormValues): Promise<void> {
    const { token, recoveryCode, endedChannels } = await client.recoverAccount({
      recoveryCode: values.text('code'),
      tokenName,
    });
    storeOnly({ token, recoveryCode, endedChannels: JSON.stringify(endedChannels) });
  }

  return (
    <>
      {signUp && isClosed && (
        <p>This service takes no new players. If you have an account, sign in with a code.</p>
      )}
      {signUp && !isClosed && (
        <section class="panel">
          <Form action={signUp.action} otherAction={signUp.otherAction} send={register}>
            <TextField label="Your name" name="name" isRequired />
          </Form>
        </section>
      )}
      <Panel key={isClosed} title="I play on another device" isOpen={!signUp || isClosed}>
        <p>There, open Account, then Devices, and choose “Pair a device”.</p>
        <Form action="Sign in" send={pair}>
          <TextField label="Pairing code" name="code" kind="code" isRequired />
        </Form>
      </Panel>
      <Panel title="I have lost my device">
        <p>
          This signs all your other devices and apps out, and turns your notices off. You get a new
          code.
        </p>
        <Form action="Recover my account" send={recover}>
          <TextField label="Recovery code" name="code" kind="code" isRequired />
        </Form>
      </Panel>
    </>
  );
}
