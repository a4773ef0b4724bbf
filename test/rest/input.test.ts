import { isLogWrite } from '../../harness/sdk-spy.ts';
import { DECK } from '../../src/engine/pieces/cards.ts';
import { cardSpelt } from '../../src/rest/card-spelling.ts';
import { useRest } from '../support/rest.ts';
import { useService } from '../support/service.ts';

const service = useService();
const rest = useRest(service);

/** Seat 0 is to lead, and holds pink 7. */
async function beforeTheLead() {
  const crew = await service.crew(3, { distressSignal: false });
  await crew.deal(['P7 …', 'P1 …', 'P2 …'], 'Y9');
  return { crew, leader: crew.players[0], moves: `POST /v1/games/${crew.id}/moves` };
}

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

describe('as people type and save it', () => {
  test.each([
    'PINK_7',
    'pink 7',
    'Pink-7',
    ' PINK_7',
    'P7',
    'p 7\r\n',
    '7 pink',
    'pink\u00a07',
    'Ｐ７',
  ])('%j is pink 7', async (card) => {
    const { leader, moves } = await beforeTheLead();

    const { body } = await rest(leader, moves, { type: 'play card', card });

    expect(body.entries[0].events).toMatchObject([{ type: 'CardPlayed', card: 'PINK_7' }]);
  });

  test('every card can be spelt in each way, and no spelling names two', () => {
    for (const spell of [
      (card) => card,
      (card) => card.replace(/(.).*_/, '$1'),
      (card) => card.toLowerCase(),
    ]) {
      expect(DECK.map(spell).map(cardSpelt)).toEqual(DECK);
    }
  });

  test.each(['submarine 3', 'Submarine-3', 'S3', '3 submarine'])('%j is rocket 3', (card) => {
    expect(cardSpelt(card)).toBe('ROCKET_3');
  });

  const BODY = '{\r\n  "name": "Zoë 山田"\r\n}\r\n';

  test.each([
    ['CRLF', BODY, 'application/json'],
    ['a byte-order mark', `\ufeff${BODY}`, 'application/json'],
    ['a charset', BODY, 'Application/JSON; charset=UTF-8'],
    ['a charset that is untrue', BODY, 'application/json; charset=ISO-8859-1'],
    ["curl's default type", BODY, 'application/x-www-form-urlencoded'],
    ["PowerShell's UTF-16", utf16(BODY), 'application/json'],
    ['UTF-16 the other way round', utf16(BODY).swap16(), 'application/json'],
  ])('a body with %s gives the same name', async (_, text, type) => {
    const { status, body } = await rest(null, 'POST /v1/players', text, { 'content-type': type });

    expect([status, body.player.name]).toEqual([201, 'Zoë 山田']);
  });

  test('a code, an id and a token may be pasted with spaces, and a path may end in a slash', async () => {
    const [host, guest] = [await service.register(), await service.register()];
    const { id, inviteCode } = (await host.mutate('createGame', { players: 3 })).game;
    const spaced = (text) => ` ${text.slice(0, 9)} ${text.slice(9)} `;

    await rest({ token: spaced(guest.token) }, 'POST /v1/games/join', {
      inviteCode: spaced(inviteCode),
    });

    expect((await rest(guest, `GET /v1/games/${spaced(id)}/`)).body.mySeat).toBe(1);
  });

  test('numbers and truth values may be text, and null means the default', async () => {
    const input = {
      players: ' 3',
      name: null,
      rules: { distressSignal: null, skipInDraft: 'True' },
    };

    const { game } = (await rest(await service.register(), 'POST /v1/games', input)).body;

    expect(game.seats).toHaveLength(3);
    expect(game.rules).toMatchObject({ distressSignal: true, skipInDraft: true });
  });

  test('two spellings of a move are one request to an idempotency key', async () => {
    const { leader, moves } = await beforeTheLead();
    const play = (card, key) =>
      rest(leader, moves, { type: 'PLAY_CARD', card }, { 'idempotency-key': key });

    expect((await play('P7', 'k')).body).toEqual((await play('pink 7', '"k"')).body);
  });
});

