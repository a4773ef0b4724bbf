import type { Special } from './mission.ts';

// The special rules of the logbook's missions, each put together from steps and objectives.

export const ONE_SEAT_WINS_NOTHING: Special[] = [
  { kind: 'NOMINATE', role: 'WINS_NO_TRICK', answers: ['GOOD', 'BAD'], among: 'OTHER_SEATS' },
  { kind: 'WINS_TRICK_COUNT', holder: 'WINS_NO_TRICK', count: 0 },
];

export const ONE_PLAYER_IS_SILENT: Special[] = [
  { kind: 'NOMINATE', role: 'SILENT', answers: [], among: 'OTHER_PLAYERS' },
];

export const ONE_SEAT_WINS_ONCE: Special[] = [
  { kind: 'NOMINATE', role: 'WINS_ONE_TRICK', answers: ['YES', 'NO'], among: 'OTHER_SEATS' },
  { kind: 'WINS_TRICK_COUNT', holder: 'WINS_ONE_TRICK', count: 1 },
  { kind: 'NO_WIN_WITH_ROCKET', holder: 'WINS_ONE_TRICK' },
];

export const COMMANDER_OPENS_AND_CLOSES: Special[] = [
  { kind: 'BALANCED_TRICKS' },
  { kind: 'WINS_TRICKS', holder: 'COMMANDER', tricks: [1, 'LAST'], only: false },
];

export const ONE_SEAT_OPENS_AND_CLOSES: Special[] = [
  { kind: 'NOMINATE', role: 'WINS_FIRST_AND_LAST', answers: ['YES', 'NO'], among: 'OTHER_SEATS' },
  { kind: 'WINS_TRICKS', holder: 'WINS_FIRST_AND_LAST', tricks: [1, 'LAST'], only: true },
  { kind: 'NO_WIN_WITH_ROCKET', holder: 'WINS_FIRST_AND_LAST' },
];

export const ONE_SEAT_WINS_ALL_PINK: Special[] = [
  { kind: 'ROLE_LEFT_OF_HOLDER', role: 'WINS_ALL_PINK', card: 'PINK_9' },
  { kind: 'WINS_COLOR', holder: 'WINS_ALL_PINK', color: 'PINK' },
];

export const TWO_SEATS_OPEN_AND_CLOSE: Special[] = [
  {
    kind: 'NOMINATE',
    role: 'WINS_FIRST_FOUR',
    answers: ['FIRST_FOUR', 'MIDDLE', 'LAST_TRICK'],
    among: 'ALL_SEATS',
  },
  { kind: 'NOMINATE', role: 'WINS_LAST_TRICK', answers: [], among: 'ALL_SEATS' },
  { kind: 'WINS_TRICKS', holder: 'WINS_FIRST_FOUR', tricks: [1, 2, 3, 4], only: true },
  { kind: 'WINS_TRICKS', holder: 'WINS_LAST_TRICK', tricks: ['LAST'], only: true },
];
