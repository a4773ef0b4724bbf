import { card, cards, fillHands, handSizes, parseMove, short } from '../../harness/cards.ts';
import { seededRandomness } from '../../harness/chance.ts';
import { decide } from '../../src/engine/decide.ts';
import { summarize, viewEvent } from '../../src/engine/events/all-events.ts';
import { legalMoves } from '../../src/engine/legal-moves.ts';
import { isRefusal } from '../../src/engine/moves/refusal.ts';
import { deckOf } from '../../src/engine/pieces/deck.ts';
import { PUBLISHED_RULES } from '../../src/engine/rulesets/house-rules.ts';
import { latestRuleset } from '../../src/engine/rulesets/look-up.ts';
import { evolve, newTable } from '../../src/engine/table.ts';
import { view } from '../../src/engine/views/table-view.ts';

/** A table that tests talk to in the words of the game. Each action changes it and returns it. */
export class TestTable {
  /** Those of the latest command. */
  events = [];

  constructor(players, rules = {}, edition = 'PLANET_NINE') {
    const wanted = { players, rules: { ...PUBLISHED_RULES, ...rules } };
    this.state = newTable(
      edition === 'PLANET_NINE' ? wanted : latestRuleset(edition).setUp(wanted),
      edition,
    );
  }

  /** Gives the refusal, or null after carrying the command out. */
  attemptTo(command) {
    const result = decide(this.state, command);
    if (isRefusal(result)) return result;

    this.state = result.table;
    this.events = result.events;
    return null;
  }

  do(command) {
    const refused = this.attemptTo(command);
    if (refused) throw new Error(`${refused.reason}: ${refused.message}`);
    return this;
  }

  /** `table.move(1, 'COMMUNICATE G9')` */
  move(seat, text) {
    return this.do({ type: 'MakeMove', seat, move: moveOf(text) });
  }

  /** The reason for which a move is refused; null if it would be accepted. Changes nothing. */
  refusal(seat, text) {
    const result = decide(this.state, { type: 'MakeMove', seat, move: moveOf(text) });
    return isRefusal(result) ? result.reason : null;
  }

  /** The same with its message, for a move that must be refused. */
  refusalInFull(seat, text) {
    const { reason, message } = decide(this.state, {
      type: 'MakeMove',
      seat,
      move: moveOf(text),
    });
    return `${reason}: ${message}`;
  }

  /** One move for each seat that is waited for, in seat order. */
  each(type, values) {
    const seats = this.waitingFor;
    values.split(' ').forEach((value, index) => this.move(seats[index], `${type} ${value}`));
    return this;
  }

  /** Plays these cards, each by the seat whose turn it is. Tricks may be parted with commas. */
  play(text) {
    for (const name of text.split(/[\s,]+/)) this.move(this.waitingFor[0], `PLAY_CARD ${name}`);
    return this;
  }

  /** Plays the first legal card that is not among those kept back, until the condition holds. */
  playUntil(isReached, keptBack = '') {
    while (!isReached(this)) {
      const [seat] = this.waitingFor;
      const options = this.cardsFor(seat, 'PLAY_CARD').split(' ');
      this.play(options.find((name) => !keptBack.includes(name)) ?? options[0]);
    }
    return this;
  }

  /** Begins each trick with the cards given, and completes it as `playUntil` would. */
  tricks(text, keptBack = '') {
    for (const opening of text.split(', ')) {
      const { length } = this.state.attempt.tricks;
      this.play(opening).playUntil(({ state }) => state.attempt.tricks.length > length, keptBack);
    }
    return this;
  }

  playOut(keptBack = '') {
    return this.playUntil(({ state }) => state.attempt.outcome, keptBack);
  }

  /** Everyone gives the first answer on offer, and the commander names these seats in turn. */
  name(...seats) {
    for (const seat of seats) {
      this.firstMovesOf('QUESTION').move(this.state.attempt.commander, `CHOOSE_SEAT ${seat}`);
    }
    return this;
  }

  /** Each seat takes the first task that is left. */
  draft() {
    return this.firstMovesOf('DRAFT');
  }

  firstMovesOf(phase) {
    while (this.state.attempt.phase === phase) {
      const [seat] = this.waitingFor;
      this.do({ type: 'MakeMove', seat, move: legalMoves(this.state, seat)[0] });
    }
    return this;
  }

