// What `crew verify` says about the export of a contest.

import { distrustAsJson, refusalAsText, reportAsJson } from '../../audit/report.ts';
import { listing, section } from '../../audit/reporting/layout.ts';
import { nameOf } from '../../audit/retelling/story.ts';
import { WORDS } from '../../engine/rulesets/words.ts';
import { counted, listed } from '../../engine/wording.ts';
import { entryNumbers } from '../in-game/terms.ts';
import type { Standing } from '../ranking.ts';
import type { ContestVerdict, IntactContest, VerifiedCrew } from './verifying.ts';

const NOT_PROVED = [
  'That nobody played for two crews, or looked ahead, with a second account.',
  'That no crew told another about a deal.',
  'That the seed was random. The operator chose it, and knew every deal from the start.',
  'That no crew or attempt was dropped, beyond what your receipts cover. Ask each crew for all of theirs.',
  "Times, names, and who made an unsigned move. These rest on the operator's word.",
];

/** The report for programs to read. Fields are only ever added. */
export function contestReportAsJson(verdict: ContestVerdict): object {
  if (verdict.status === 'ALTERED' || verdict.status === 'UNREADABLE') return verdict;

  const { status, header, publicKey, isKeyPinned, standings, crews } = verdict;
  const { contestId, name, terms, seed, closedAt, exportedAt } = header;
  return {
    status,
    ...distrustAsJson(verdict),
    ...{ contestId, name, terms, seed, closedAt, exportedAt, publicKey, isKeyPinned },
    standings,
    unusedEntries: unusedEntriesOf(verdict),
    games: crews.map((crew) => ({ ...reportAsJson(crew.verdict), ...crew.timing })),
    onTrust: NOT_PROVED,
  };
}

export function contestReportAsText(verdict: ContestVerdict): string[] {
  if (verdict.status === 'ALTERED' || verdict.status === 'UNREADABLE')
    return refusalAsText(verdict);

  const { header, crews, standings } = verdict;
  const { edition, players, missions, attemptLimit, commitment, closesAt } = header.terms;
  const contest = `Contest ${header.contestId}, "${header.name}", closed at ${header.closedAt}.`;
  const limit = attemptLimit ? `, with at most ${counted(attemptLimit, 'attempt')} at each` : '';
  const isServiceTrusted = verdict.status === 'SOUND' || verdict.isPlayerKey;

  return [
    ...(verdict.status === 'SOUND'
      ? [`SOUND. ${contest}`]
      : [...refusalAsText(verdict), '', contest]),
    `${WORDS[edition].title} for ${players} players. Missions: ${listed(missions)}${limit}.`,
    ...(header.closedAt === closesAt
      ? []
      : [`Its organiser closed it early. It was to close at ${closesAt}.`]),
    `Signed by ${verdict.publicKey}. The seed has the hash ${commitment}.`,
    ...section(
      'Standings',
      standings.map((standing) => standingAsText(standing, crews)),
    ),
    ...section(isServiceTrusted ? 'Proved' : "Holds only if that key is the service's", [
      `Every crew had the same deals, which follow from the seed: ${totalsOf(verdict)}.`,
      'Every move was legal, the games kept to the terms, and the standings follow from them.',
      'No account played for two crews.',
    ]),
    ...section('Worth a look, by crew', [
      ...crews.flatMap(timingAsText),
      ...entriesWhere(crews, 'A seat changed hands', ({ result }) => result.seatChanged),
      ...entriesWhere(crews, 'Saw a deal, but won no mission', isWinless),
      ...entriesWhere(crews, 'A declared program took part', hasProgram),
      ...entriesWhere(crews, 'Has unsigned moves by a player whose client signs', lacksSignatures),
      ...listing('Codes that were not used', unusedEntriesOf(verdict)),
    ]),
    ...section('Receipts, by crew', [
      ...crews.filter(matchedReceipts).map(coverageAsText),
      ...entriesWhere(crews, 'You have none for', (crew) => matchedReceipts(crew) === 0),
    ]),
    ...section('Not proved', NOT_PROVED),
  ];
}

function matchedReceipts({ verdict }: VerifiedCrew): number {
  return verdict.findings.receipts.matched;
}

function standingAsText(standing: Standing, crews: readonly VerifiedCrew[]): string {
  const { rank, entry, name, playerIds, missionsWon, score, attempts } = standing;
  const header = crews.find(({ result }) => result.entry === entry)?.verdict.header;
  const people = header ? playerIds.map((playerId) => nameOf(header, playerId)) : [];

  // The names come last, so that none can pass for a figure.
  const figures = `${counted(missionsWon, 'mission')} won, score ${score}, ${counted(attempts.length, 'attempt')}`;
  const crew = [...(name === null ? [] : [`"${name}"`]), ...people].join(', ');
  return `${rank}. Crew ${entry}: ${figures}. ${crew}`.trimEnd();
}

function timingAsText({ result: { entry }, timing }: VerifiedCrew): string[] {
  const { playedUntil, closedEarlyAt } = timing;
  return [
    ...(playedUntil
      ? [
          `Crew ${entry} played on after the closing, until ${playedUntil}. A few seconds are normal.`,
        ]
      : []),
    ...(closedEarlyAt
      ? [`Crew ${entry} was stopped before the closing, at ${closedEarlyAt}.`]
      : []),
  ];
}

function coverageAsText({ result, verdict: { findings, header } }: VerifiedCrew): string {
  return `Crew ${result.entry}: your receipts cover entries 1 to ${findings.receipts.pinThrough} of its log, which has ${header.through}.`;
}

function totalsOf({ crews }: IntactContest): string {
  const attempts = crews.flatMap(({ result }) => result.attempts);
  const deals = new Set(attempts.map(({ mission, number }) => `${mission} ${number}`));
  return `${counted(crews.length, 'crew')}, ${counted(attempts.length, 'attempt')}, ${counted(deals.size, 'different deal')}`;
}

function unusedEntriesOf({ header, standings }: IntactContest): number[] {
  const all = entryNumbers(header.terms.entries);
  return all.filter((entry) => !standings.some((standing) => standing.entry === entry));
}

function entriesWhere(
  crews: readonly VerifiedCrew[],
  label: string,
  holds: (crew: VerifiedCrew) => boolean,
): string[] {
  return listing(
    label,
    crews.filter(holds).map(({ result }) => result.entry),
  );
}

/** A dummy crew that only looked at the deals would be among these. */
function isWinless({ result }: VerifiedCrew): boolean {
  return result.attempts.length > 0 && result.missionsWon === 0;
}

function hasProgram({ verdict }: VerifiedCrew): boolean {
  return verdict.findings.byPrograms.length > 0;
}

function lacksSignatures({ verdict }: VerifiedCrew): boolean {
  const { signers } = verdict.findings;
  return signers.records.some(
    ({ playerId, unsigned }) => unsigned.length > 0 && signers.hasReceipts(playerId),
  );
}
