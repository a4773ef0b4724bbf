import type { Answer } from '../missions/answers.ts';
import type { Nomination, Special } from '../missions/mission.ts';
import type { Role } from '../missions/roles.ts';
import type { Holder } from '../objectives/objective.ts';
import type { Card, Color, Suit } from '../pieces/cards.ts';

/** A mission's special rule, in one shape for every kind. A field that a kind lacks is null. */
export interface SpecialView {
  readonly kind: Special['kind'];
  readonly role: Role | null;
  readonly forCommander: boolean;
  readonly among: Nomination['among'] | null;
  readonly answers: readonly Answer[] | null;
  readonly card: Card | null;
  readonly suit: Color | null;
  readonly suits: readonly Suit[] | null;
  readonly value: number | null;
  readonly count: number | null;
  readonly afterTrick: number | null;
  readonly tricks: readonly number[] | null;
  readonly lastTrick: boolean | null;
  readonly noOtherTrick: boolean | null;
}

export function viewSpecial(special: Special): SpecialView {
  const holder = holderOf(special);
  const isNomination = special.kind === 'NOMINATE';
  const namesTricks = special.kind === 'WINS_TRICKS';

  return {
    kind: special.kind,
    role: holder === 'COMMANDER' ? null : holder,
    forCommander: holder === 'COMMANDER',
    among: isNomination ? special.among : null,
    answers: isNomination ? special.answers : null,
    card: 'card' in special ? special.card : null,
    suit: 'color' in special ? special.color : null,
    suits: 'suits' in special ? special.suits : null,
    value: 'value' in special ? special.value : null,
    count: 'count' in special ? special.count : null,
    afterTrick: 'afterTrick' in special ? special.afterTrick : null,
    tricks: namesTricks ? special.tricks.filter((trick) => trick !== 'LAST') : null,
    lastTrick: namesTricks ? special.tricks.includes('LAST') : null,
    noOtherTrick: namesTricks ? special.only : null,
  };
}

function holderOf(special: Special): Holder | null {
  if ('role' in special) return special.role;
  return 'holder' in special ? special.holder : null;
}