describe('what cannot be read', () => {
  let table;
  beforeAll(async () => {
    table = await beforeTheLead();
    service.sdk.reset();
  });

  const card = (typed) => ['POST /moves', { type: 'PLAY_CARD', card: typed }, 'card'];

  test.each([
    [
      ...card('pnik 7'),
      'card must be a card: a suit (pink, blue, green, yellow, or rocket or submarine) and a value',
    ],
    [...card('7'), 'not "7"'],
    [...card(7), 'not 7'],
    [...card('pink'), 'not "pink"'],
    [...card('red 3'), 'not "red 3"'],
    [...card('R5'), 'not "R5"'],
    [...card('P10'), 'not "P10"'],
    [...card('P7 P8'), 'not "P7 P8"'],
    [...card(['P7']), 'not a list'],
    [...card('x'.repeat(50_000)), 'x…"'],
    ['POST /moves', { type: 'PLAY' }, 'type', 'type must be one of TAKE_TASK, WANT_TASK,'],
    ['POST /moves', undefined, 'type', 'type is missing'],
    [
      'POST /moves',
      { type: 'HOLD', crad: 'P7' },
      'crad',
      'crad is not known. Known here: id, label, type, card,',
    ],
    ['POST /moves', '{"type": "HOLD", "__proto__": 1}', '__proto__', 'is not known'],
    [
      'POST /moves',
      { type: 'HOLD', idempotencyKey: 'k' },
      'idempotencyKey',
      'header Idempotency-Key',
    ],
    ['POST /moves', { type: 'CHOOSE_SEAT', seat: 1.5 }, 'seat', 'seat must be a whole number'],
    ['POST /moves', { type: 'CHOOSE_SEAT', seat: 2 ** 31 }, 'seat', 'seat must be a whole number'],
    ['POST /moves', [], 'body', 'body must be a JSON object, not a list'],
    ['PUT /name', undefined, 'body', 'body is missing'],
    ['POST /moves', null, 'body', 'not null'],
    ['POST /moves?expectedStep=two', { type: 'HOLD' }, 'expectedStep', 'not "two"'],
    ['POST /attempts', { deal: { hands: [['P1', 'Q2']] } }, 'deal.hands[0][1]', 'not "Q2"'],
    [
      'POST /attempts',
      { custom: { taskCount: 1, deadZone: 'yes' } },
      'custom.deadZone',
      'true or false',
    ],
    ['POST /close', { really: true }, 'really', 'None is taken here'],
    [
      'GET /history?limit=5',
      undefined,
      'limit',
      'Known here: cursor, atVersion, afterVersion, first',
    ],
    ['GET /history?first=5&first=6', undefined, 'first', 'first is given twice'],
    ['GET /attempts/last', undefined, 'number', 'not "last"'],
  ])('case %#, %s, is refused by name', async (line, input, field, cause) => {
    const { status, body } = await rest(
      table.leader,
      line.replace(' ', ` /v1/games/${table.crew.id}`),
      input,
    );

    expect([status, body.code]).toEqual([400, 'BAD_USER_INPUT']);
    expect(body.errors).toEqual([{ field, detail: body.detail }]);
    expect(body.detail).toContain(cause);
    expect(body.detail.length).toBeLessThan(300);
    expect(service.sdk.calls.filter(isLogWrite)).toEqual([]);
  });

  test('several faults are named at once, but not thousands', async () => {
    const deal = { hands: [Array(5000).fill('?')] };

    const { body } = await rest(table.leader, `POST /v1/games/${table.crew.id}/attempts`, {
      mission: 'one',
      deal,
    });

    expect(body.errors.map(({ field }) => field).slice(0, 2)).toEqual([
      'mission',
      'deal.hands[0][0]',
    ]);
    expect(body.errors).toHaveLength(10);
  });

  test.each([
    ['name=Ana', 'The body is not JSON'],
    ['{"name": "Ana",}', 'The body is not JSON'],
    [Buffer.from('{"name": "Zoë"}', 'latin1'), 'The body is not UTF-8'],
    ['{"name": "Ana", "name": "Bo"}', 'name is given twice'],
  ])('the body %s is refused', async (text, cause) => {
    const { status, body } = await rest(null, 'POST /v1/players', text);

    expect([status, body.detail]).toEqual([400, expect.stringContaining(cause)]);
  });

  test('a key may come again in another object, or as a value', async () => {
    const text = '{"name": "players\\": {", "rules": {"skipInDraft": true}, "players": 3}';

    expect((await rest(table.leader, 'POST /v1/games', text)).body.game.name).toBe('players": {');
  });
});
