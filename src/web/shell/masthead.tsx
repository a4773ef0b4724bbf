import type { JSX } from 'preact';
import { LINKS } from '../routes.ts';
import { HowToPlayButton } from '../teaching/how-to-play.tsx';

export function Masthead({ isSignedIn }: { isSignedIn: boolean }): JSX.Element {
  return (
    <header class="masthead">
      <a class="brand" href={LINKS.inbox}>
        <img src="/assets/icon.svg" alt="" width="28" height="28" /> Crew table
      </a>
      {isSignedIn && (
        <nav aria-label="Pages">
          <a href={LINKS.inbox}>Games</a> <a href={LINKS.account}>Account</a>
        </nav>
      )}
      <HowToPlayButton isOutsideGame />
    </header>
  );
}
