import type { ComponentChildren, JSX } from 'preact';
import type { Card } from '../../../client/index.ts';
import { CardFace } from '../../parts/card.tsx';
import { classes } from '../../parts/classes.ts';
import { useControls } from '../controls.ts';
import type { Offer } from './offers.ts';
import type { Choosing } from './use-choosing.ts';

interface ChoiceProps {
  readonly choosing: Choosing;
  readonly offer: Offer;
  readonly class?: string;
  readonly label?: string;
  readonly children: ComponentChildren;
}

/** A button that chooses an offer. Tapping it again changes nothing. */
export function Choice(props: ChoiceProps): JSX.Element {
  const { choosing, offer, label, children } = props;

  return (
    <button
      class={classes('choice', props.class)}
      aria-label={label}
      aria-pressed={choosing.chosen?.key === offer.key}
      onClick={() => {
        choosing.choose(offer);
      }}
    >
      {children}
    </button>
  );
}

/** A card of the hand or of JARVIS's. It is a button if an offer names it. */
export function Playable({ choosing, card }: { choosing: Choosing; card: Card }): JSX.Element {
  const { game } = useControls();
  const offer = choosing.offers.find((each) => each.card === card);
  const face = { card, isSought: game.attempt?.tasks.some((task) => task.card === card) };
  if (!offer)
    return <CardFace {...face} mark={choosing.offers.some((each) => each.card) && 'idle'} />;

  return (
    <Choice choosing={choosing} offer={offer} class="playable">
      <CardFace {...face} />
    </Choice>
  );
}
