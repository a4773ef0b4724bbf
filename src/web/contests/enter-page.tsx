import type { JSX } from 'preact';
import { type EntryCodeStatus, type GameUpdate, isolated } from '../../client/index.ts';
import { WORDS, WordsContext } from '../editions.ts';
import { nullIfNotFound } from '../error-messages.ts';
import { useLoaded } from '../hooks/use-loaded.ts';
import { Entering, type Entry } from '../joining/entering.tsx';
import { once } from '../once.ts';
import { DeadEnd } from '../parts/dead-end.tsx';
import { LINKS } from '../routes.ts';
import { useSession } from '../session.ts';
import { Hero } from '../welcome/hero.tsx';
import { AboutContest } from './about-contest.tsx';

export const WHAT_ENTERING_MEANS =
  "You can play for only one crew. Anyone with the contest's link sees your name and results.";

const DEAD_CODES: Partial<Record<EntryCodeStatus, { title: string; advice: string }>> = {
  USED: {
    title: 'This link has been used',
    advice:
      'If a crewmate used it, ask them for the invite link of the game. If you did, the game is on your start page.',
  },
  LATE: { title: 'This contest has closed', advice: 'No crew can enter it any more.' },
};

/** Says what an entry link leads to, and whether it still works, before anyone signs up. */
export function EnterPage({
  entryCode,
  ...entry
}: Entry & { entryCode: string }): JSX.Element | null {
  const { client } = useSession();
  const [loaded] = useLoaded(async () => ({
    invitation: await client.entryInvitation({ entryCode }).catch(nullIfNotFound),
  }));
  if (!loaded) return null;

  if (!loaded.invitation) {
    return (
      <DeadEnd title="This link leads to no contest">
        <p>Part of it may be missing. Ask the organiser to send it again.</p>
      </DeadEnd>
    );
  }

  const { contest, status } = loaded.invitation;
  const obstacle = DEAD_CODES[status];
  if (obstacle) {
    return (
      <DeadEnd title={obstacle.title}>
        <p>{obstacle.advice}</p>
        <a href={LINKS.contest(contest.id)}>See the standings of {isolated(contest.name)}</a>
      </DeadEnd>
    );
  }

  const enter = (): Promise<GameUpdate> =>
    once({ entryCode }, (idempotencyKey) => client.createGame({ entryCode, idempotencyKey }));

  return (
    <WordsContext.Provider value={WORDS[contest.edition]}>
      <div class="narrow">
        <Hero title={`Enter a crew for ${isolated(contest.name)}`}>
          <AboutContest contest={contest} />
          <p>This link works once. You then get an invite link for your crewmates.</p>
          <p>{WHAT_ENTERING_MEANS}</p>
        </Hero>
        <Entering action="Enter my crew" enter={enter} {...entry} />
      </div>
    </WordsContext.Provider>
  );
}
