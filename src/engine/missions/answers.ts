/** Each answer, as a player would say it. */
export const ANSWERS = {
  YES: 'yes',
  NO: 'no',
  GOOD: 'good',
  BAD: 'bad',
  FIRST_FOUR: 'the first four tricks',
  MIDDLE: 'the middle tricks',
  LAST_TRICK: 'the last trick',
};

export type Answer = keyof typeof ANSWERS;

export const YES_OR_NO: readonly Answer[] = ['YES', 'NO'];
