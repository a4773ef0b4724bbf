// The symbols from which a task's picture is put together.

import type { ComponentChildren, JSX } from 'preact';
import type { CardSet, Suit } from '../../../client/index.ts';
import { SuitShape, partsOf } from '../../parts/card.tsx';

/** A card with no value stands for any of its suit, and one with no suit for any colour. */
export function Miniature({
  suit,
  value,
  isBarred,
}: {
  suit?: Suit;
  value?: number;
  isBarred?: boolean;
}): JSX.Element {
  return (
    <span class={`card miniature ${suit?.toLowerCase() ?? 'any'} ${isBarred ? 'barred' : ''}`}>
      {value && <b>{value}</b>}
      {suit && <SuitShape suit={suit} />}
    </span>
  );
}

export function Cards({ set, isBarred }: { set?: CardSet; isBarred?: boolean }): JSX.Element {
  return (
    <>
      {set?.cards?.map((card) => (
        <Miniature key={card} {...partsOf(card)} isBarred={isBarred} />
      ))}
      {set?.suits?.map((suit) => (
        <Miniature key={suit} suit={suit} isBarred={isBarred} />
      ))}
      {set?.values?.map((value) => (
        <Miniature key={value} value={value} isBarred={isBarred} />
      ))}
    </>
  );
}

/** A trick, drawn as a small pile. `name` says which trick it is. */
export function Pile({
  name = 'trick',
  isBarred,
}: {
  name?: string;
  isBarred?: boolean;
}): JSX.Element {
  return <span class={`pile ${isBarred ? 'barred' : ''}`}>{name}</span>;
}

/** A frame around what a single trick must hold. */
export function OneTrick({ children }: { children: ComponentChildren }): JSX.Element {
  return <span class="one-trick">{children}</span>;
}

/** A small word, a large sign, or the word above the sign. */
export function Caption({ word, sign }: { word?: string; sign?: string }): JSX.Element {
  return (
    <span class="caption">
      {word && <span>{word}</span>}
      {sign && <b>{sign}</b>}
    </span>
  );
}

export function Amount({
  min,
  max,
  unit = '',
}: {
  min: number | null;
  max: number | null;
  unit?: string;
}): JSX.Element {
  if (max === null) return <Caption word="at least" sign={`${min}${unit}`} />;
  if (min === null) return <Caption word="at most" sign={`${max}${unit}`} />;
  if (min === max) return <Caption word="exactly" sign={`${min}${unit}`} />;
  return <Caption sign={`${min}–${max}${unit}`} />;
}
