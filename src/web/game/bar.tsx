import type { JSX } from 'preact';
import { Icon } from '../parts/icon.tsx';
import { Title } from '../parts/title.tsx';
import { LINKS } from '../routes.ts';
import { HowToPlayButton } from '../teaching/how-to-play.tsx';
import { useControls } from './controls.ts';
import type { Opens } from './sheets.tsx';
import { Talk } from './talk/talk.tsx';
import { callFor, missionName, titleOf } from './wording.ts';

/** The top of a game's page, in place of the masthead. */
export function Bar({ open }: Opens): JSX.Element {
  const { game } = useControls();

  return (
    <div class="bar">
      <a class="button plain" href={LINKS.inbox} aria-label="Your games">
        <Icon name="back" />
      </a>
      <Title text={titleOf(game)} news={callFor(game)} />
      {game.attempt && (
        <button
          class="mission"
          aria-haspopup="dialog"
          onClick={() => {
            open('briefing');
          }}
        >
          {missionName(game.attempt.mission)}
        </button>
      )}
      <HowToPlayButton />
      {game.mySeat !== null && <Talk game={game} />}
      <button
        class="plain"
        aria-label="Menu"
        aria-haspopup="dialog"
        onClick={() => {
          open('menu');
        }}
      >
        <Icon name="menu" />
      </button>
    </div>
  );
}
