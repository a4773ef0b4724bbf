import { cards, short } from '../../harness/cards.ts';
import { lost, wonIn } from '../support/outcomes.ts';
import { begun, dealt, started } from '../support/table.ts';

// Seat 1 commands, so JARVIS plays second to the first trick.
const DEAL = {
  hands: ['P1 P2 B1 G1 Y1 Y2 …', 'P5 P6 B5 G5 Y5 R4 …'],
  jarvis: { up: 'P9 P3 B2 B3 Y3 Y4 R1', down: 'G9 G2 G3 G4 B9 Y9 P4' },
};
const playing = (fields) => dealt({ ...DEAL, tasks: { Y9: 2 }, leader: 1, ...fields });
const faceUp = (table) => short(table.attempt.crew[2].faceUp);
const piles = (table) => table.attempt.crew[2].piles;

describe('its piles', () => {
  test('JARVIS sits in seat 2, with seven cards face up on seven face down', () => {
    const table = playing();

    expect(table.crew('cardCount')).toEqual([13, 13, 14]);
    expect(piles(table)).toEqual(
      cards('P9 P3 B2 B3 Y3 Y4 R1').map((card) => ({ faceUp: card, hasFaceDown: true })),
    );
    expect(table.attempt.crew[1]).toMatchObject({ faceUp: [], piles: [] });
  });

  test('among three players, seat 2 is a player like any other', () => {
    const table = begun({ hands: ['…', '…', '…'], tasks: 'P1' });

    expect(table.attempt.crew[2]).toMatchObject({ faceUp: [], piles: [] });
  });

  test('an uncovered card is turned up only when the trick is complete', () => {
    const table = playing().play('P5 P3');
    expect(piles(table)[1]).toEqual({ faceUp: null, hasFaceDown: true });

    table.play('P1');

    expect(piles(table)[1]).toEqual({ faceUp: 'GREEN_2', hasFaceDown: false });
    expect(faceUp(table)).toBe('P9 G2 B2 B3 Y3 Y4 R1');
    expect(table.toldTo(null).at(-1)).toBe('JARVIS (seat 2) turned up green 2.');
  });

  test('a pile that is used up stays empty', () => {
    const table = playing().play('P5 P3 P1, G5 G2 G1');

    expect(piles(table)[1]).toEqual({ faceUp: null, hasFaceDown: false });
    expect(table.toldTo(null).at(-1)).toBe('Seat 1 won trick 2 with green 5.');
  });
});

describe('in play', () => {
  test('the commander plays for it, and the other player cannot', () => {
    const table = playing().play('P5');

    expect(table.waitingFor).toEqual([1]);
    expect(table.labels(1, 'PLAY_CARD')).toEqual([
      'Play pink 9 for JARVIS',
      'Play pink 3 for JARVIS',
    ]);
    expect(table.refusalInFull(0, 'PLAY_CARD P9')).toBe(
      'NOT_YOUR_TURN: It is the turn of JARVIS (seat 2) to play.',
    );
    expect(table.seenBy(1).prompt).toBe(
      'For JARVIS: Play a card to trick 1. The suit led is pink.',
    );
    expect(table.seenBy(0).prompt).toBe('Waiting for seat 1 to play to trick 1 for JARVIS.');
  });

  test("a face-down card is refused in the same words as the commander's own", () => {
    const table = playing().play('P5');

    expect(table.refusalInFull(1, 'PLAY_CARD P4')).toBe(
      'CARD_NOT_IN_HAND: JARVIS does not show pink 4.',
    );
    expect(table.refusalInFull(1, 'PLAY_CARD P6')).toBe(
      'CARD_NOT_IN_HAND: JARVIS does not show pink 6.',
    );
  });

  test('only face-up cards count for following suit', () => {
    expect(playing().play('G5').cardsFor(1, 'PLAY_CARD')).toBe('P9 P3 B2 B3 Y3 Y4 R1');
  });

  test('it wins tricks and tasks, and leads', () => {
    const table = playing({ tasks: { P1: 2, G9: 2 } }).play('P5 P9 P1');
    expect(table.attempt.currentTrick.leader).toBe(2);

    expect(table.play('G9 G1 G5').outcome).toMatchObject(wonIn(2));
    expect(table.crew('tricksWon')).toEqual([0, 0, 2]);
  });

  test("the commander cannot communicate JARVIS's cards", () => {
    expect(playing().play('P5 P9 P1').refusal(1, 'COMMUNICATE G9')).toBe('CARD_NOT_IN_HAND');
  });

  test('a task that stays face down to the end is left over', () => {
    const table = dealt({
      hands: ['P1 P2 P3 P4 P5 P6 P7 P8 P9 R1 R2 R3 R4', '…'],
      jarvis: { up: 'G1', down: 'G2' },
      tasks: { G2: 0 },
    });

    expect(table.playOut('G1').outcome).toMatchObject(
      lost('TASK_LEFT_OVER', { trick: 13, seat: 0, card: 'G2' }),
    );
  });

  test('the two players can concede without it', () => {
    expect(playing().move(0, 'CONCEDE').move(1, 'CONCEDE').outcome).toMatchObject(
      lost('CONCEDED', { trick: 1 }),
    );
  });
});

