import type { JSX } from 'preact';
import type { CardSet, Relation, Rivals, Suit, TaskKind, TaskRule } from '../../../client/index.ts';
import { useWords } from '../../editions.ts';
import { Amount, Caption, Cards, Miniature, OneTrick, Pile } from './symbols.tsx';

type Drawing = (rule: TaskRule) => JSX.Element;

const COLOURS: readonly Suit[] = ['PINK', 'BLUE', 'GREEN', 'YELLOW'];
const SIGNS: Readonly<Record<Relation, string>> = { MORE: '>', FEWER: '<', EQUAL: '=' };
const ORDINALS = ['1st', '2nd', '3rd'];

const DRAWINGS: Readonly<Record<TaskKind, Drawing>> = {
  WIN_CARDS: ({ sets, lastTrick }) => (
    <>
      <Cards set={sets[0]} />
      {lastTrick && <Caption word="in" />}
      {lastTrick && <Pile name="last" />}
    </>
  ),

  CARD_COUNT: ({ sets }) => (
    <>
      {sets.map((set, index) => (
        <CountedCards key={index} set={set} />
      ))}
    </>
  ),

  WHOLE_COLOR: () => (
    <>
      <Caption word="all of one" />
      {COLOURS.map((suit) => (
        <Miniature key={suit} suit={suit} />
      ))}
    </>
  ),

  COMPARE_COLORS: ({ sets, relation }) => <Compared sets={sets} relation={relation ?? 'EQUAL'} />,

  WIN_WITH: ({ sets: [winner, captured] }) => (
    <>
      <Cards set={winner} />
      <Caption word="wins" sign="→" />
      {captured ? <Cards set={captured} /> : <Pile />}
    </>
  ),

  TRICK_VALUES: ({ sets }) => (
    <OneTrick>
      <Cards set={sets[0]} />
    </OneTrick>
  ),

  TRICK_SUM: ({ min, max }) => (
    <OneTrick>
      <Caption word="sum" />
      <Amount min={min} max={max} />
      <Miniature suit="ROCKET" isBarred />
    </OneTrick>
  ),

  TRICK_COLORS: ({ sets }) => (
    <OneTrick>
      <Compared sets={sets} relation="EQUAL" />
    </OneTrick>
  ),

  WHICH_TRICKS: ({ tricks, lastTrick, noOtherTrick, max }) => (
    <>
      {noOtherTrick && <Caption word="only" />}
      {tricks?.map((number) => (
        <Pile key={number} name={ORDINALS[number - 1] ?? `${number}th`} isBarred={max === 0} />
      ))}
      {lastTrick && <Pile name="last" />}
    </>
  ),

  TRICK_COUNT: ({ min, max, predicted }) => (
    <>
      {predicted && <Caption word={predicted === 'HIDDEN' ? 'secret' : 'predict'} sign="?" />}
      {!predicted && (max === 0 ? <Caption word="no" /> : <Amount min={min} max={max} unit="×" />)}
      <Pile isBarred={max === 0} />
    </>
  ),

  RUN: ({ min, noOtherTrick }) => (
    <>
      {noOtherTrick && <Caption word="only" />}
      <span class="run">
        {Array.from({ length: min ?? 0 }, (_, index) => (
          <Pile key={index} />
        ))}
      </span>
    </>
  ),

  NO_RUN: () => (
    <>
      <Caption word="never" />
      <span class="run">
        <Pile />
        <Pile isBarred />
      </span>
    </>
  ),

  COMPARE_TRICKS: ({ relation, than }) => (
    <>
      <Pile />
      <Caption sign={SIGNS[relation ?? 'EQUAL']} />
      <Pile />
      {than && <RivalsCaption than={than} />}
    </>
  ),

  NEVER_LEAD: ({ sets }) => (
    <>
      <Caption word="never lead" />
      <Cards set={sets[0]} isBarred />
    </>
  ),
};

/**
 * Draws what a task asks. A screen reader skips it, because the task's description says the same.
 * A kind that is newer than this page has no picture.
 */
export function Picture({ rule }: { rule: TaskRule }): JSX.Element {
  return (
    <span class="picture" aria-hidden="true">
      {rule.kind in DRAWINGS && DRAWINGS[rule.kind](rule)}
    </span>
  );
}

function CountedCards({ set }: { set: CardSet }): JSX.Element {
  const { min, max } = set;
  const isForbidden = max === 0;
  const isOneEnough = min === 1 && max === null;

  return (
    <>
      {isForbidden ? (
        <Caption word="no" />
      ) : (
        !isOneEnough && <Amount min={min} max={max} unit="×" />
      )}
      <Cards set={set} isBarred={isForbidden} />
    </>
  );
}

function Compared({
  sets,
  relation,
}: {
  sets: readonly CardSet[];
  relation: Relation;
}): JSX.Element {
  return (
    <>
      <Cards set={sets[0]} />
      <Caption sign={SIGNS[relation]} />
      <Cards set={sets[1]} />
    </>
  );
}

function RivalsCaption({ than }: { than: Rivals }): JSX.Element {
  const names = {
    COMMANDER: useWords().commander,
    EACH_OTHER: 'any other',
    ALL_OTHERS: 'all others',
  };
  return <Caption word={names[than]} />;
}
