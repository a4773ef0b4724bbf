import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameUpdate } from '../../client/index.ts';
import { useAction } from '../hooks/use-action.ts';
import { LINKS } from '../routes.ts';
import { SignInForms } from '../welcome/sign-in-forms.tsx';

export interface Entry {
  readonly isSignedIn: boolean;
  /** The visitor has signed up with this page's button, and so need not press it again. */
  readonly hasAgreed: boolean;
  readonly onAgree: () => void;
}

interface EnteringProps extends Entry {
  readonly action: string;
  readonly enter: () => Promise<GameUpdate>;
}

/** Asks first. Opening a link must not seat a player, because taking a bot's seat reveals its hand. */
export function Entering({
  action,
  enter,
  isSignedIn,
  hasAgreed,
  onAgree,
}: EnteringProps): JSX.Element {
  const { isBusy, run } = useAction();

  function go(): void {
    run(async () => {
      location.replace(LINKS.game((await enter()).game.id));
    });
  }

  useEffect(() => {
    if (isSignedIn && hasAgreed) go();
  }, []);

  if (!isSignedIn) return <SignInForms signUp={{ action, onAgree }} />;
  return (
    <p class="buttons">
      <button class="primary" aria-busy={isBusy} onClick={go}>
        {action}
      </button>
      <a class="button" href={LINKS.inbox}>
        Not now
      </a>
    </p>
  );
}
