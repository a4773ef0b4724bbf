import { MISSION_COUNT } from './missions/catalog.ts';

export interface MissionRecord {
  readonly mission: number;
  readonly attempts: number;
  readonly distress: boolean;
  readonly won: boolean;
}

export interface Logbook {
  /** Null once every mission is won. */
  readonly nextMission: number | null;
  /** The missions tried, by number. */
  readonly records: readonly MissionRecord[];
}

export const EMPTY_LOGBOOK: Logbook = { nextMission: 1, records: [] };

export function isWon(logbook: Logbook, mission: number): boolean {
  return recordOf(logbook, mission).won;
}

export function missionScore(record: MissionRecord): number {
  return record.attempts + (record.distress ? 1 : 0);
}

export function totalScore(logbook: Logbook): number {
  return logbook.records
    .filter((record) => record.won)
    .reduce((sum, record) => sum + missionScore(record), 0);
}

export function recordAttempt(logbook: Logbook, mission: number): Logbook {
  return change(logbook, mission, { attempts: recordOf(logbook, mission).attempts + 1 });
}

export function recordDistress(logbook: Logbook, mission: number): Logbook {
  return change(logbook, mission, { distress: true });
}

export function recordEnding(logbook: Logbook, mission: number, won: boolean): Logbook {
  if (!won) return { ...logbook, nextMission: mission };

  const updated = change(logbook, mission, { won });
  return { ...updated, nextMission: firstUnwonAfter(updated, mission) };
}

function firstUnwonAfter(logbook: Logbook, mission: number): number | null {
  for (let distance = 0; distance < MISSION_COUNT; distance++) {
    const candidate = ((mission + distance) % MISSION_COUNT) + 1;
    if (!isWon(logbook, candidate)) return candidate;
  }
  return null;
}

function recordOf(logbook: Logbook, mission: number): MissionRecord {
  const record = logbook.records.find((candidate) => candidate.mission === mission);
  return record ?? { mission, attempts: 0, distress: false, won: false };
}

function change(logbook: Logbook, mission: number, fields: Partial<MissionRecord>): Logbook {
  const others = logbook.records.filter((record) => record.mission !== mission);
  const records = [...others, { ...recordOf(logbook, mission), ...fields }];
  return { ...logbook, records: records.sort((a, b) => a.mission - b.mission) };
}
