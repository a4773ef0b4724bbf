import type { Edition, Rules } from '../../../client/index.ts';
import { WORDS } from '../../editions.ts';

export interface HouseRule {
  readonly name: keyof Rules;
  readonly label: string;
  /** Set if the other edition has no such choice. */
  readonly onlyIn?: Edition;
  /** Set if it is only for some numbers of players. */
  readonly sizes?: readonly number[];
}

/** The rules that a table of this edition and size can choose. */
export function houseRulesOf(edition: Edition, players: number): HouseRule[] {
  const { rocket } = WORDS[edition];
  const rules: HouseRule[] = [
    { name: 'distressSignal', label: 'Vote on the distress signal before play' },
    {
      name: 'realTime',
      label: 'Play missions 14, 15, 16 and 26 against the clock',
      onlyIn: 'DEEP_SEA',
    },
    {
      name: 'challengeDeck',
      label: 'Challenge deck, with no green',
      sizes: [2, 3],
      onlyIn: 'PLANET_NINE',
    },
    { name: 'communicateAnyTime', label: 'Communicate also during a trick' },
    { name: 'rocketsAnyTime', label: `Play a ${rocket} even when able to follow suit` },
    { name: 'skipInDraft', label: 'Skip in the draft when tasks are few', onlyIn: 'PLANET_NINE' },
    {
      name: 'handoverAlways',
      label: 'Hand a task over in every mission',
      sizes: [5],
      onlyIn: 'PLANET_NINE',
    },
  ];
  return rules.filter(
    ({ onlyIn = edition, sizes = [players] }) => onlyIn === edition && sizes.includes(players),
  );
}
