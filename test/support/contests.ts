import { seededPicker } from '../../harness/chance.ts';
import { Crew } from '../../harness/crew.ts';
import { everything } from '../../harness/documents.ts';
import { isLogWrite } from '../../harness/sdk-spy.ts';
import { decodeEntry } from '../../src/log/codec.ts';
import { GAME_MODEL } from '../../src/games/state/model.ts';
import { winningLine } from './winning-line.ts';

/** A contest, and the ways in which people reach it through the public API. */
export class Contest {
  constructor(
    public world,
    public organiser,
    made,
  ) {
    Object.assign(this, { made, id: made.contest.id, codes: made.entryCodes });
  }

  /** `world` is anything with `register` and `anybody`. */
  static async organise(world, input = {}) {
    const organiser = await world.register('Olga');
    const usual = { name: 'Spring cup', players: 3, missions: [1, 2, 3], entries: 4 };
    return new Contest(
      world,
      organiser,
      await organiser.mutate('createContest', { ...usual, ...input }),
    );
  }

  /** A full crew of new accounts, with the code of this entry. */
  async enter(entry, input = {}) {
    const players = [];
    for (let seat = 0; seat < this.made.contest.players; seat++) {
      players.push(await this.world.register(`Player ${entry}.${seat}`));
    }

    const [host, ...guests] = players;
    const { game } = await host.mutate('createGame', {
      entryCode: this.codes[entry - 1],
      ...input,
    });
    for (const guest of guests) await guest.mutate('joinGame', { inviteCode: game.inviteCode });
    return new Crew(players, game.id);
  }

  read() {
    return this.world.anybody.ask(`{ result: contest(id: "${this.id}") ${everything('Contest')} }`);
  }

  async standings() {
    const query = `{ result: contest(id: "${this.id}") { standings ${everything('Standing')} } }`;
    return (await this.world.anybody.ask(query)).standings;
  }

  close() {
    return this.organiser.mutate('closeContest', { contestId: this.id });
  }

  async pages() {
    const query = `query ($after: String) {
      result: contestExport(contestId: "${this.id}", after: $after) { lines next }
    }`;
    const pages = [await this.world.anybody.ask(query)];
    while (pages.at(-1).next !== null && pages.length < 100) {
      pages.push(await this.world.anybody.ask(query, { after: pages.at(-1).next }));
    }
    return pages;
  }

  async export() {
    return (await this.pages()).flatMap(({ lines }) => lines);
  }
}

/** Deals, gives up, and returns what the attempt revealed. */
export async function lose(crew, input = {}) {
  await crew.start(input);
  for (const seat of crew.players.keys()) await crew.move(seat, 'CONCEDE');
  return (await crew.game()).attempt.reveal;
}

export async function stateOf(world, crew) {
  const entries = (await world.tables.entries(crew.id)).map(decodeEntry);
  return entries.reduce((game, entry) => GAME_MODEL.apply(game, entry), null);
}

/** Deals, and wins by reading the hands from the database, as only an operator could. */
export async function win(world, crew, input = {}, vote = 'NO') {
  await crew.start(input);
  const { table } = await stateOf(world, crew);

  const pick = seededPicker(1);
  for (let tries = 0; tries < 300; tries++) {
    const moves = winningLine(table, pick, vote);
    if (!moves) continue;

    for (const { seat, move } of moves) await crew.move(seat, move);
    return;
  }
  throw new Error('No way was found to win the deal.');
}

/** The player in a seat leaves, and another takes it. Returns the one who left. */
export async function substitute(crew, seat, newcomer) {
  const leaver = crew.players[seat];
  const { inviteCode } = await crew.game(seat);

  await crew.act(seat, 'leaveGame');
  await newcomer.mutate('joinGame', { inviteCode });
  crew.players[seat] = newcomer;
  return leaver;
}

/** One crew is in an attempt, and the other between two. */
export async function twoCrews(world, input) {
  const contest = await Contest.organise(world, input);
  const [playing, resting] = [await contest.enter(1), await contest.enter(2)];
  await lose(resting);
  await playing.start();
  await world.drain();
  return { world, contest, playing, resting };
}

export const writes = (text) => (call) => isLogWrite(call) && call.input.Item.body.S.includes(text);
