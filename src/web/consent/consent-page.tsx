import type { JSX } from 'preact';
import type { Scope } from '../../client/index.ts';
import { RecoveryCode } from '../account/recovery-code.tsx';
import { useLoaded } from '../hooks/use-loaded.ts';
import { Title } from '../parts/title.tsx';
import { useStored } from '../storage.ts';
import { Decision } from './decision.tsx';
import { GoBack } from './go-back.tsx';
import { type Fault, type Question, readQuestion } from './requests.ts';
import { SignInFirst } from './sign-in-first.tsx';

const POWERS: Partial<Record<Scope, string>> = {
  READ: 'See your name, your games and your cards',
  MOVE: 'Deal and play your cards, set standing orders, talk and take back moves in your name, and get your notices',
  PLAY: 'Create, join, leave and close games, invite and remove people, share past attempts, and set your quiet hours',
};

export function ConsentPage({ token }: { token: string | null }): JSX.Element | null {
  const recoveryCode = useStored('recoveryCode');
  const [question] = useLoaded(readQuestion);
  if (!question) return null;
  if ('error_description' in question) return <Faulty fault={question} />;

  return (
    <>
      <Asking question={question} />
      {!token && <SignInFirst question={question} />}
      {/* A newcomer may never come back to this site, so the code comes before the decision. */}
      {token && recoveryCode && (
        <section class="panel">
          <h2>Keep your recovery code</h2>
          <RecoveryCode key={recoveryCode} code={recoveryCode} />
        </section>
      )}
      {token && !recoveryCode && <Decision key={token} question={question} token={token} />}
    </>
  );
}

/** Shows no name that the app chose for itself, because nobody has checked it. */
function Asking({ question: { host, scopes } }: { question: Question }): JSX.Element {
  return (
    <>
      <Title text={`${host ?? 'An unverified app on this device'} wants to use your account`} />
      <section class="panel">
        <h2>It asks to</h2>
        <ul class="powers">
          {scopes.map((scope) => (
            <li key={scope}>{POWERS[scope]}</li>
          ))}
        </ul>
        <p>
          <small>
            {host
              ? 'This service has not checked the app. Allow it only if you trust that address.'
              : 'This service cannot tell which app is asking. Allow it only if you have just started signing in from one that you trust.'}{' '}
            No app can change or delete your account.
          </small>
        </p>
      </section>
    </>
  );
}

function Faulty({ fault }: { fault: Fault }): JSX.Element {
  const { host = null, backUrl, error_description } = fault;

  return (
    <>
      <Title text="The app’s request is faulty" />
      <section class="panel">
        <p>Nothing has been shared. The app’s developer will want to know this:</p>
        <p>{error_description}</p>
        {backUrl && (
          <p>
            <GoBack url={backUrl} text={`Return to ${host ?? 'the app on this device'}`} />
          </p>
        )}
      </section>
    </>
  );
}
