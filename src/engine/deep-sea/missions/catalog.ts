import { missionWith } from '../../missions/catalog.ts';
import type { Mission } from '../../missions/mission.ts';
import type { Setup } from '../../rulesets/house-rules.ts';

const LISTED: readonly Partial<Mission>[] = [
  { number: 1, difficulty: 1 },
  { number: 2, difficulty: 2 },
  { number: 3, difficulty: 3 },
  { number: 4, difficulty: 4 },
  { number: 5, difficulty: 5 },
  { number: 6, difficulty: 5, assignment: 'ONE_SEAT' },
  { number: 7, difficulty: 6 },
  { number: 8, difficulty: 0, specials: [{ kind: 'BALANCED_VALUE', value: 9 }] },
  { number: 9, difficulty: 7, communication: 'CURRENTS' },
  { number: 10, difficulty: 4, assignment: 'COMMANDER_OR_WILLING' },
  { number: 11, difficulty: 8, communication: 'RAPTURE' },
  { number: 12, difficulty: 0, specials: [{ kind: 'NOBODY_LEADS', suits: ['PINK', 'ROCKET'] }] },
  { number: 13, difficulty: 5, assignment: 'COMMANDER_OR_WILLING' },
  {
    number: 14,
    difficulty: 6,
    assignment: 'ONE_VOLUNTEER',
    communication: 'CURRENTS',
    timed: { seconds: 210, communication: 'NORMAL' },
  },
  {
    number: 15,
    difficulty: 6,
    assignment: 'ONE_VOLUNTEER',
    communication: 'RAPTURE',
    timed: { seconds: 180, communication: 'NORMAL' },
  },
  {
    number: 16,
    difficulty: 6,
    assignment: 'ONE_VOLUNTEER',
    communication: 'NONE',
    timed: { seconds: 150, communication: 'NORMAL' },
  },
  { number: 17, difficulty: 9, assignment: 'FREE' },
  { number: 18, difficulty: 9 },
  { number: 19, difficulty: 9, assignment: 'DRAFT_HARDEST_FIRST' },
  { number: 20, difficulty: 10, communication: 'UNFAMILIAR' },
  {
    number: 21,
    difficulty: 0,
    communication: 'UNFAMILIAR',
    specials: [{ kind: 'BALANCED_VALUE', value: 1 }],
  },
  { number: 22, difficulty: 11, communication: 'UNFAMILIAR' },
  {
    number: 23,
    difficulty: 0,
    communication: 'UNFAMILIAR',
    disruption: 2,
    specials: [{ kind: 'FIRST_WINNER_STAYS_AHEAD' }],
  },
  { number: 24, difficulty: 12, communication: 'UNFAMILIAR' },
  {
    number: 25,
    difficulty: 12,
    assignment: 'DRAFT_WITHOUT_COMMANDER',
    communication: 'UNFAMILIAR',
  },
  {
    number: 26,
    difficulty: 12,
    assignment: 'TWO_VOLUNTEERS',
    communication: 'UNFAMILIAR',
    timed: { seconds: 300, difficulty: 10 },
  },
  {
    number: 27,
    difficulty: 0,
    communication: 'UNFAMILIAR',
    specials: [{ kind: 'LAST_CARD', card: 'YELLOW_5' }],
  },
  { number: 28, difficulty: 14, assignment: 'FREE' },
  { number: 29, difficulty: 15, assignment: 'FREE' },
  { number: 30, difficulty: 16, assignment: 'FREE' },
  { number: 31, difficulty: 17, assignment: 'FREE' },
  {
    number: 32,
    fixedTasks: ['no-tricks', 'only-run-of-three', 'run-of-two', 'first-and-last-trick'],
  },
];

/** After the listed missions, a crew plays on from difficulty 18 up to this one. */
export const MAX_DIFFICULTY = 35;
const FIRST_OPEN_ENDED_DIFFICULTY = 18;

const OPEN_ENDED = Array.from(
  { length: MAX_DIFFICULTY - FIRST_OPEN_ENDED_DIFFICULTY + 1 },
  (_, index): Partial<Mission> => ({
    number: LISTED.length + 1 + index,
    difficulty: FIRST_OPEN_ENDED_DIFFICULTY + index,
    assignment: 'FREE',
    unscored: true,
  }),
);

/** The missions of rules version 1. A new or changed mission needs a new version. */
export const MISSIONS: readonly Mission[] = [...LISTED, ...OPEN_ENDED].map(deepSeaMission);

/** Fills in defaults for the fields that a listed mission omits. */
export function deepSeaMission(fields: Partial<Mission>): Mission {
  const { difficulty, fixedTasks, communication = 'NORMAL' } = fields;

  return missionWith({
    edition: 'DEEP_SEA',
    taskCount: fixedTasks?.length ?? 0,
    assignment: difficulty === 0 ? null : 'DRAFT',
    ...fields,
    communication,
    deadZone: communication === 'CURRENTS',
  });
}

/** A table that plays against the clock gets a mission's timed form in place of its handicap. */
export function missionAsPlayed({ rules }: Setup, mission: Mission): Mission {
  return rules.realTime && mission.timed
    ? deepSeaMission({ ...mission, ...mission.timed })
    : mission;
}
