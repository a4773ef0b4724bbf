import { refusalOf } from '../../harness/player.ts';
import { parseCode } from '../../src/games/ids.ts';
import { routeOf } from '../../src/web/routes.ts';
import { useService } from '../support/service.ts';

const gameId = 'g_0123456789abcdef01234567';
const secret = '89abcdef0123456789abcdef';
const code = `${gameId}_${secret}`;
const linkTo = (inviteCode) => `https://crew.example/#/join/${inviteCode}`;
const link = linkTo(code);

test.each([
  `${code}.`,
  `Join us with “${code}” and bring a friend!`,
  `<${link}>`,
  `[${link}](${link})`,
  `_${code}_`,
  code.replaceAll('_', '\\_'),
  code.replaceAll('_', ''),
  `${link}?utm_source=chat`,
  `https://mail.example/?url=${encodeURIComponent(link).replaceAll('_', '%5F')}&data=05`,
  `https://mail.example/?url=${link.replaceAll('_', '%255F')}`,
  `100% sure: ${code.slice(0, 30)}\r\n${code.slice(30).toUpperCase()}`,
  `${link.slice(0, -9)}… (${link})`,
])('the code is found in %j', (pasted) => {
  expect(parseCode(pasted)).toEqual({ gameId, secret });
});

test("a game's id is no code, and a code that is cut short is a wrong one", () => {
  expect(parseCode(gameId)).toBeNull();
  expect(parseCode(code.slice(0, -1))).toEqual({ gameId, secret: '' });
});

test.each([
  [`#/join/${code}).`, { page: 'JOIN', inviteCode: code }],
  [`#%2Fjoin%2F${code}%3E`, { page: 'JOIN', inviteCode: code }],
  [`#/game/${gameId}%22,`, { page: 'GAME', gameId }],
  [`#/game/${gameId}/2%E3%80%82`, { page: 'REVIEW', gameId, number: 2 }],
  ['#/account.', { page: 'ACCOUNT' }],
  ['#/join/', { page: 'INBOX' }],
])('the page reads the address %s', (hash, route) => {
  expect(routeOf(hash)).toEqual(route);
});

describe('in the service', () => {
  const service = useService();
  const said = (text) => `Here you are: "${text}".`;

  test('every kind of code works with a sentence around it', async () => {
    const crew = await service.crew(2);
    const [host, guest] = crew.players;
    const { game } = await crew.act(0, 'allowSpectators', { allowed: true });
    await crew.start();
    for (const seat of [0, 1]) await crew.move(seat, 'CONCEDE');
    const { exportCode } = await crew.act(0, 'createExportCode');
    const { pairingCode } = await host.mutate('createPairingCode', {});
    const [{ anybody }, outsider] = [service, await service.register()];

    const joined = await guest.mutate('joinGame', { inviteCode: said(linkTo(game.inviteCode)) });
    const watched = await outsider.mutate('spectateGame', {
      spectatorCode: said(game.spectatorCode),
    });
    const { sharedExport } = await anybody.ask(
      'query ($code: String!) { sharedExport(exportCode: $code) { lines } }',
      { code: said(exportCode) },
    );
    const paired = await anybody.mutate('redeemPairingCode', { pairingCode: said(pairingCode) });
    const recovered = await anybody.mutate('recoverAccount', {
      recoveryCode: said(guest.recoveryCode),
    });

    expect([joined.game.id, watched.game.id]).toEqual([crew.id, crew.id]);
    expect(sharedExport.lines[0]).toContain(crew.id);
    expect([paired.player.id, recovered.player.id]).toEqual([host.id, guest.id]);
  });

  test('of two codes neither is tried, even if one is right', async () => {
    const crew = await service.crew(2);
    const inviteCode = `${(await crew.game()).inviteCode} or ${code}`;

    expect(await refusalOf(crew.players[1].mutate('joinGame', { inviteCode }))).toMatchObject({
      code: 'BAD_USER_INPUT',
      message: 'The text holds 2 different codes. Send only one.',
    });
  });
});
