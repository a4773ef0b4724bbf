import type { JSX } from 'preact';
import { SignInForms } from '../welcome/sign-in-forms.tsx';
import { GoBack } from './go-back.tsx';
import type { Question } from './requests.ts';

interface SignInProps {
  readonly question: Question;
  /** This browser is signed in, with a token that may not allow apps. */
  readonly lacksRights?: boolean;
}

export function SignInFirst({ question, lacksRights }: SignInProps): JSX.Element {
  return (
    <>
      <h2>First, sign in</h2>
      <p>
        {lacksRights
          ? 'This browser may play, but may not allow apps. Sign in with a code.'
          : 'You decide about the app next.'}
      </p>
      <SignInForms signUp={lacksRights ? null : { action: 'Sign up' }} />
      <p>
        <GoBack
          url={question.backUrl}
          text={`Cancel, and return to ${question.host ?? 'the app'}`}
        />
      </p>
    </>
  );
}
