// Contests. A crew enters one with `createGame`, which is in games.ts.

import { exportContest } from '../contests/auditing/exporting.ts';
import { closeContest, startClosingIfDue } from '../contests/closing.ts';
import { createContest } from '../contests/creating.ts';
import { readEntryInvitation } from '../contests/entering.ts';
import {
  MAX_CONTESTS_LISTED,
  findContest,
  findOwnContest,
  findOwnContests,
} from '../contests/finding.ts';
import { MAX_ENTRIES } from '../contests/in-game/terms.ts';
import { readStandings } from '../contests/standings.ts';
import { viewContest, viewWithCodes } from '../contests/view.ts';
import type { Context } from './context.ts';
import { READ } from './cost.ts';
import type { Declarations } from './declaration.ts';

/** A request with a token has been counted against that. */
async function countVisitor({ caller, players, address }: Context): Promise<void> {
  if (!caller) await players.rates.countAnonymous(address);
}

export const CONTESTS = {
  'Mutation.createContest': {
    scope: 'PLAY',
    recheckToken: true,
    run: createContest,
    rest: {
      method: 'POST',
      path: '/v1/contests',
      tag: 'Contests',
      summary: 'Create a contest',
      example: { name: 'Spring cup', players: 3, missions: [4, 7, 11], entries: 8 },
      status: 201,
    },
  },

  'Query.myContests': {
    scope: 'READ',
    cost: { once: 10 * READ, length: MAX_CONTESTS_LISTED },
    async run(context, caller) {
      const contests = await findOwnContests(context, caller);
      return contests.map((contest) => viewContest(context, contest));
    },
    rest: {
      method: 'GET',
      path: '/v1/me/contests',
      operationId: 'listMyContests',
      tag: 'Contests',
      summary: 'List the contests that you have made',
    },
  },

  'Query.contest': {
    scope: null,
    async run(context, { id }) {
      await countVisitor(context);
      const contest = await findContest(context, id);
      await startClosingIfDue(context, contest);
      return viewContest(context, contest);
    },
    rest: {
      method: 'GET',
      path: '/v1/contests/{id}',
      operationId: 'getContest',
      tag: 'Contests',
      summary: 'Read a contest',
    },
  },

  'Contest.standings': {
    under: 'Query.contest',
    cost: { once: 40 * READ, page: { usual: MAX_ENTRIES, most: MAX_ENTRIES, each: 100 } },
    run: (context, contest, { first }) => readStandings(context, contest.id, first),
    rest: {
      method: 'GET',
      path: '/v1/contests/{id}/standings',
      operationId: 'getStandings',
      tag: 'Contests',
      summary: 'Read or poll the standings',
      description:
        'Every crew that has used its code, the best first. To follow them, ask with the last `ETag`: the answer is 304 until they change.',
    },
  },

  'Query.contestEntryCodes': {
    scope: 'PLAY',
    recheckToken: true,
    async run(context, caller, { contestId }) {
      const contest = await findOwnContest(
        context,
        caller,
        contestId,
        "see a contest's entry codes",
      );
      return viewWithCodes(context, contest);
    },
    rest: {
      method: 'GET',
      path: '/v1/contests/{contestId}/entry-codes',
      operationId: 'getEntryCodes',
      tag: 'Contests',
      summary: 'Read the entry codes of your contest',
    },
  },

  'Query.entryInvitation': {
    scope: null,
    triesCode: true,
    run: (context, { entryCode }) => readEntryInvitation(context, entryCode),
    rest: {
      method: 'GET',
      path: '/v1/entry-invitations/{entryCode}',
      operationId: 'getEntryInvitation',
      tag: 'Contests',
      summary: 'See what an entry code leads to',
    },
  },

  'Mutation.closeContest': {
    scope: 'PLAY',
    recheckToken: true,
    safeToRepeat: true,
    cost: { once: 180 * READ },
    run: closeContest,
    rest: {
      method: 'POST',
      path: '/v1/contests/{contestId}/close',
      tag: 'Contests',
      summary: 'Close your contest',
    },
  },

  'Query.contestExport': {
    scope: null,
    cost: { once: 360 * READ },
    async run(context, { contestId, after }) {
      await countVisitor(context);
      return exportContest(context, contestId, after ?? null);
    },
    rest: {
      method: 'GET',
      path: '/v1/contests/{contestId}/export',
      operationId: 'exportContest',
      tag: 'Contests',
      summary: 'Export a closed contest',
      refusals: [409],
      asFile: {
        path: '/v1/contests/{contestId}/export-file',
        operationId: 'downloadContestExport',
        summary: "Download a closed contest's export as one file",
      },
    },
  },
} satisfies Partial<Declarations>;
