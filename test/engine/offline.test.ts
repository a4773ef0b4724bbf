import {
  DECK,
  MISSIONS,
  cardName,
  decide,
  evolve,
  isRefusal,
  legalMoves,
  newTable,
  seededRandom,
  suitOf,
  valueOf,
  view,
  viewEvent,
} from '../../src/engine/index.ts';

// These know the engine by its public entry alone.

const start = (players, options = {}, rules = {}) =>
  decide(newTable({ players, rules }), {
    type: 'StartAttempt',
    random: seededRandom(1),
    ...options,
  });

const handOf = ({ table }, seat) => view(table, seat).attempt.hand;

function playOut(started, random) {
  let { table } = started;
  const events = [...started.events];

  for (let moves = 0; moves < 500 && !view(table, null).attempt.outcome; moves++) {
    const [seat] = view(table, null).waitingFor;
    const choices = legalMoves(table, seat).filter(({ type }) => type !== 'CONCEDE');
    const move = choices[Math.floor(random() * choices.length)];

    const decision = decide(table, { type: 'MakeMove', seat, move });
    table = decision.table;
    events.push(...decision.events);
  }
  return { table, events };
}

describe('playing offline', () => {
  test.each([2, 3, 4, 5])(
    '%i players play attempts to their end, and the stored events replay',
    (players) => {
      for (const number of [1, 12, 23, 50]) {
        const random = seededRandom(`${players}:${number}`);
        const { table, events } = playOut(start(players, { mission: number, random }), random);

        const { attempt, logbook } = view(table, 0);
        expect(attempt.mission).toEqual(MISSIONS[number - 1]);
        expect(viewEvent(table, events.at(-1), 0).outcome).toEqual(attempt.outcome);
        expect(logbook.missions).toMatchObject([{ mission: number, won: attempt.outcome.won }]);

        const stored = JSON.parse(JSON.stringify(events));
        expect(stored.reduce(evolve, newTable({ players }))).toEqual(table);
      }
    },
  );

  test('an earlier table can be played on from', () => {
    const started = start(3);
    const before = JSON.stringify(started.table);

    const first = playOut(started, seededRandom('a'));

    expect(JSON.stringify(started.table)).toBe(before);
    expect(playOut(started, seededRandom('a'))).toEqual(first);
  });

  test('a player sees their own hand in the deal, and a spectator none', () => {
    const started = start(4);
    const dealt = started.events.find(({ type }) => type === 'CardsDealt');

    expect(viewEvent(started.table, dealt, 3).hand).toEqual(handOf(started, 3));
    expect(handOf(started, null)).toBeNull();
    expect(viewEvent(started.table, dealt, null)).toMatchObject({
      hand: null,
      summary: expect.stringContaining('The cards were dealt'),
    });
  });

  test('a move against the rules is refused with its reason', () => {
    const move = { type: 'PLAY_CARD', card: 'PINK_1' };

    const result = decide(newTable({ players: 3 }), { type: 'MakeMove', seat: 0, move });

    expect([isRefusal(result), result.reason]).toEqual([true, 'NO_ATTEMPT_RUNNING']);
    expect(start(3, { mission: 51 }).reason).toBe('INVALID_MISSION');
  });
});

describe('setting up', () => {
  test('house rules that are left out are as published', () => {
    expect(handOf(start(3, {}, { challengeDeck: true }), 0)).toHaveLength(10);
    expect(newTable({ players: 3, rules: { distressSignal: undefined } })).toEqual(
      newTable({ players: 3, rules: { distressSignal: true } }),
    );
  });

  test('the mission is the next of the logbook, unless one is named or made up', () => {
    const missionOf = (mission) => view(start(3, { mission }).table, 0).attempt.mission;
    const custom = {
      taskCount: 3,
      tokens: ['FIRST', 'LAST'],
      assignment: 'COMMANDER_DECISION',
      deadZone: true,
      disruption: 2,
    };

    expect(missionOf(undefined).number).toBe(1);
    expect(missionOf(custom)).toMatchObject({ number: null, ...custom });
    expect(missionOf({ taskCount: 2 })).toMatchObject({
      tokens: [],
      assignment: 'DRAFT',
      deadZone: false,
      disruption: null,
    });
  });

  test('a chosen deal is dealt as it was given', () => {
    const hands = [0, 10, 20, 30].map((first) => DECK.slice(first, first + 10));

    const started = start(4, { deal: { hands, tasks: ['BLUE_3'] } });

    expect([0, 1, 2, 3].map((seat) => handOf(started, seat))).toEqual(hands);
    expect(view(started.table, 0).attempt.tasks).toMatchObject([{ card: 'BLUE_3' }]);
  });

  test('cards can be read', () => {
    expect([suitOf(DECK[6]), valueOf(DECK[6]), cardName(DECK[6])]).toEqual(['PINK', 7, 'pink 7']);
  });

  test('turning the exported deck round changes no deal', () => {
    const before = handOf(start(3), 0);

    DECK.reverse();
    const after = handOf(start(3), 0);
    DECK.reverse();

    expect(after).toEqual(before);
  });
});

