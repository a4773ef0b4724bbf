import {
  attemptsWithChangedSeat,
  contestEntryAsJson,
  contestEntryAsText,
} from '../contests/in-game/report.ts';
import { isRefusal } from '../engine/moves/refusal.ts';
import { PUBLISHED_RULES, type Rules } from '../engine/rulesets/house-rules.ts';
import { latestRuleset } from '../engine/rulesets/look-up.ts';
import { WORDS } from '../engine/rulesets/words.ts';
import { counted } from '../engine/wording.ts';
import { listing, section } from './reporting/layout.ts';
import {
  lineageAsJson,
  lineageOf,
  logbookClaimOf,
  unprovedLineageOf,
} from './reporting/logbook.ts';
import {
  ABOUT_A_STRANGE_KEY,
  signatureClaimOf,
  signersAsJson,
  signersAsText,
  unprovedMovesOf,
} from './reporting/signers.ts';
import { undoingsAsText } from './reporting/undoings.ts';
import { handoverAsText, nameOf } from './retelling/story.ts';
import type { Intact, Verdict } from './verify-export.ts';

const REACHES: Record<string, string | undefined> = {
  UNTIL_LEAVING: 'It ends where the player who exported it left. The game may have gone on.',
  ENDED_ATTEMPTS:
    'It ends with the latest attempt that an export code could reach. The game may have gone on.',
};

const ON_TRUST = [
  "Times, names, and all that is not a move, such as consent to a take-back, rest on the operator's word.",
  'So does any entropy without a receipt, and that no other version of this game was signed.',
  'The operator could see every card, and could drop any move or cancellation of an order.',
];

const HOW_TO_PIN = [
  'Anyone can make a key, and sign a game of their own making with it.',
  "To pin the service's key, add --key with its URL, its saved crew-keys.json or the key itself.",
  'Or fetch the game with crew export, which remembers the keys of the service.',
];

/** What a verdict on a game and one on a contest have in common, unless they are sound. */
type Distrust = Readonly<{ status: 'UNTRUSTED'; cause: string; isPlayerKey?: true }>;
type Unsound = Distrust | Exclude<Verdict, Intact>;

/** The report for programs to read. Fields are only ever added. */
export function reportAsJson(verdict: Verdict): object {
  if (verdict.status === 'ALTERED' || verdict.status === 'UNREADABLE') return verdict;

  const { status, header, head, publicKey, isKeyPinned, service, findings } = verdict;
  const { gameId, through, reach, exportedAt, logbook } = header;
  const { setup, attempts, sealedAttempt, judgedMoves, deals, movesBy, receipts } = findings;
  const signer = { publicKey, isKeyPinned, service };
  const play = { setup, attempts, sealedAttempt, judgedMoves, logbook, deals, movesBy, receipts };
  return {
    status,
    ...distrustAsJson(verdict),
    gameId,
    through,
    head,
    reach,
    exportedAt,
    ...signer,
    edition: findings.edition,
    ...play,
    keptTasks: findings.keptTasks,
    timedAttempts: findings.timedAttempts,
    byPrograms: findings.byPrograms,
    handovers: findings.handovers.map((handover) => ({
      ...handover,
      from: { id: handover.from, name: nameOf(header, handover.from) },
      to: { id: handover.to, name: nameOf(header, handover.to) },
    })),
    takeBacks: findings.undoings.takeBacks,
    callOffs: findings.undoings.callOffs,
    freeTalk: findings.freeTalk,
    signatures: signersAsJson(verdict),
    ...lineageAsJson(verdict),
    ...(findings.contest && { contest: contestEntryAsJson(findings.contest) }),
    onTrust: [...unprovedMovesOf(verdict), ...ON_TRUST],
  };
}

export function distrustAsJson(verdict: Unsound | { readonly status: 'SOUND' }): object {
  return verdict.status === 'UNTRUSTED' ? { cause: verdict.cause, advice: adviceOn(verdict) } : {};
}

function adviceOn({ isPlayerKey }: Distrust): string[] {
  return isPlayerKey ? ABOUT_A_STRANGE_KEY : HOW_TO_PIN;
}

/** Why an export is not sound. */
export function refusalAsText(verdict: Unsound): string[] {
  if (verdict.status === 'UNTRUSTED') return [`UNTRUSTED. ${verdict.cause}`, ...adviceOn(verdict)];
  if (verdict.status === 'UNREADABLE') return [`UNREADABLE. ${verdict.cause}`];

  const { version, line, cause } = verdict;
  return [`ALTERED at line ${line}${version === null ? '' : `, version ${version}`}. ${cause}`];
}

