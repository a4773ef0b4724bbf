import type { JSX } from 'preact';
import { Title } from '../parts/title.tsx';
import { Hero } from './hero.tsx';
import { SignInForms } from './sign-in-forms.tsx';

interface WelcomeProps {
  /** False if the visitor has opened a link to a page that needs an account. */
  readonly isAtHome: boolean;
  readonly onFirstMission: () => void;
}

export function Welcome({ isAtHome, onFirstMission }: WelcomeProps): JSX.Element {
  if (!isAtHome) {
    return (
      <div class="narrow">
        <Title text="Sign in to open this page" />
        <p>This browser does not know you yet.</p>
        <SignInForms signUp={null} />
      </div>
    );
  }

  return (
    <div class="narrow">
      <Hero title="Win every trick that matters, together">
        <p>
          A cooperative card game in fifty missions. Play in one sitting or a card a day, with
          friends or bots.
        </p>
      </Hero>
      <SignInForms
        signUp={{
          action: 'Play a first mission with bots',
          onAgree: onFirstMission,
          otherAction: 'Play with friends',
        }}
      />
    </div>
  );
}
