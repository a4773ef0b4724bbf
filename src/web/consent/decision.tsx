import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Obstacle } from '../error-messages.ts';
import { useAction } from '../hooks/use-action.ts';
import { useLoaded } from '../hooks/use-loaded.ts';
import { LINKS } from '../routes.ts';
import { useSession } from '../session.ts';
import { GameChoice } from './game-choice.tsx';
import { GoBack } from './go-back.tsx';
import { type Question, allow } from './requests.ts';
import { SignInFirst } from './sign-in-first.tsx';
import { useSteadyView } from './use-steady-view.ts';

const MAX_GAMES = 50;

const WHO = '{ me { name } currentToken { scopes } }';

interface Who {
  readonly me: { readonly name: string };
  readonly currentToken: { readonly scopes: readonly string[] };
}

interface DecisionProps {
  readonly question: Question;
  readonly token: string;
}

export function Decision({ question, token }: DecisionProps): JSX.Element | null {
  const { client, showError } = useSession();
  const { isBusy, run } = useAction();
  const isSteady = useSteadyView();
  const [who] = useLoaded(() => client.request<Who>(WHO));
  const [chosen, choose] = useState<readonly string[] | null>(null);
  const [codeUrl, setCodeUrl] = useState<string | null>(null);

  async function agree(): Promise<void> {
    if (chosen && (chosen.length === 0 || chosen.length > MAX_GAMES)) {
      throw new Obstacle(`Choose 1 to ${MAX_GAMES} games, or allow all.`);
    }
    const url = await allow(token, chosen ?? []);
    setCodeUrl(url);
    location.replace(url);
  }

  if (!who) return null;
  if (!who.currentToken.scopes.includes('MANAGE')) {
    return <SignInFirst question={question} lacksRights />;
  }
  // The page stays open when the code goes to an app's own scheme, or the browser holds it back.
  if (codeUrl) {
    return (
      <section class="panel">
        <p role="status">You have allowed the app. If it has not opened by itself:</p>
        <GoBack url={codeUrl} text="Open the app" />
      </section>
    );
  }

  return (
    <section class="panel">
      <h2>
        You are <bdi>{who.me.name}</bdi>
      </h2>
      <GameChoice
        chosen={chosen}
        choose={(gameIds) => {
          showError(null);
          choose(gameIds);
        }}
      />
      <p class="row answers">
        <GoBack url={question.backUrl} text="Deny" />
        <button
          class="primary"
          disabled={!isSteady}
          aria-busy={isBusy}
          onClick={() => {
            run(agree);
          }}
        >
          Allow
        </button>
      </p>
      <p>
        <small>
          Either answer takes you to {question.host ?? 'the app'}. You can revoke it at any time, on
          your <a href={`/${LINKS.section('apps')}`}>account page</a>.
        </small>
      </p>
    </section>
  );
}