describe('chance', () => {
  test('a seed gives the deal that it has always given', () => {
    expect(handOf(start(5, { random: seededRandom('crew') }), 0)).toEqual([
      'PINK_1',
      'PINK_2',
      'GREEN_2',
      'GREEN_3',
      'GREEN_6',
      'YELLOW_3',
      'ROCKET_1',
      'ROCKET_3',
    ]);
  });

  test('seeds that are nearly alike give different deals', () => {
    const seeds = [0, 1, 2, 10, -1, 0.5, '', 'a', 'ab', 'ba', '🚀', '🚁'];

    const hands = seeds.map((seed) => handOf(start(3, { random: seededRandom(seed) }), 0).join());

    expect(new Set(hands).size).toBe(seeds.length);
  });

  test('over consecutive seeds, each seat commands about as often', () => {
    const commands = [0, 0, 0, 0];

    for (let seed = 0; seed < 400; seed++) {
      const { table } = start(4, { random: seededRandom(seed) });
      commands[view(table, null).attempt.commander] += 1;
    }

    // Three standard deviations either side of 100.
    expect(commands.filter((count) => Math.abs(count - 100) > 26)).toEqual([]);
  });

  test.each([0, 1 - Number.EPSILON])('a source that always gives %d deals every card', (value) => {
    const started = start(4, { random: () => value });

    const cards = [0, 1, 2, 3].flatMap((seat) => handOf(started, seat));

    expect(cards.sort()).toEqual([...DECK].sort());
  });
});

describe('what a compiler would have refused', () => {
  const move = (seat, move) => decide(start(3).table, { type: 'MakeMove', seat, move });
  const dealing = (hands, tasks) => start(3, { deal: { hands, tasks } });

  test.each([
    ['A game has 2 to 5 players, not 6.', () => newTable({ players: 6 })],
    ['A house rule must be one of challengeDeck, ', () => start(3, {}, { challenge: true })],
    ['rules.skipInDraft must be one of true, false', () => start(3, {}, { skipInDraft: 'no' })],
    ['command.type must be one of StartAttempt, MakeMove', () => start(3, { type: 'Deal' })],
    ['StartAttempt needs random', () => start(3, { random: undefined })],
    ['random must give a number from 0 to below 1, not 1.', () => start(3, { random: () => 1 })],
    ['from 0 to below 1, not -0.5.', () => start(3, { random: () => -0.5 })],
    ['mission.assignment', () => start(3, { mission: { taskCount: 1, assignment: 'ANY' } })],
    ['mission.tokens', () => start(3, { mission: { taskCount: 1, tokens: ['1'] } })],
    ['deal.hands must be a card', () => dealing([['P7']], [])],
    ['deal.tasks must be a card', () => dealing([], ['P7'])],
    ['move.type must be one of TAKE_TASK, ', () => move(0, { type: 'PLAY' })],
    ['move.card must be a card such as PINK_7', () => move(0, { type: 'PLAY_CARD', card: 'P7' })],
    ['move.toCard', () => move(0, { type: 'MOVE_TOKEN', card: 'PINK_7' })],
    ['move.answer', () => move(0, { type: 'ANSWER', answer: 'MAYBE' })],
    ['move.vote', () => move(0, { type: 'VOTE_DISTRESS', vote: 'left' })],
    ["The players' seats are 0 to 2, not 3.", () => move(3, { type: 'CONCEDE' })],
    ['not -1.', () => legalMoves(start(3).table, -1)],
    ['not "0".', () => legalMoves(start(3).table, '0')],
  ])('throws: %s', (message, call) => {
    expect(call).toThrow(message);
  });

  test("nobody can look from JARVIS's seat, which would show its face-down cards", () => {
    const { table, events } = start(2);

    expect(() => view(table, 2)).toThrow("The players' seats are 0 to 1, not 2.");
    expect(() => viewEvent(table, events[1], 2)).toThrow("The players' seats are 0 to 1, not 2.");
  });
});
