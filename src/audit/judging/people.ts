import { COMMANDS } from '../../games/events/all-commands.ts';
import type { CrewEvent } from '../../games/events/all-events.ts';
import { type Game, peopleSeats } from '../../games/state/game.ts';
import { LogFault } from '../../log/entry.ts';
import { botIdOf, isBot } from '../../players/bot-ids.ts';
import { checkCreation } from './creation.ts';
import type { OpenedEntry } from './opening.ts';

/** Checks that an entry's actor and origin are allowed to give its command. */
export function checkActor(game: Game | null, entry: OpenedEntry): void {
  const { command, origin, actor } = entry;
  const fault = (detail: string): LogFault => new LogFault(entry, detail);

  if (!Object.hasOwn(COMMANDS, command.type)) throw fault('has a command that does not exist');
  if (!COMMANDS[command.type].origins.includes(origin))
    throw fault('has an origin that its command cannot have');
  if ((game === null) !== (command.type === 'CreateGame'))
    throw fault('is not where a game is created');
  if (isBot(actor) !== (origin === 'BOT')) throw fault('is at odds with its origin about a bot');
  if (!game) return;

  if (game.isClosed && command.type !== 'LeaveGame' && command.type !== 'OpenContestSeed')
    throw fault('comes after the game was closed');
  if (command.type === 'StartAttempt' && game.seats.includes(null))
    throw fault('deals while a seat is free');

  const isServers =
    origin === 'DEADLINE' || (origin === 'STANDING_ORDER' && command.type === 'StartAttempt');
  if (isServers !== (actor === null)) throw fault('names an actor who does not fit its origin');
  if (command.type === 'MakeMove') {
    const hasPassed = entry.events.some(({ type }) => type === 'DeadlinePassed');
    if (hasPassed !== (origin === 'DEADLINE'))
      throw fault('is at odds with its origin about a deadline');
  }
  if (command.type === 'JoinGame') {
    const hasAsked = origin === 'PLAYER' || game.waitingList.some((waiting) => waiting === actor);
    if (!hasAsked) throw fault('seats someone who has not asked for a seat');
    return;
  }
  if (command.seat === null) return;

  const seated = game.seats[command.seat];
  if (!seated || (actor !== null && actor !== seated))
    throw fault('has an actor who is not in that seat');
  if (isBot(seated) && origin !== 'BOT') throw fault('moves for a bot, which moves only by itself');
}

/** Checks that the entry's command may cause the event, and that the event fits the game. */
export function checkCrewEvent(game: Game | null, entry: OpenedEntry, event: CrewEvent): void {
  const fault = (detail: string): LogFault => new LogFault(entry, detail);

  if (!COMMANDS[entry.command.type].causes.includes(event.type)) {
    throw fault(`holds ${event.type}, which its command cannot bring about`);
  }
  if (event.type === 'GameCreated') checkCreation(game, entry, event);
  if (event.type === 'PlayerJoined') {
    const isFree = game?.seats[event.seat] === null && !game.seats.includes(event.playerId);
    const entrant = entry.command.type === 'AddBot' ? botIdOf(event.seat) : entry.actor;
    if (!isFree || event.playerId !== entrant)
      throw fault('seats someone who cannot take that seat');
  }
  if (event.type === 'WaitingListJoined' && event.playerId !== entry.actor) {
    throw fault('puts someone other than its actor on the waiting list');
  }
  if (event.type === 'PlayerLeft' && game?.seats[event.seat] !== event.playerId) {
    throw fault('frees a seat that its player does not have');
  }
  if (
    event.type === 'PlayerLeft' &&
    (entry.command.type === 'JoinGame' || event.cause === 'REPLACED')
  ) {
    if (!makesWay(entry, event)) throw fault('takes a seat from someone who need not make way');
  }
  if (event.type === 'HostChanged' && isBot(game?.seats[event.seat])) {
    throw fault('makes a bot the host');
  }
  if (event.type === 'HostChanged' && entry.command.type !== 'HandOverHosting') {
    const isHeir = game?.host === null && peopleSeats(game).includes(event.seat);
    if (!isHeir) throw fault('changes the host, though no person inherits the hosting');
  }
}

/**
 * True if the departure is a valid replacement: a bot leaves, and a player takes its seat in the
 * same entry.
 */
function makesWay(
  { command, events }: OpenedEntry,
  { seat, playerId, cause }: Extract<CrewEvent, { type: 'PlayerLeft' }>,
): boolean {
  const isTaken = events.some((event) => event.type === 'PlayerJoined' && event.seat === seat);
  return command.type === 'JoinGame' && cause === 'REPLACED' && isBot(playerId) && isTaken;
}
