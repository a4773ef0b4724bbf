import { cards, fillHands, handSizes, parseMove } from './cards.ts';
import { seededPicker } from './chance.ts';
import { Player } from './player.ts';

const TURN = `query ($id: ID!) {
  result: game(id: $id) { version waitingFor legalMoves { type card toCard taskKey prediction seat answer vote } }
}`;

/** Players seated at one game, who act through the public API. */
export class Crew {
  constructor(
    public players,
    public id,
  ) {}

  static async form(transport, count = 3, rules = {}, input = {}) {
    const players = [];
    for (let seat = 0; seat < count; seat++) {
      players.push(await Player.register(transport, `Player ${seat}`));
    }
    return Crew.seat(players, rules, input);
  }

  static async seat(players, rules = {}, input = {}) {
    const [host, ...guests] = players;
    const { game } = await host.mutate('createGame', { players: players.length, rules, ...input });
    for (const guest of guests) await guest.mutate('joinGame', { inviteCode: game.inviteCode });
    return new Crew(players, game.id);
  }

  /** Any mutation that names the game. */
  act(seat, name, input = {}) {
    return this.players[seat].mutate(name, { gameId: this.id, ...input });
  }

  start(input = {}, seat = 0) {
    return this.act(seat, 'startAttempt', input);
  }

  /** Starts a custom mission from hands written as in the rule tests. Seat 0 commands. */
  deal(hands, tasks, custom = {}) {
    const written = hands.map((hand, seat) => (seat === 0 ? `R4 ${hand}` : hand));
    const deal = { hands: fillHands(written, handSizes(hands.length)), tasks: cards(tasks) };
    return this.start({ deal, custom: { taskCount: deal.tasks.length, ...custom } });
  }

  /** `crew.move(1, 'PLAY_CARD G9')` */
  move(seat, move, conditions = {}) {
    return this.players[seat].mutate('makeMove', {
      gameId: this.id,
      move: typeof move === 'string' ? parseMove(move) : move,
      ...conditions,
    });
  }

  game(seat = 0, atVersion = undefined) {
    return this.players[seat].game(this.id, atVersion);
  }

  turn(seat = 0) {
    return this.players[seat].ask(TURN, { id: this.id });
  }

  async version() {
    return (await this.turn()).version;
  }

  /** Makes one random move for a seat that is waited for. Null if no attempt is running. */
  async step(pick, conditions = {}) {
    const { waitingFor } = await this.turn();
    if (waitingFor.length === 0) return null;

    const seat = pick(waitingFor);
    const { legalMoves } = await this.turn(seat);
    const moves = legalMoves.filter(({ type, vote }) => type !== 'CONCEDE' && vote !== 'NO');
    return this.move(seat, pick(moves), conditions);
  }

  /** Plays the running attempt to its end, and gives the last update. */
  async playOut(seed = 1) {
    const pick = seededPicker(seed);
    for (let moves = 0; moves < 250; moves++) {
      const update = await this.step(pick);
      if (update.game.attempt.outcome) return update;
    }
    throw new Error('The attempt does not end.');
  }

  /** Adds whole attempts, each conceded at once, until the game has at least this many entries. */
  async growTo(version) {
    const send = (player, name, input) =>
      player.ask(
        `mutation { result: ${name}(input: { gameId: "${this.id}" ${input} }) { game { version } } }`,
      );

    let reached = await this.version();
    while (reached < version) {
      await send(this.players[0], 'startAttempt', '');
      for (const player of this.players) {
        reached = (await send(player, 'makeMove', 'move: { type: CONCEDE }')).game.version;
      }
    }
    return reached;
  }
}
