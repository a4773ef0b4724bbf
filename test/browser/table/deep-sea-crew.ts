import { fillHands, handSizes, parseMove } from '../../../harness/cards.ts';
import { createClient } from '../../../src/client/index.ts';
import { concede, playUntil } from './web-table.ts';

/** A game of Deep Sea. Any seat can open the web table, and the others act through the SDK. */
export class DeepSeaCrew {
  constructor(private readonly setting) {}

  static async form(table, people, rules = {}) {
    const crew = await table.form({ people, edition: 'DEEP_SEA', rules });
    const clients = crew.players.map(({ token }) =>
      createClient({ url: table.service.url, token, receipts: false }),
    );
    return new DeepSeaCrew({ table, crew, clients, id: crew.id });
  }

  /** `deviceTime` stops the browser's clock at that time. */
  visit(seat, deviceTime = undefined) {
    const { table, crew } = this.setting;
    return table.seat(crew, seat, {
      prepare: (page) => deviceTime && page.clock.setFixedTime(deviceTime),
    });
  }

  game(seat = 0) {
    return this.setting.clients[seat].game({ id: this.setting.id });
  }

  start(input) {
    return this.setting.clients[0].startAttempt({ gameId: this.setting.id, ...input });
  }

  /** Deals chosen tasks, for a mission's number or a custom mission. Ana is the captain. */
  async deal(mission, taskKeys, written = []) {
    const { seats } = await this.game();
    const hands = seats.map((_, seat) => `${seat === 0 ? 'R4' : ''} ${written[seat] ?? ''}`);
    const deal = { hands: fillHands(hands, handSizes(seats.length)), taskKeys };
    if (typeof mission === 'number') return this.start({ mission, deal });

    const deck = await this.setting.clients[0].taskDeck({ players: seats.length });
    const difficulty = deck
      .filter(({ key }) => taskKeys.includes(key))
      .reduce((sum, task) => sum + task.difficulty, 0);
    return this.start({ custom: { difficulty, ...mission }, deal });
  }

  async move(seat, move, fields = {}) {
    const { step } = await this.game(seat);
    return this.setting.clients[seat].makeMove({
      gameId: this.setting.id,
      move: { ...parseMove(move), ...fields },
      expectedStep: step,
    });
  }

  /** Plays these cards, each by the seat whose turn it is. */
  async play(text) {
    for (const name of text.split(/[\s,]+/)) {
      await this.move((await this.game()).waitingFor[0], `PLAY_CARD ${name}`);
    }
  }

  /** Calls a mutation of the SDK for this game. */
  call(seat, method, input = {}) {
    return this.setting.clients[seat][method]({ gameId: this.setting.id, ...input });
  }

  invitations(seat) {
    return this.setting.clients[seat].invitations();
  }

  playUntil(phase) {
    return playUntil(this.setting.crew, phase);
  }

  concede() {
    return concede(this.setting.crew);
  }
}
