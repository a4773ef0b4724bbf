import type { JSX } from 'preact';
import { noneIfForbidden } from '../error-messages.ts';
import { useLoaded } from '../hooks/use-loaded.ts';
import { SheetButton } from '../parts/sheet.tsx';
import { LINKS } from '../routes.ts';
import { useSession } from '../session.ts';
import { Closing } from './about-contest.tsx';
import { NewContest } from './new-contest.tsx';

/** The contests that the player organises. Those that they play in are among their games. */
export function OwnContests(): JSX.Element {
  const { client } = useSession();
  const [contests] = useLoaded(() => client.myContests().catch(noneIfForbidden));

  return (
    <>
      {contests && contests.length > 0 && (
        <>
          <h2>Contests that you organise</h2>
          <ul class="rows" aria-label="Contests that you organise">
            {contests.map((contest) => (
              <li key={contest.id}>
                <a class="listing" href={LINKS.contest(contest.id)}>
                  <span class="grow">
                    <b>
                      <bdi>{contest.name}</bdi>
                    </b>
                    <small>
                      <Closing contest={contest} />
                    </small>
                  </span>
                </a>
              </li>
            ))}
          </ul>
        </>
      )}
      <p class="buttons">
        <SheetButton title="New contest" face="Organise a contest">
          <NewContest />
        </SheetButton>
      </p>
    </>
  );
}
