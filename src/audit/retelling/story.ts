import { type TableEvent, summarize, viewEvent } from '../../engine/events/all-events.ts';
import { EMPTY_LOGBOOK } from '../../engine/missions/logbook.ts';
import { type Card, cardName } from '../../engine/pieces/cards.ts';
import { faceUp, isJarvis, pilesOf, seatCount } from '../../engine/pieces/jarvis.ts';
import { type Seat, allSeats, neighbor } from '../../engine/pieces/seats.ts';
import type { Edition } from '../../engine/rulesets/edition.ts';
import { WORDS, inWordsOf } from '../../engine/rulesets/words.ts';
import { type CrewEvent, isCrewEvent, viewCrewEvent } from '../../games/events/all-events.ts';
import type { Game } from '../../games/state/game.ts';
import { isTakeBackEvent } from '../../games/take-backs/events.ts';
import type { Header } from '../export-format.ts';
import { type Handover, Handovers } from '../handovers.ts';
import type { AuditedEntry } from '../judging/auditor.ts';
import { isReadable } from '../readable-take-backs.ts';
import { isRedeal } from '../undoings.ts';
import { type TrickHeading, TrickHeadings } from './trick-headings.ts';

const ORIGINS = {
  PLAYER: '',
  STANDING_ORDER: ' (by order)',
  DEADLINE: ' (at the deadline)',
  BOT: ' (by a bot)',
};

/** Events that the story leaves out, because they say little about the play. */
const UNTOLD = new Set([
  'SeedCommitted',
  'EntropyContributed',
  'PhaseStarted',
  'InviteCodeRenewed',
  'GameRenamed',
]);

const REDEALT =
  '  This mission was called off and is dealt again, so the logbook counts both deals.';

export function nameOf({ players }: Header, playerId: string | null | undefined): string {
  return players.find(({ id }) => id === playerId)?.name ?? 'nobody';
}

/** Includes the ids, since two players can have the same name. */
export function handoverAsText(header: Header, { attempt, seat, from, to }: Handover): string {
  const holder = (id: string): string => `${nameOf(header, id)} (${id})`;
  return `Seat ${seat} changed hands during attempt ${attempt}, from ${holder(from)} to ${holder(to)}.`;
}

/** Tells a game trick by trick, with every hand, or as one seat saw it. */
export class Story {
  private headings = new TrickHeadings();
  /** The logbook before the entry that is being told. */
  private logbook = EMPTY_LOGBOOK;
  private readonly handovers = new Handovers();

  constructor(
    private readonly header: Header,
    private readonly viewer: Seat | null,
  ) {}

  linesOf(audited: AuditedEntry): string[] {
    const told = audited.entry.events
      .filter((event) => !UNTOLD.has(event.type))
      .flatMap((event) => {
        const lines = isCrewEvent(event)
          ? this.ofCrew(event, audited)
          : this.ofPlay(event, audited);
        const handover = this.handovers.note(event, audited.entry.version);
        return handover ? [...lines, handoverAsText(this.header, handover)] : lines;
      });

    this.logbook = audited.game.table.logbook;
    return told;
  }

  private ofCrew(event: CrewEvent, audited: AuditedEntry): string[] {
    const { edition } = audited.game.table;

    if (event.type === 'PlayerJoined')
      return [`${nameOf(this.header, event.playerId)} took seat ${event.seat}.`];
    if (event.type === 'GameCreated')
      return [`A game of ${WORDS[edition].title} for ${event.players} players was created.`];
    if (isTakeBackEvent(event) && !isReadable(event)) return [unreadable(audited)];
    if (event.type === 'TakenBack') this.headings.noteTakenBack(event.slip);

    const { summary } = viewCrewEvent(event, edition);
    if (event.type === 'GameContinued')
      return [`${summary} It is that of game ${event.from.gameId} at entry ${event.from.version}.`];
    return [isTakeBackEvent(event) || event.type === 'HintAsked' ? `  ${summary}` : summary];
  }

  /** The rules have not judged the events of a sealed attempt, so those can have any shape. */
  private ofPlay(event: TableEvent, audited: AuditedEntry): string[] {
    try {
      return this.ofTable(event, audited);
    } catch (error) {
      if (!audited.isSealed) throw error;
      return [unreadable(audited)];
    }
  }

