import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { CrewClient } from '../../client/index.ts';
import { hasCode, inPlainWords } from '../error-messages.ts';
import { useWindowEvent } from '../hooks/use-window-event.ts';
import { Alerts, AlertsContext } from '../parts/alerts.tsx';
import { type Session, SessionContext } from '../session.ts';
import { loadStored, storeOnly } from '../storage.ts';
import { type OpenQuestion, QuestionSheet } from './question-sheet.tsx';

interface ShellProps {
  readonly token: string | null;
  readonly client: CrewClient;
  /** An error or a question belongs to one page, and goes when this changes. */
  readonly address?: string;
  readonly children: ComponentChildren;
}

interface Failure {
  readonly text: string;
  /** It came from a lost connection, and so goes when the connection is back. */
  readonly isPassing: boolean;
}

/** Provides the session, and shows its errors and questions. */
export function Shell({ token, client, address, children }: ShellProps): JSX.Element {
  const [failure, setFailure] = useState<Failure | null>(null);
  const [isOnline, setConnected] = useState(navigator.onLine);
  const failing = useRef(new Set<object>(navigator.onLine ? [] : [window])).current;
  const [question, setQuestion] = useState<OpenQuestion | null>(null);

  function setOnline(source: object, isBack: boolean): void {
    if (isBack) failing.delete(source);
    else failing.add(source);

    setConnected(failing.size === 0);
    if (failing.size === 0) setFailure((shown) => (shown?.isPassing ? null : shown));
  }

  const session = useMemo<Session>(
    () => ({
      client,
      setOnline,
      showError(error, reword = (text) => text) {
        // The player may have signed in again since the refused token was sent.
        if (hasCode(error, 'UNAUTHENTICATED') && loadStored('token') === token) storeOnly({});

        const isPassing = hasCode(error, 'UNAVAILABLE');
        setFailure(error === null ? null : { text: reword(inPlainWords(error)), isPassing });
      },
      ask: (asked) =>
        new Promise((answer) => {
          setQuestion({ ...asked, answer });
        }),
    }),
    [client],
  );

  useWindowEvent('online', () => {
    setOnline(window, true);
  });
  useWindowEvent('offline', () => {
    setOnline(window, false);
  });
  useLayoutEffect(() => {
    setFailure(null);
    setQuestion(null);
  }, [address]);

  const alerts = {
    isOnline,
    errorText: failure?.text ?? null,
    dismiss: () => {
      setFailure(null);
    },
  };
  return (
    <SessionContext.Provider value={session}>
      <AlertsContext.Provider value={alerts}>
        <Alerts />
        {children}
        {question && (
          <QuestionSheet
            question={question}
            onClose={() => {
              setQuestion(null);
            }}
          />
        )}
      </AlertsContext.Provider>
    </SessionContext.Provider>
  );
}
