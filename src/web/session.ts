import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { CrewClient } from '../client/index.ts';

export interface Question {
  readonly title: string;
  /** What would follow, above all whatever cannot be undone. */
  readonly text: string;
  /** The label of the button that agrees. */
  readonly action: string;
}

/** The context that every page can use. */
export interface Session {
  readonly client: CrewClient;
  /** Shows an error in plain words. Null dismisses it. */
  readonly showError: (error: unknown, reword?: (text: string) => string) => void;
  /** The page counts as offline for as long as any `source` last said so. */
  readonly setOnline: (source: object, isOnline: boolean) => void;
  /** Resolves to true if the player agrees. */
  readonly ask: (question: Question) => Promise<boolean>;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('A page was shown outside the app.');
  return session;
}
