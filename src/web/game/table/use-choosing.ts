import { useState } from 'preact/hooks';
import type { Attempt, Move } from '../../../client/index.ts';
import { useWords } from '../../editions.ts';
import { useAction } from '../../hooks/use-action.ts';
import { useControls } from '../controls.ts';
import { isMyTurn } from '../seats.ts';
import { type Offer, communicationOffers, moveOffers } from './offers.ts';

export interface Choosing {
  readonly offers: readonly Offer[];
  readonly chosen: Offer | null;
  readonly choose: (offer: Offer | null) => void;
  /** Chooses the offer for a move that a hint names, and gives the reason. */
  readonly suggest: (move: Move, reason: string) => void;
  /** The hint's reason, for as long as its move is the chosen one. */
  readonly reason: string | null;
  readonly confirm: () => void;
  readonly isBusy: boolean;
  /** The hand offers the cards to show, and not those to play. */
  readonly isCommunicating: boolean;
  /** Null if the player cannot switch: they have nothing to show, or the lead waits for them to. */
  readonly toggleCommunicating: (() => void) | null;
}

export function useChoosing(attempt: Attempt): Choosing {
  const controls = useControls();
  const words = useWords();
  const { isBusy, run } = useAction();
  const [key, setKey] = useState<string | null>(null);
  const [hint, setHint] = useState<{ key: string; reason: string } | null>(null);
  const [wantsToShow, setWantsToShow] = useState(false);

  const isHolding = attempt.decision?.kind === 'COMMUNICATE_OR_SKIP' && isMyTurn(controls.game);
  const showings = communicationOffers(controls, attempt, words);
  const isCommunicating = isHolding || (wantsToShow && showings.length > 0);
  const offers = isCommunicating ? showings : moveOffers(controls, attempt, words);
  const chosen = offers.find((offer) => offer.key === key) ?? null;

  function toggle(): void {
    setKey(null);
    setWantsToShow(!isCommunicating);
  }

  function suggest(move: Move, reason: string): void {
    const isShowing = move.type === 'COMMUNICATE';
    const offer = isShowing
      ? showings.find(({ card }) => card === move.card)
      : moveOffers(controls, attempt, words).find((each) => each.move?.id === move.id);
    if (!offer) return;

    setWantsToShow(isShowing);
    setKey(offer.key);
    setHint({ key: offer.key, reason });
  }

  async function carryOut(offer: Offer): Promise<void> {
    await offer.carryOut();
    setHint(null);
    // The player may already have chosen their next move.
    setKey((latest) => (latest === offer.key ? null : latest));
    if (isCommunicating) setWantsToShow(false);
  }

  return {
    offers,
    chosen,
    choose: (offer) => {
      setKey(offer?.key ?? null);
    },
    suggest,
    reason: hint && hint.key === chosen?.key ? hint.reason : null,
    confirm() {
      if (chosen) run(() => carryOut(chosen));
    },
    isBusy,
    isCommunicating,
    toggleCommunicating: isHolding || showings.length === 0 ? null : toggle,
  };
}
