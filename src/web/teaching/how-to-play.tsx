import type { JSX } from 'preact';
import type { Card } from '../../client/index.ts';
import { WORDS, useWords } from '../editions.ts';
import { CardFace } from '../parts/card.tsx';
import { Icon } from '../parts/icon.tsx';
import { SheetButton } from '../parts/sheet.tsx';
import { DISTRESS } from './meanings.ts';

const DEEP_SEA_TASK =
  'A task is something that its owner must achieve, such as winning two nines, or no pink card.';

/** `isOutsideGame` adds what differs in Mission Deep Sea, since no edition is known there. */
export function HowToPlayButton({ isOutsideGame }: { isOutsideGame?: true }): JSX.Element {
  return (
    <SheetButton class="plain" title="How to play" label="How to play" face={<Icon name="help" />}>
      <HowToPlay />
      {isOutsideGame && <DeepSeaDifferences />}
    </SheetButton>
  );
}

export function HowToPlay(): JSX.Element {
  const words = useWords();
  const { rocket, commander } = words;

  return (
    <div class="lesson">
      <p>
        You are all on one team, and win or lose together. You see only your own cards, and may not
        talk about them.
      </p>

      <h3>Tricks</h3>
      <p>
        Everyone plays one card in turn, and that round is a <b>trick</b>. Its first card is the{' '}
        <b>lead</b>, and you must play that colour, or <b>suit</b>, if you have one. The highest
        card of that colour wins the trick, and its player starts the next.
      </p>
      <Example cards={['BLUE_4', 'BLUE_7', 'PINK_9', 'BLUE_2']} winner="BLUE_7">
        Blue came first, so blue 7 wins.
      </Example>
      <p>
        A <b>{rocket}</b> beats every colour, and the highest one wins. You may play one when you
        lack the colour. If one starts a trick, the others must play one if they can. Whoever is
        dealt {rocket} 4 is the <b>{commander}</b>, and starts the first trick.
      </p>
      <Example cards={['GREEN_9', 'ROCKET_1', 'GREEN_3', 'GREEN_5']} winner="ROCKET_1">
        The second player had no green.
      </Example>

      <h3>Tasks</h3>
      <p>
        Each mission gives some players <b>tasks</b>.{' '}
        {words === WORDS.DEEP_SEA
          ? DEEP_SEA_TASK
          : 'A task shows a card, and its owner must win the trick in which that card is played. Anyone may hold the card, so play it when the owner is winning. Such a card has a small arch in its corner.'}
      </p>
      <p>
        The players mostly take tasks in turn, starting with the {commander}.{' '}
        {words === WORDS.DEEP_SEA
          ? 'Tap a task’s picture to read it in words.'
          : 'A token on a task, such as “1st”, says when it must be done.'}
      </p>
      <p>You win when every task is done. If one fails, you deal again and have another attempt.</p>

      <h3>Communicating</h3>
      <p>
        Once in each attempt, you may show one card between tricks. It must be your highest, lowest
        or only card of its colour, and your crew is told which.
      </p>

      <h3>The distress signal</h3>
      <p>{DISTRESS} Each attempt adds a point too.</p>

      <h3>With two players</h3>
      <p>
        {words.jarvis} takes a third seat, with half of its cards face up. The {commander} plays
        them. A card is turned up once the one on top of it is gone.
      </p>

      <h3>On this screen</h3>
      <p>
        Tap a card to choose it, and then the button below your hand to play it. Tap what lies in
        front of a player to learn what it means.
      </p>
    </div>
  );
}

function DeepSeaDifferences(): JSX.Element {
  const { title, rocket, commander } = WORDS.DEEP_SEA;
  return (
    <div class="lesson">
      <h3>In {title}</h3>
      <p>
        {DEEP_SEA_TASK} A rocket is called a {rocket}, and the commander is the {commander}.
      </p>
    </div>
  );
}

interface ExampleProps {
  readonly cards: readonly Card[];
  readonly winner: Card;
  readonly children: string;
}

function Example({ cards, winner, children }: ExampleProps): JSX.Element {
  return (
    <figure class="example">
      <span>
        {cards.map((card) => (
          <CardFace key={card} card={card} size="small" mark={card === winner && 'winning'} />
        ))}
      </span>
      <figcaption>{children}</figcaption>
    </figure>
  );
}
