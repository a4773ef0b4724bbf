import { describeMission } from '../missions/describe.ts';
import type { Mission } from '../missions/mission.ts';

export interface MissionView extends Omit<Mission, 'specials'> {
  readonly description: string;
}

export function viewMission(mission: Mission): MissionView {
  const { number, taskCount, tokens, assignment, deadZone, disruption, handover } = mission;
  const description = describeMission(mission);
  return { number, description, taskCount, tokens, assignment, deadZone, disruption, handover };
}