describe('before play', () => {
  test('it drafts in its turn, through the commander', () => {
    const table = begun({ ...DEAL, tasks: 'P1 P2 P3 P4' }).move(1, 'TAKE_TASK P1');

    expect(table.waitingFor).toEqual([1]);
    expect(table.labels(1)[0]).toBe('Take the task pink 2 for JARVIS');
    expect(table.refusal(0, 'TAKE_TASK P2')).toBe('NOT_YOUR_TURN');
    expect(table.move(1, 'TAKE_TASK P4').move(0, 'TAKE_TASK P2').owners).toEqual([1, 0, 1, 2]);
  });

  test('it does not answer, but can be chosen', () => {
    const table = begun({ ...DEAL, mission: 20, tasks: 'P1 P2' });
    expect(table.waitingFor).toEqual([0]);

    expect(table.move(0, 'ANSWER NO').labels(1, 'CHOOSE_SEAT')).toEqual([
      'Choose seat 0',
      'Choose JARVIS (seat 2)',
    ]);
    expect(table.name(2).owners).toEqual([2, 2]);
  });

  test('it counts as a seat in the distribution', () => {
    const table = begun({ ...DEAL, mission: 24, tasks: 'P1 P2 P3 P4 P5 P6' }).name(0, 0, 1, 1);

    expect(table.move(0, 'ANSWER YES').labels(1, 'CHOOSE_SEAT')).toEqual([
      'Choose JARVIS (seat 2)',
    ]);
  });

  test('it cannot be silenced in mission 11, and the one candidate must still be named', () => {
    const table = begun({ ...DEAL, mission: 11, tasks: 'P1 P2 P3 P4' });

    expect(table.labels(1, 'CHOOSE_SEAT')).toEqual(['Choose seat 0']);
    expect(table.refusalInFull(1, 'CHOOSE_SEAT 2')).toBe(
      'SEAT_NOT_ALLOWED: Only seat 0 can be named, not seat 2.',
    );
  });

  test.each([
    [{ hands: ['…', 'P9 …'] }, 2],
    [{ hands: ['…', '…'], jarvis: { up: 'P9' } }, 0],
    [{ hands: ['…', '…'], jarvis: { down: 'P9' } }, 0],
  ])('in mission 46 it can hold pink 9 or get the role: %j', (deal, seat) => {
    expect(
      begun({ ...deal, mission: 46 })
        .crew('role')
        .indexOf('WINS_ALL_PINK'),
    ).toBe(seat);
  });
});