  cardsFor(seat, type) {
    const moves = legalMoves(this.state, seat).filter((move) => move.type === type);
    return short(moves.map((move) => move.card));
  }

  /** Of every legal move, or of those of one type. */
  labels(seat, type) {
    const moves = legalMoves(this.state, seat).filter((move) => !type || move.type === type);
    return moves.map((move) => move.label);
  }

  /** The events of the latest command, as a viewer is given them. */
  eventsFor(viewer) {
    return this.events.map((event) => viewEvent(event, viewer));
  }

  toldTo(viewer) {
    return this.eventsFor(viewer).map((event) => summarize(event, this.state.edition));
  }

  /** One fact about every seat, as a spectator sees it. */
  crew(field) {
    return this.attempt.crew.map((member) => member[field]);
  }

  get owners() {
    return this.attempt.tasks.map((task) => task.owner);
  }

  seenBy(viewer) {
    return view(this.state, viewer).attempt;
  }

  get attempt() {
    return this.seenBy(null);
  }

  get outcome() {
    return this.attempt.outcome;
  }

  get waitingFor() {
    return view(this.state, null).waitingFor;
  }

  get logbook() {
    return view(this.state, null).logbook;
  }
}

/** A lower-case word is a task's key, as in 'GIVE_TASK no-pink 2' and 'PREDICT predict-open 3'. */
function moveOf(text) {
  const words = text.split(' ');
  const taskKey = words.find((word) => /^[a-z]/.test(word));
  if (!taskKey) return parseMove(text);

  const { type, seat: number } = parseMove(words.filter((word) => word !== taskKey).join(' '));
  if (number === undefined) return { type, taskKey };
  return { type, taskKey, [type === 'PREDICT' ? 'prediction' : 'seat']: number };
}

export function custom(fields) {
  const defaults = { tokens: [], assignment: 'DRAFT', deadZone: false, disruption: null };
  return { kind: 'CUSTOM', custom: { ...defaults, ...fields } };
}

/**
 * A chosen deal, at its first step. The commander gets rocket 4, unless a hand names it. With two
 * hands, `jarvis` may name cards of the first piles: `{ up: 'P1 B2', down: 'G3' }`.
 */
export function started({
  hands,
  jarvis = {},
  tasks = '',
  mission,
  commander = 0,
  rules = {},
  seed = 0,
  ...fields
}) {
  const table = new TestTable(hands.length, rules);
  const written = hands.map((hand, seat) =>
    seat === commander && !hands.join().includes('R4') ? `R4 ${hand}` : hand,
  );
  const deal = { hands: wholeHands(table.state.setup, written, jarvis), tasks: cards(tasks) };

  return table.do({
    type: 'StartAttempt',
    mission: mission
      ? { kind: 'LOGBOOK', number: mission }
      : custom({ taskCount: deal.tasks.length, ...fields }),
    deal,
    randomness: seededRandomness(seed),
  });
}

export function wholeHands(setup, written, { up = '', down = '' }) {
  const { players, rules } = setup;
  const sizes = rules.challengeDeck ? [10, 10, 10] : (handSizes(players) ?? [13, 13, 14]);
  if (players > 2) return fillHands(written, sizes, deckOf(setup));

  const [first, second, all] = fillHands([...written, `${down} ${up}`], sizes, deckOf(setup));
  const layers = [down, up].map(cards);
  const rest = all.filter((name) => !layers.flat().includes(name));
  const piles = layers.flatMap((named) => [
    ...named,
    ...rest.splice(0, all.length / 2 - named.length),
  ]);
  return [first, second, piles];
}

/** The same without the distress signal, so that play begins once roles and tasks are given. */
export function begun({ rules = {}, ...fields }) {
  return started({ ...fields, rules: { distressSignal: false, ...rules } });
}

/** A chosen deal, ready for the first lead. `tasks` maps each task, in draw order, to its owner. */
export function dealt({ tasks, leader = 0, rules = {}, ...fields }) {
  const table = started({
    ...fields,
    tasks: Object.keys(tasks).join(' '),
    commander: leader,
    rules: { distressSignal: false, ...rules },
  });

  const assignments = Object.entries(tasks).map(([name, seat]) => ({
    type: 'TaskTaken',
    seat,
    card: card(name),
    automatic: false,
  }));
  const events = [...assignments, { type: 'PhaseStarted', phase: 'TRICKS' }];
  table.state = events.reduce(evolve, table.state);
  return table;
}
