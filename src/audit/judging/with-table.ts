import type { Table } from '../../engine/table.ts';
import type { Game } from '../../games/state/game.ts';

type GameCopy = { -readonly [Key in keyof Required<Game>]: Game[Key] };

/**
 * A copy of the game with another table, which the caller may go on changing. It lists the fields,
 * because a spread slows each entry's check.
 */
export function withTable(game: Game, table: Table): GameCopy {
  return {
    name: game.name,
    inviteSecret: game.inviteSecret,
    spectatorSecret: game.spectatorSecret,
    contestSeed: game.contestSeed,
    seats: game.seats,
    formerHolders: game.formerHolders,
    host: game.host,
    removalVotes: game.removalVotes,
    leavers: game.leavers,
    holders: game.holders,
    waitingList: game.waitingList,
    formerInviteSecrets: game.formerInviteSecrets,
    allowsSpectators: game.allowsSpectators,
    spectators: game.spectators,
    isClosed: game.isClosed,
    step: game.step,
    attemptStart: game.attemptStart,
    attemptEnds: game.attemptEnds,
    nextDeal: game.nextDeal,
    seedVersions: game.seedVersions,
    roster: game.roster,
    pace: game.pace,
    waiting: game.waiting,
    missionClock: game.missionClock,
    takeBacks: game.takeBacks,
    hints: game.hints,
    signing: game.signing,
    continues: game.continues,
    invited: game.invited,
    contest: game.contest,
    table,
  };
}