describe('under distress', () => {
  const passing = (vote = 'LEFT') =>
    started({ ...DEAL, tasks: 'Y9' }).each('VOTE_DISTRESS', `${vote} ANY`);
  const jarvisCard = (table) => [0, 1, null].map((viewer) => table.seenBy(viewer).jarvisPassedCard);

  test('the commander passes one of its face-up colour cards, and one of their own', () => {
    const table = passing();

    expect(table.labels(1)).toEqual(
      expect.arrayContaining(['Pass pink 5', 'Pass pink 9 for JARVIS']),
    );
    expect(table.refusal(1, 'PASS_CARD R1')).toBe('ROCKET_NOT_ALLOWED');
    expect(table.refusal(1, 'PASS_CARD G9')).toBe('CARD_NOT_IN_HAND');
    expect(table.refusal(0, 'PASS_CARD P9')).toBe('CARD_NOT_IN_HAND');
  });

  test.each([
    [
      'LEFT',
      "Choose a colour card to pass to JARVIS (seat 2), and one of JARVIS's to pass to seat 0.",
    ],
    ['RIGHT', "Choose a colour card to pass to seat 0, and one of JARVIS's to pass to you."],
  ])('to the %s, the commander is told where each of the two cards goes', (vote, prompt) => {
    expect(passing(vote).seenBy(1).prompt).toBe(prompt);
  });

  test('everyone sees the card that it gets, but only once the cards have moved', () => {
    const table = passing().move(1, 'PASS_CARD P5').move(1, 'PASS_CARD B2');
    const received = () => [0, 1, null].map((viewer) => table.seenBy(viewer).jarvisReceivedCard);

    expect(received()).toEqual([null, null, null]);
    table.move(0, 'PASS_CARD P1');
    expect(received()).toEqual(['PINK_5', 'PINK_5', 'PINK_5']);
  });

  test('its card may be chosen first, and only the commander knows it until the cards move', () => {
    const table = passing().move(1, 'PASS_CARD B2');

    expect(jarvisCard(table)).toEqual([null, 'BLUE_2', null]);
    expect([0, 1].flatMap((viewer) => table.toldTo(viewer))).toEqual([
      'Seat 2 chose a card to pass.',
      'Seat 2 chose blue 2 to pass.',
    ]);
    expect(faceUp(table)).toBe('P9 P3 B2 B3 Y3 Y4 R1');
    expect(table.refusalInFull(1, 'PASS_CARD B2')).toBe(
      'ALREADY_PASSED: You have already chosen that card for JARVIS.',
    );
    expect(table.seenBy(1).prompt).toBe('Choose a colour card to pass to JARVIS (seat 2).');
  });

  test('its card may be chosen last', () => {
    const table = passing().move(1, 'PASS_CARD P5');
    expect(table.seenBy(null).prompt).toBe('Waiting for seats 0 and 1 to choose a card to pass.');

    table.move(0, 'PASS_CARD P1');

    // The commander's own cards follow, as changes of mind.
    expect(table.cardsFor(1, 'PASS_CARD')).toBe('P9 P3 B2 B3 Y3 Y4 P6 B5 G5 G7 G8 Y5 Y6 Y7 Y8');
    expect(table.seenBy(1).prompt).toBe('For JARVIS: Choose a colour card to pass to seat 0.');
    expect(table.seenBy(0).prompt).toBe('Waiting for seat 1 to choose a card to pass for JARVIS.');
  });

  test.each([
    ['LEFT', 'P9 P3 P5 B3 Y3 Y4 R1', 0, 'left; JARVIS gave blue 2 and got pink 5.'],
    ['RIGHT', 'P9 P3 P1 B3 Y3 Y4 R1', 1, 'right; JARVIS gave blue 2 and got pink 1.'],
  ])(
    'passing %s, the new card lies face up in that place, and all know both',
    (vote, shown, receiver, told) => {
      const table = passing(vote)
        .move(1, 'PASS_CARD B2')
        .move(1, 'PASS_CARD P5')
        .move(0, 'PASS_CARD P1');

      expect(faceUp(table)).toBe(shown);
      expect(table.seenBy(receiver).hand).toContain('BLUE_2');
      expect(jarvisCard(table)).toEqual(['BLUE_2', 'BLUE_2', 'BLUE_2']);
      expect(table.toldTo(null)).toContain(`A card moved from every hand to the ${told}`);
    },
  );
});

describe('in mission 12', () => {
  const afterTrick1 = (seed) =>
    playing({ mission: 12, tasks: { Y9: 0, Y8: 0, Y7: 0, Y6: 0 }, seed }).play('P5 P9 P1');

  test('it turns up its uncovered card first, and then loses any face-down one', () => {
    const taken = Array.from({ length: 40 }, (_, seed) => {
      const [turnedUp, { pile, receivedCard }] = afterTrick1(seed).eventsFor(0).slice(-2);
      expect(turnedUp).toEqual({ type: 'JarvisTurnedUp', cards: ['GREEN_9'] });
      return `${pile} ${short([receivedCard])}`;
    });

    expect([...new Set(taken)].sort()).toEqual(['1 G2', '2 G3', '3 G4', '4 B9', '5 Y9', '6 P4']);
  });

  test('the new card lies face down in that place', () => {
    const table = afterTrick1(1);
    const { pile, passedCard } = table.eventsFor(1).at(-1);

    expect(faceUp(table)).toBe('G9 P3 B2 B3 Y3 Y4 R1');
    expect(table.state.attempt.piles[pile].down).toBe(passedCard);
  });

  test('the first pile can be the one drawn from', () => {
    const table = playing({ mission: 12, tasks: { Y9: 0, Y8: 0, Y7: 0, Y6: 0 } });
    table.state = { ...table.state, attempt: { ...table.state.attempt, lots: [0, 0, 0] } };

    expect(table.play('P5 P3 P1').eventsFor(0).at(-1)).toMatchObject({
      pile: 0,
      receivedCard: 'GREEN_9',
    });
  });
});
