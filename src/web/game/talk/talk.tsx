import type { JSX } from 'preact';
import type { Game } from '../../../client/index.ts';
import { Icon } from '../../parts/icon.tsx';
import { SheetButton } from '../../parts/sheet.tsx';
import { Messages } from './messages.tsx';
import { FreeText, Phrases } from './saying.tsx';
import { useTalk } from './use-talk.ts';

/** Follows the talk while its sheet is shut too, so that its button can count the new messages. */
export function Talk({ game }: { game: Game }): JSX.Element {
  const talk = useTalk(game.id);
  const { unreadCount } = talk;
  const Saying = game.allowsFreeText ? FreeText : Phrases;

  const face = (
    <>
      <Icon name="talk" />
      {unreadCount > 0 && <span class="count">{unreadCount}</span>}
    </>
  );
  return (
    <SheetButton
      class="plain"
      title="Talk"
      face={face}
      label={unreadCount > 0 ? `Talk (${unreadCount} new)` : 'Talk'}
    >
      <Messages talk={talk} />
      {game.status === 'CLOSED' ? (
        <small>Nothing more can be said in a closed game.</small>
      ) : (
        <Saying send={talk.send} />
      )}
    </SheetButton>
  );
}
