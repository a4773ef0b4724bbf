// What the things on the table mean, in words for someone who has never played.

import type { Attempt, Communication, Game, OrderToken, Role, Task } from '../../client/index.ts';
import type { Words } from '../editions.ts';
import { hasJarvis } from '../game/seats.ts';
import { counted, seatName } from '../game/wording.ts';
import { nameOf } from '../parts/card.tsx';

export interface Explained {
  readonly label: string;
  readonly meaning: string;
}

export const DISTRESS =
  'Before the first trick, the crew may agree that everyone passes one colour card to a neighbour. The first time in a mission, it adds one point to the score, and a low score is better.';

export const TOKENS: Readonly<Record<OrderToken, { sign: string; meaning: string }>> = {
  FIRST: { sign: '1st', meaning: 'It must be the first task that the crew does.' },
  SECOND: { sign: '2nd', meaning: 'It must be the second task that the crew does.' },
  THIRD: { sign: '3rd', meaning: 'It must be the third task that the crew does.' },
  FOURTH: { sign: '4th', meaning: 'It must be the fourth task that the crew does.' },
  FIFTH: { sign: '5th', meaning: 'It must be the fifth task that the crew does.' },
  LAST: { sign: 'last', meaning: 'It must be the last task that the crew does.' },
  ARROW_1: { sign: '›', meaning: 'It must be done before the tasks with more arrows.' },
  ARROW_2: { sign: '››', meaning: 'It must be done after the task with one arrow.' },
  ARROW_3: { sign: '›››', meaning: 'It must be done after the task with two arrows.' },
  ARROW_4: { sign: '››››', meaning: 'It must be done after the task with three arrows.' },
};

export const ROLES: Readonly<Record<Role, { label: string; duty: string }>> = {
  WINS_NO_TRICK: { label: 'no tricks', duty: 'must not win any trick' },
  SILENT: { label: 'silent', duty: 'may not communicate in this attempt' },
  WINS_ONE_TRICK: { label: 'one trick', duty: 'must win exactly one trick, and not with a rocket' },
  WINS_FIRST_AND_LAST: {
    label: 'first, last',
    duty: 'must win only the first and the last trick, and not with a rocket',
  },
  WINS_ALL_PINK: { label: 'all pink', duty: 'must win every pink card' },
  WINS_FIRST_FOUR: { label: 'first four', duty: 'must win the first four tricks, and no other' },
  WINS_LAST_TRICK: { label: 'last trick', duty: 'must win the last trick, and no other' },
};

export function taskMeaning({ card, rule, description, token }: Task, words: Words): string {
  if (rule) return description;

  const demand = card
    ? `Its owner must win the trick in which ${nameOf(card, words)} is played.`
    : 'It stays face down until it is given out.';
  return token ? `${demand} ${TOKENS[token].meaning}` : demand;
}

export function commanderMeaning(game: Game, { commander }: Attempt, words: Words): string {
  const who = commander === game.mySeat ? 'You were' : `${seatName(game, commander)} was`;
  const helps = hasJarvis(game) ? ` and plays for ${words.jarvis}` : '';
  return `${who} dealt ${words.rocket} 4, the highest card, and so became the ${words.commander}. The ${words.commander} starts the first trick${helps}.`;
}

export function hintMeaning(
  name: string,
  { card, hint }: Communication,
  isPlayed: boolean,
  words: Words,
): string {
  const place = hint
    ? `It was their ${hint.toLowerCase()} card of that colour at the time.`
    : 'It was their highest, lowest or only card of that colour. This attempt does not say which.';
  return `${name} showed ${nameOf(card, words)}. ${place} ${isPlayed ? 'It has been played since.' : ''}`;
}

/** Null if the crew may communicate as usual. */
export function limitOnCommunication(attempt: Attempt): Explained | null {
  const { communication, communicationsLeft, mission, tricks } = attempt;

  if (communication === 'NONE') {
    return { label: 'No communication', meaning: 'Nobody may show a card in this attempt.' };
  }
  if (communicationsLeft !== null) {
    return {
      label: `${counted(communicationsLeft, 'communication')} left`,
      meaning: 'The whole crew shares a few communications, and one player may use several.',
    };
  }

  const tricksToWait = (mission.disruption ?? 1) - 1;
  if (tricks.length < tricksToWait) {
    return {
      label: `No communication until after trick ${tricksToWait}`,
      meaning: `You can already choose a card to show. Your crew sees it when trick ${tricksToWait} is over.`,
    };
  }
  if (communication === 'CURRENTS') {
    return {
      label: 'Cards are shown without a hint',
      meaning:
        'A card that you show must still be your highest, lowest or only one of its colour, but your crew is not told which.',
    };
  }
  return null;
}
