import { isolated } from '../client/isolate.ts';
import { nameSeats } from '../client/names.ts';
import { isSealedContest } from '../contests/in-game/state.ts';
import { timesOf } from '../deadlines/deadline.ts';
import type { Decision } from '../engine/phases/decision.ts';
import { decisionOf } from '../engine/phases/phases.ts';
import { type OutcomeView, viewOutcome } from '../engine/views/outcome-view.ts';
import { seatNames } from '../games/queries/seat-names.ts';
import type { GameCheckpoint } from '../games/state/domain.ts';
import type { Game } from '../games/state/game.ts';
import { turnOf } from '../games/state/waiting.ts';
import { clockOf } from '../games/views/waiting-view.ts';
import { iso } from '../platform/time.ts';
import type { Player } from '../players/accounts.ts';
import type { GameNotice, GamelessNotice, Notice, RemovalCause } from './notice.ts';
import type { NoticeServices } from './services.ts';
import { detail, headline, localTime } from './wording.ts';

/**
 * The content of a notice. It uses only what a spectator may see, because the whole crew may read
 * the channel. In an open contest it names no card or task, because other crews may read it too.
 */
export interface Message {
  readonly kind: Notice['kind'];
  readonly at: number;
  readonly player: Player;
  readonly game: {
    readonly id: string;
    readonly name: string | null;
    readonly version: number;
  } | null;
  /** The game's page on the web table. For a test or an invitation, the table's first page. */
  readonly url: string;
  readonly seat: number | null;
  /** The names at the table, by seat. */
  readonly seats: readonly (string | null)[];
  readonly asksForMove: boolean;
  readonly openSeat: number | null;
  readonly cause: RemovalCause | null;
  readonly deadline: string | null;
  readonly nudgedBy: Player | null;
  readonly attempt: {
    readonly number: number;
    readonly mission: number | null;
    readonly won: boolean | null;
    readonly decision: Decision | null;
    readonly outcome: Omit<OutcomeView, 'summary'> | null;
  } | null;
  /** Text that players wrote goes through `quote`, so that each format can escape it. */
  readonly text: (quote: (name: string) => string) => string;
}

/** The text for a format that has no markup. */
export function plainText({ text }: Message): string {
  return text(isolated);
}

export async function gamelessMessage(
  { players }: NoticeServices,
  playerId: string,
  { kind, at }: GamelessNotice,
): Promise<Message> {
  const player = await players.accounts.player(playerId);
  const noGame = { game: null, seat: null, seats: [], attempt: null };
  const noNews = {
    asksForMove: false,
    openSeat: null,
    cause: null,
    deadline: null,
    nudgedBy: null,
  };
  const text: Message['text'] = (quote) =>
    `${quote(player.name)}, this is a test. Notices of your games will come here.`;
  return { kind, at, player, url: `${players.publicUrl()}/`, ...noGame, ...noNews, text };
}

export async function gameMessage(
  services: NoticeServices,
  playerId: string,
  notice: GameNotice,
  head: GameCheckpoint,
): Promise<Message> {
  const { kind, gameId, version, at, seat, bySeat } = notice;
  const { accounts, publicUrl } = services.players;

  // A notice that asks for a move describes the game as it is now. Others describe it as of their
  // own entry.
  const isPresent = notice.asksForMove || version === head.version;
  const game = (isPresent ? head : await services.games.log.reader.at(gameId, version)).state;

  const player = await accounts.player(playerId);
  const nudgerId = bySeat === undefined ? null : game.seats[bySeat];
  const nudgedBy = nudgerId ? await accounts.player(nudgerId) : null;
  const seats = await seatNames(accounts, { seated: game.seats, edition: game.table.edition });
  const addressee = seats[game.seats.indexOf(playerId)] ?? player.name;
  const senderSeat = kind === 'INVITED' ? game.host : (bySeat ?? null);
  const sender = senderSeat === null ? null : seats[senderSeat];
  const deadline =
    notice.asksForMove && seat !== null ? await deadlineOf(services, game, seat) : null;
  const account = await accounts.find(playerId, 'CACHED');
  const timeZone = account?.timeZone ?? account?.quietHours?.timeZone ?? null;
  const { attempt } = game.table;
  const showsPlay = !isSealedContest(game);

  return {
    kind,
    at,
    player,
    game: { id: gameId, name: game.name, version },
    url: kind === 'INVITED' ? `${publicUrl()}/` : `${publicUrl()}/#/game/${gameId}`,
    seat,
    seats,
    asksForMove: notice.asksForMove,
    openSeat: notice.openSeat ?? null,
    cause: notice.cause ?? null,
    deadline,
    nudgedBy,
    attempt: attempt && {
      number: attempt.number,
      mission: attempt.mission.number,
      won: attempt.outcome?.won ?? null,
      decision: showsPlay ? decisionOf(attempt) : null,
      outcome: showsPlay && attempt.outcome ? factsOf(viewOutcome(attempt.outcome)) : null,
    },
    text(quote) {
      const where = game.name === null ? 'your game' : `“${quote(game.name)}”`;
      const who = sender ? quote(sender) : 'your crew';
      const sentences = [
        `${quote(addressee)}, ${headline(kind, where, who)}.`,
        nameSeats(detail(notice, game, playerId), (index) => {
          const name = seats[index];
          return name ? quote(name) : null;
        }),
        deadline && `The deadline is ${localTime(deadline, timeZone)}.`,
      ];
      return sentences.filter(Boolean).join(' ');
    },
  };
}

function factsOf(outcome: OutcomeView): Omit<OutcomeView, 'summary'> {
  const { won, reason, trick, seat, card, owner, token, taskKey } = outcome;
  return { won, reason, trick, seat, card, owner, token, taskKey };
}

async function deadlineOf(
  { players }: NoticeServices,
  game: Game,
  seat: number,
): Promise<string | null> {
  const turn = turnOf(game, seat);
  const clock = turn && clockOf(game, turn);
  return clock ? iso((await timesOf(players.accounts, clock, 'CACHED')).deadline) : null;
}