  private ofTable(event: TableEvent, { entry, game, isSealed }: AuditedEntry): string[] {
    if (event.type === 'CardsDealt') return this.hands(event, game, isSealed);
    if (isSealed && JSON.stringify(event).includes('"sealed"'))
      return [`  ${sealedSummary(event, game)}`];

    const { edition } = game.table;
    const summary = summarize(viewEvent(event, this.viewerOf(event)), edition);

    switch (event.type) {
      case 'AttemptStarted':
        this.headings = new TrickHeadings();
        return ['', summary, ...(isRedeal(this.logbook, event) ? [REDEALT] : [])];
      case 'CardPlayed': {
        const heading = this.headings.notePlayed(event.card, entry.version);
        return [
          ...(heading ? [headingAsText(edition, heading)] : []),
          `    ${this.seatLabel(game, event.seat)}: ${cardList(edition, [event.card])}${ORIGINS[entry.origin]}`,
        ];
      }
      case 'TrickWon':
        this.headings.noteWon(event.trick);
        return [`    ${summary}`];
      case 'CardsPassed':
      case 'CardsDrawn':
        return [
          `  ${summary}`,
          ...this.exchanges(edition, event.cards, 'direction' in event ? event.direction : 'LEFT'),
        ];
      default:
        return [`  ${summary}`];
    }
  }

  /** When all hands are shown, so are a secret hint and a hidden prediction. */
  private viewerOf(event: TableEvent): Seat | null {
    if (this.viewer !== null) return this.viewer;
    if (event.type === 'Predicted') return event.by ?? event.seat;
    return event.type === 'CardCommunicated' ? event.seat : null;
  }

  private hands(
    { hands, commander }: Extract<TableEvent, { type: 'CardsDealt' }>,
    game: Game,
    isSealed: boolean,
  ): string[] {
    const { setup, edition } = game.table;

    return allSeats(seatCount(setup)).map((seat) => {
      const role = seat === commander ? `, ${WORDS[edition].commander}` : '';
      const label = `  ${this.seatLabel(game, seat)}${role}`;
      const hand = hands[seat] ?? [];
      if (isSealed) return `${label}: sealed`;
      if (this.viewer === null || this.viewer === seat)
        return `${label}: ${cardList(edition, hand)}`;
      return isJarvis(setup, seat)
        ? `${label} shows: ${cardList(edition, faceUp(pilesOf(hand)))}`
        : `${label}: ${hand.length} cards`;
    });
  }

  private exchanges(
    edition: Edition,
    cards: readonly Card[],
    direction: 'LEFT' | 'RIGHT',
  ): string[] {
    return cards.flatMap((card, seat) => {
      const toSeat = neighbor(seat, direction, cards.length);
      const isKnown = this.viewer === null || this.viewer === seat || this.viewer === toSeat;
      return isKnown ? [`    Seat ${seat} to seat ${toSeat}: ${cardList(edition, [card])}`] : [];
    });
  }

  private seatLabel({ table, seats }: Game, seat: Seat): string {
    const name = isJarvis(table.setup, seat)
      ? WORDS[table.edition].jarvis
      : nameOf(this.header, seats[seat]);
    return `Seat ${seat}, ${name}`;
  }
}

function headingAsText(edition: Edition, { trick, stayed }: TrickHeading): string {
  if (!stayed) return `  Trick ${trick}`;
  return `  Trick ${trick} again${stayed.length > 0 ? `, after ${cardList(edition, stayed)}` : ''}`;
}

function unreadable({ entry }: AuditedEntry): string {
  return `  Entry ${entry.version} holds an event that cannot be read.`;
}

function cardList(edition: Edition, cards: readonly Card[]): string {
  return inWordsOf(edition, cards.map(cardName).join(', '));
}

function sealedSummary(event: TableEvent, { table }: Game): string {
  if (event.type === 'CardsPassed') return 'Cards were passed.';
  if (event.type === 'CardsDrawn') return 'Cards were drawn.';
  return summarize(viewEvent(event, null), table.edition);
}