export function reportAsText(verdict: Verdict): string[] {
  if (verdict.status === 'ALTERED' || verdict.status === 'UNREADABLE')
    return refusalAsText(verdict);

  const { status, header, head, findings } = verdict;
  const game = `Game ${header.gameId}, entries 1 to ${header.through}, head ${head}.`;
  const isServiceTrusted = verdict.status === 'SOUND' || verdict.isPlayerKey;
  const ended = findings.attempts - (findings.sealedAttempt === null ? 0 : 1);

  return [
    ...(status === 'SOUND' ? [`SOUND. ${game}`] : [...refusalAsText(verdict), '', game]),
    ...setupOf(verdict),
    ...[REACHES[header.reach] ?? []].flat(),
    ...section('Signature', signatureOf(verdict)),
    ...section(isServiceTrusted ? 'Proved' : "Holds only if that key is the service's", [
      'No entry has changed since it was signed, and every opening fits its seal.',
      `Deals, moves and outcomes are as the rules give: ${counted(ended, 'attempt')}, ${counted(findings.judgedMoves, 'move')}.`,
      logbookClaimOf(verdict),
      ...signatureClaimOf(verdict),
      ...receiptsOf(verdict),
    ]),
    ...section('Who signed which moves, by version', signersAsText(verdict)),
    ...section('Carried on from an earlier game', lineageOf(verdict)),
    ...section('Contest', [
      ...contestEntryAsText(findings.contest),
      ...listing('Attempts with a changed seat', attemptsWithChangedSeat(findings.contest)),
    ]),
    ...undoingsAsText(findings.undoings),
    ...section('Talk', listing('Attempts during which free talk was allowed', findings.freeTalk)),
    ...section('Seats that changed hands, so that two holders saw one hand', handoversOf(verdict)),
    ...section('Deals, by attempt', dealsOf(verdict)),
    ...section('Moves that no player made by hand, by version', [
      ...listing('By a standing order', findings.movesBy.STANDING_ORDER),
      ...listing('At a deadline', findings.movesBy.DEADLINE),
      ...listing('By a bot', findings.movesBy.BOT),
    ]),
    ...section('Entries by declared programs', listing('By version', findings.byPrograms)),
    ...section('Not proved', [
      ...unprovedLineageOf(verdict),
      ...sealedOf(verdict),
      ...laterOf(verdict),
      ...clocksOf(verdict),
      ...unprovedMovesOf(verdict),
      ...ON_TRUST,
    ]),
  ];
}

function setupOf({ findings: { edition, setup } }: Intact): string[] {
  if (!setup) return [];

  // An edition may play by a rule that is a house rule in another.
  const usual = latestRuleset(edition).setUp({ ...setup, rules: PUBLISHED_RULES });
  const published = isRefusal(usual) ? PUBLISHED_RULES : usual.rules;
  const changed = (Object.keys(published) as (keyof Rules)[])
    .filter((rule) => setup.rules[rule] !== published[rule])
    .map((rule) => `${rule} ${setup.rules[rule] ? 'on' : 'off'}`);

  const rules = changed.join(', ') || 'the published rules';
  return [`${WORDS[edition].title} for ${setup.players} players, with ${rules}.`];
}

function signatureOf({ publicKey, isKeyPinned, service }: Intact): string[] {
  if (!isKeyPinned) return [];
  if (service === null) return [`Signed by the pinned key ${publicKey}.`];
  return [`Signed by ${service}, with its known key ${publicKey}.`];
}

function receiptsOf({ findings: { receipts }, publicKey, earlier }: Intact): string[] {
  const { matched, pinThrough, keys } = receipts;
  const ofEarlierGames = earlier.reduce((sum, { intact }) => sum + intact.findings.ownReceipts, 0);
  const otherGames = receipts.otherGames - ofEarlierGames;
  const otherKeys = keys.filter((key) => key !== publicKey);

  return [
    matched > 0 &&
      `It agrees with ${counted(matched, 'receipt')}, so entries 1 to ${pinThrough} were not rewritten since.`,
    otherGames > 0 && `Passed over: ${counted(otherGames, 'receipt')} of other games.`,
    otherKeys.length > 0 && `Receipts are also signed by ${otherKeys.join(', ')}.`,
  ].filter((line) => line !== false);
}

export function handoversOf({ header, findings }: Intact): string[] {
  return findings.handovers.map((handover) => handoverAsText(header, handover));
}

function dealsOf({ findings: { deals, keptTasks, sealedAttempt } }: Intact): string[] {
  const ended = (attempts: number[]): number[] =>
    attempts.filter((number) => number !== sealedAttempt);

  return [
    ...listing('Nobody chose these, by your receipts for their entropy', ended(deals.vouched)),
    ...listing(
      'Fair if all their entropy really came from the players that it names',
      ended(deals.unvouchedEntropy),
    ),
    ...listing("With no player's entropy, so the server could have chosen them", deals.noEntropy),
    ...listing('Chosen by a player, and not counted in the logbook', deals.chosen),
    ...listing('With kept tasks, which are only as fair as the deal that drew them', keptTasks),
  ];
}

function clocksOf({ findings: { timedAttempts } }: Intact): string[] {
  return listing(
    "Attempts that fit the mission's clock only if the operator's times are true",
    timedAttempts,
  );
}

function laterOf({ findings: { receipts } }: Intact): string[] {
  if (receipts.later === 0) return [];
  return [
    `The game went on: you hold ${counted(receipts.later, 'receipt')} for entries after this export's last.`,
  ];
}

function sealedOf({ findings: { sealedAttempt } }: Intact): string[] {
  if (sealedAttempt === null) return [];
  return [`Attempt ${sealedAttempt} is still sealed, so its deal and its moves were not checked.`];
}
