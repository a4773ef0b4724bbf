// Generated from schema.graphql by `npm run codegen`. Do not edit.
import type { Documents } from './operation.ts';
import type { CallOptions, SubscriptionOptions } from './call-options.ts';

/** One method for each query, mutation and subscription of the schema. */
export interface SchemaMethods {
  /** The caller; null without a token. */
  me(args?: Record<string, never>, options?: CallOptions): Promise<Account | null>;
  /**
   * The inbox: the games in which the player has or awaits a seat. Those that wait for them come first, then the
   * other open ones, then the closed, each with the longest waiting first.
   */
  meGames(args?: {
    /** True for only those that wait for the player's move or for their answer to a take-back, and false for only the others. */
    readonly waitingForMe?: boolean | null;
    /** How many games to give: 20 if omitted. More than 50 counts as 50. */
    readonly first?: number | null;
    /** The `endCursor` of the page before. A walk through the pages gives each game once, and may take a day. */
    readonly after?: string | null;
  }, options?: CallOptions): Promise<GameConnection | null>;
  /** The games that the player watches as a spectator, closed ones included, in the order of their ids. */
  meWatchedGames(args?: {
    /** How many games to give: 20 if omitted. More than 50 counts as 50. */
    readonly first?: number | null;
    /** The `endCursor` of the page before. A walk through the pages gives each game once, and may take a day. */
    readonly after?: string | null;
  }, options?: CallOptions): Promise<GameConnection | null>;
  /**
   * A game as the caller may see it, now or as it stood at `atVersion`. A past view has no legal moves
   * or invite code, and has an id of its own. A game that the caller may not see is NOT_FOUND.
   */
  game(args: {
    /** The game's id. */
    readonly id: string;
    /** From 1 to the game's version. Giving it always makes the view a past one. */
    readonly atVersion?: number | null;
  }, options?: CallOptions): Promise<Game>;
  /** The log, up to this view's version. A page holds 200 entries at most. */
  gameHistory(args: {
    /** The game's id. */
    readonly id: string;
    /** From 1 to the game's version. Giving it always makes the view a past one. */
    readonly atVersion?: number | null;
    /** The page starts with the entry after this one. */
    readonly afterVersion?: number;
    /** How many entries to give. More than 200 counts as 200. */
    readonly first?: number;
    /** The page ends before this entry. */
    readonly beforeVersion?: number | null;
    /** In place of `first`: how many entries to give from the end, still oldest first. More than 200 counts as 200. */
    readonly last?: number | null;
  }, options?: CallOptions): Promise<HistoryPage>;
  /** The attempts up to this view's version, a running one included. A page holds 50 at most. */
  gameAttempts(args: {
    /** The game's id. */
    readonly id: string;
    /** From 1 to the game's version. Giving it always makes the view a past one. */
    readonly atVersion?: number | null;
    /** The page starts with the attempt after this one. */
    readonly afterNumber?: number;
    /** How many attempts to give. More than 50 counts as 50. */
    readonly first?: number;
    /** The page ends before this attempt. */
    readonly beforeNumber?: number | null;
    /** In place of `first`: how many attempts to give from the end, still by number. More than 50 counts as 50. */
    readonly last?: number | null;
  }, options?: CallOptions): Promise<AttemptPage>;
  /** One attempt; null if the game has not come so far. */
  gameAttemptByNumber(args: {
    /** The game's id. */
    readonly id: string;
    /** From 1 to the game's version. Giving it always makes the view a past one. */
    readonly atVersion?: number | null;
    /** Counts from 1. */
    readonly number: number;
  }, options?: CallOptions): Promise<Attempt | null>;
  /**
   * What the crew has said, whatever this view's version: by default the newest 50. A page is in the
   * order of sending. It is empty for a caller who has no seat.
   */
  gameMessages(args: {
    /** The game's id. */
    readonly id: string;
    /** From 1 to the game's version. Giving it always makes the view a past one. */
    readonly atVersion?: number | null;
    /** How many to give from the start. More than 100 counts as 100. */
    readonly first?: number | null;
    /** The page starts after the message with this id or cursor. */
    readonly after?: string | null;
    /** In place of `first`: how many to give from the end. More than 100 counts as 100. */
    readonly last?: number | null;
    /** The page ends before the message with this id or cursor. */
    readonly before?: string | null;
  }, options?: CallOptions): Promise<MessageConnection>;
  /**
   * Whether an attempt could have been won, and where it was lost. Null while it is running, and
   * NOT_FOUND if the game has not come so far.
   */
  attemptAnalysis(args: {
    /** A game that the caller plays or watches. */
    readonly gameId: string;
    /** The attempt's number, from 1. */
    readonly number: number;
  }, options?: CallOptions): Promise<Analysis | null>;
  /**
   * The hint that the caller has asked for with `askForHint`. Null if they have not asked, or have
   * moved since, or if a communication or a new step has outdated it.
   */
  moveHint(args: {
    /** A game in which the caller has a seat. */
    readonly gameId: string;
  }, options?: CallOptions): Promise<MoveHint | null>;
  /**
   * How the caller last lost their seat in a game, which explains why they can no longer read it.
   * NOT_FOUND while they have a seat, and if they never had one.
   */
  departure(args: {
    /** The game's id. */
    readonly gameId: string;
  }, options?: CallOptions): Promise<Departure>;
  /** The 50 missions of an edition's logbook. Needs no token. */
  missions(args?: {
    /** Whose missions to list. */
    readonly edition?: Edition;
  }, options?: CallOptions): Promise<readonly Mission[]>;
  /** The 96 tasks of Mission Deep Sea, as they read at a table of one size. Needs no token. */
  taskDeck(args?: {
    /** 2 to 5. */
    readonly players?: number;
  }, options?: CallOptions): Promise<readonly TaskCard[]>;
  /** Where to open the WebSocket. Needs no token. */
  subscriptionUrl(args?: Record<string, never>, options?: CallOptions): Promise<string>;
  /** How this service lets people in. Needs no token. */
  signInOptions(args?: Record<string, never>, options?: CallOptions): Promise<SignInOptions>;
  /** The token that this request was sent with. */
  currentToken(args?: Record<string, never>, options?: CallOptions): Promise<Token>;
  /** The caller's tokens that work, the oldest first. Needs the scope MANAGE. */
  tokens(args?: Record<string, never>, options?: CallOptions): Promise<readonly Token[]>;
  /** The apps that the caller has allowed by OAuth, the oldest first. Needs the scope MANAGE. */
  apps(args?: {
    /** How many apps to give: 20 if omitted. More than 50 counts as 50. */
    readonly first?: number | null;
    /** The `endCursor` of the page before. */
    readonly after?: string | null;
  }, options?: CallOptions): Promise<AppConnection>;
  /** The caller's orders in a game, less those that are done or have lapsed. Nobody else sees them. */
  standingOrders(args: {
    /** The game's id. */
    readonly gameId: string;
  }, options?: CallOptions): Promise<StandingOrders>;
  /** The ways in which this service can send notices. Needs no token. */
  channelTypes(args?: Record<string, never>, options?: CallOptions): Promise<readonly ChannelType[]>;
  /** The `applicationServerKey` with which a browser subscribes to Web Push, in base64url. Needs no token. */
  vapidPublicKey(args?: Record<string, never>, options?: CallOptions): Promise<string>;
  /** The caller's channels of every type. A token without MANAGE sees only its own. Needs the scope MOVE. */
  channels(args?: Record<string, never>, options?: CallOptions): Promise<readonly Channel[]>;
  /** The latest 100 deliveries to a channel, the newest first. Needs the scope MOVE. */
  channelDeliveries(args: {
    /** The channel's id. */
    readonly channelId: string;
  }, options?: CallOptions): Promise<readonly Delivery[]>;
  /** The caller's webhooks. A token without MANAGE sees only its own. Needs the scope MOVE. */
  webhooks(args?: Record<string, never>, options?: CallOptions): Promise<readonly Webhook[]>;
  /** The latest 100 deliveries to a webhook, the newest first. Needs the scope MOVE. */
  webhookDeliveries(args: {
    /** The webhook's id. */
    readonly webhookId: string;
  }, options?: CallOptions): Promise<readonly Delivery[]>;
  /**
   * The caller's statistics: the attempts at whose end they had a seat, also in games that they have
   * left since. A token that is limited to some games gets the statistics of those.
   */
  myStatistics(args?: Record<string, never>, options?: CallOptions): Promise<Statistics>;
  /**
   * The games that `myStatistics` counts, so that each can be exported. It includes games that the
   * caller has left. It is whole only while `myStatistics.isComplete` is true, so ask for that first.
   */
  myCountedGames(args?: {
    /** The `next` of the page before. */
    readonly after?: string | null;
  }, options?: CallOptions): Promise<CountedGames>;
  /** The statistics of a game's crew, for anyone who may see all of the game. A carried logbook is not counted. */
  gameStatistics(args: {
    /** The game's id. */
    readonly gameId: string;
  }, options?: CallOptions): Promise<Statistics>;
  /**
   * A page of a signed export, which `crew verify` checks offline. A former player gets it up to their
   * leaving. Secrets of a running attempt stay sealed.
   */
  gameExport(args: {
    /** The game's id. */
    readonly gameId: string;
    /** The `next` of the page before. All pages end at the version at which the first was read. */
    readonly after?: string | null;
  }, options?: CallOptions): Promise<ExportPage>;
  /** The same for the holder of an export code, up to the end of the latest ended attempt. Needs no token. */
  sharedExport(args: {
    /** From `createExportCode`, or text that holds it. An unknown or revoked one is NOT_FOUND. */
    readonly exportCode: string;
    /** The `next` of the page before. */
    readonly after?: string | null;
  }, options?: CallOptions): Promise<ExportPage>;
  /** What an invite code leads to, for a page that asks whether to join. Needs no token. */
  invitation(args: {
    /** The code, or text that holds it, such as an invite link. One that never existed is NOT_FOUND. */
    readonly inviteCode: string;
  }, options?: CallOptions): Promise<Invitation>;
  /**
   * The games that the caller has been invited to by `CreateGameInput.continueFrom`: the newest 20, for
   * 30 days each. An invitation ends when the host renews the invite code. Needs the scope PLAY.
   */
  invitations(args?: Record<string, never>, options?: CallOptions): Promise<readonly ReceivedInvitation[]>;
  /** What a message may say during an attempt. Needs no token. */
  phrases(args?: Record<string, never>, options?: CallOptions): Promise<readonly FixedPhrase[]>;
  /** A game's export codes. A former player sees only their own. */
  exportCodes(args: {
    /** The game's id. */
    readonly gameId: string;
  }, options?: CallOptions): Promise<readonly ExportCode[]>;
  /** An entry's body, signed by the service. Keep it: it pins every entry up to that one. */
  receipt(args: {
    /** A game that the caller plays or watches. */
    readonly gameId: string;
    /** From 1 to the game's version. */
    readonly version: number;
  }, options?: CallOptions): Promise<Receipt>;
  /** Every key that the service has signed with, the oldest first. Needs no token. */
  signingKeys(args?: Record<string, never>, options?: CallOptions): Promise<readonly SigningKey[]>;
  /** A contest, and through it the standings. Needs no token, so its id is the link that shares them. */
  contest(args: {
    /** The contest's id, or text that holds it, such as its `url`. */
    readonly id: string;
  }, options?: CallOptions): Promise<Contest>;
  /**
   * Every crew that has used its code, by rank and then by entry. A crew's line follows its game by a
   * moment, and is final once the contest is CLOSED. Under `myContests` it is refused as too costly.
   */
  contestStandings(args: {
    /** The contest's id, or text that holds it, such as its `url`. */
    readonly id: string;
    /** How many crews to give, from the best. 200 is all of them. */
    readonly first?: number;
  }, options?: CallOptions): Promise<readonly Standing[]>;
  /** The newest 50 contests that the caller has made. */
  myContests(args?: Record<string, never>, options?: CallOptions): Promise<readonly Contest[]>;
  /** For its organiser: a contest with its entry codes, as `createContest` gave them. Needs the scope PLAY. */
  contestEntryCodes(args: {
    /** The contest's id. */
    readonly contestId: string;
  }, options?: CallOptions): Promise<ContestWithCodes>;
  /**
   * Every crew that has used its code, by rank and then by entry. A crew's line follows its game by a
   * moment, and is final once the contest is CLOSED. Under `myContests` it is refused as too costly.
   */
  contestEntryCodesContestStandings(args: {
    /** The contest's id. */
    readonly contestId: string;
    /** How many crews to give, from the best. 200 is all of them. */
    readonly first?: number;
  }, options?: CallOptions): Promise<readonly Standing[]>;
  /** What an entry code leads to, for a page that asks whether to enter. Needs no token. */
  entryInvitation(args: {
    /** The code, or text that holds it, such as its link. One that never existed is WRONG_ENTRY_CODE. */
    readonly entryCode: string;
  }, options?: CallOptions): Promise<EntryInvitation>;
  /**
   * Every crew that has used its code, by rank and then by entry. A crew's line follows its game by a
   * moment, and is final once the contest is CLOSED. Under `myContests` it is refused as too costly.
   */
  entryInvitationContestStandings(args: {
    /** The code, or text that holds it, such as its link. One that never existed is WRONG_ENTRY_CODE. */
    readonly entryCode: string;
    /** How many crews to give, from the best. 200 is all of them. */
    readonly first?: number;
  }, options?: CallOptions): Promise<readonly Standing[]>;
  /**
   * A page of a closed contest's signed export: its seed, its standings and every crew's game.
   * `crew verify` checks it offline. Needs no token.
   */
  contestExport(args: {
    /** The contest's id. */
    readonly contestId: string;
    /** The `next` of the page before. */
    readonly after?: string | null;
  }, options?: CallOptions): Promise<ExportPage>;
  /** Creates a player, their first token and their recovery code. Needs no token. */
  register(input: RegisterInput, options?: CallOptions): Promise<Registration>;
  /** Opens a lobby with the caller in seat 0, as its host. */
  createGame(input?: CreateGameInput, options?: CallOptions): Promise<GameUpdate>;
  /**
   * Makes a contest, in which several crews play the same deals. The caller is its organiser, and needs
   * no seat. Each crew starts its game by giving one of the codes as `CreateGameInput.entryCode`.
   */
  createContest(input: CreateContestInput, options?: CallOptions): Promise<ContestWithCodes>;
  /**
   * For its organiser: closes a contest now. That closes all of its games, cuts their running attempts
   * short, and then opens the seed. It cannot be undone. With more than 50 entries it does not wait,
   * and returns CLOSING.
   */
  closeContest(input: CloseContestInput, options?: CallOptions): Promise<Contest>;
  /**
   * Takes the lowest free seat, or else the lowest that a bot has. For a caller already seated it changes
   * nothing. During an attempt a newcomer gets only a free seat, and someone who has left only the seat
   * that they left. Otherwise the caller goes on `Game.waitingList`, and `mySeat` is null until they are
   * seated. TABLE_FULL if no bot is left to replace.
   */
  joinGame(input: JoinGameInput, options?: CallOptions): Promise<GameUpdate>;
  /**
   * For any seated player: seats a bot in the lowest free seat, also during an attempt. It moves by
   * itself while a person is seated, until it is removed or makes way for someone who joins.
   */
  addBot(input: GameInput, options?: CallOptions): Promise<GameUpdate>;
  /** Deals. Any seated player may call it when every seat is taken and no attempt is running. */
  startAttempt(input: StartAttemptInput, options?: CallOptions): Promise<GameUpdate>;
  /** Makes one of `Game.legalMoves`. Whatever the rules refuse is ILLEGAL_MOVE. */
  makeMove(input: MakeMoveInput, options?: CallOptions): Promise<GameUpdate>;
  /**
   * Asks to take back the caller's last card or task, with whatever followed it. It happens once every
   * other seated person has agreed, and bots agree at once. Play may go on meanwhile, but the caller's
   * next move cancels the request. See `Game.canAskTakeBack`.
   */
  askTakeBack(input: GameInput, options?: CallOptions): Promise<GameUpdate>;
  /**
   * Asks what a bot would do in the caller's seat. `moveHint` gives the answer a moment later. The
   * attempt records the request, once for each position. See `Game.canAskForHint`.
   */
  askForHint(input: AskForHintInput, options?: CallOptions): Promise<GameUpdate>;
  /**
   * Asks, as `askTakeBack` does, to call off the attempt before its first lead. It then counts in the
   * logbook only if the crew deals the same mission again before it has won or lost another that is
   * not practice.
   */
  askCallOff(input: GameInput, options?: CallOptions): Promise<GameUpdate>;
  /**
   * Answers `Game.takeBackRequest`, of either kind. One refusal ends the request. From the player who
   * asked, `agree: false` withdraws it.
   */
  answerTakeBack(input: AnswerTakeBackInput, options?: CallOptions): Promise<GameUpdate>;
  /**
   * For a seated player: says something to the crew. During an attempt the text must be one of `phrases`,
   * unless `Pace.allowsFreeTalk` is true. A message is not in the log, or in an export.
   */
  sendMessage(input: SendMessageInput, options?: CallOptions): Promise<Message>;
  /** Notes how far the caller has read a game's messages, for all their clients. The mark never goes back. */
  markMessagesRead(input: MarkMessagesReadInput, options?: CallOptions): Promise<MessagesRead>;
  /** Takes a game off the caller's `invitations`. Nobody is told. */
  declineInvitation(input: DeclineInvitationInput, options?: CallOptions): Promise<DeclinedInvitation>;
  /** Mixes the caller's own randomness into the next deal, once for each deal. Nothing waits for it. */
  contributeEntropy(input: ContributeEntropyInput, options?: CallOptions): Promise<GameUpdate>;
  /**
   * Lets the caller watch, and see public facts only. For a caller already in the game it changes
   * nothing.
   */
  spectateGame(input: SpectateGameInput, options?: CallOptions): Promise<GameUpdate>;
  /**
   * Frees the caller's seat, or stops them watching or waiting. The seat keeps its hand and tasks for whoever
   * joins next. From then on the game is NOT_FOUND for the caller, to a repeat of this request too.
   */
  leaveGame(input: GameInput, options?: CallOptions): Promise<Departure>;
  /**
   * From the host, removes a player, a bot or someone with no seat at once. From another player it is a
   * vote, and the target is removed when all the other seated people have voted. Removing a person
   * renews the invite code and the spectator code.
   *
   * A vote against the host is FORBIDDEN, unless the host has missed a deadline, or with no deadline has
   * let their turn lie for a week, and has done nothing since. Then it takes the votes of only those who
   * have acted within that same length of time.
   */
  removePlayer(input: RemovePlayerInput, options?: CallOptions): Promise<GameUpdate>;
  /** For the host: gives the game another name, or none. */
  renameGame(input: RenameGameInput, options?: CallOptions): Promise<GameUpdate>;
  /** For the host: replaces the invite code, so that the old one is NOT_FOUND. */
  renewInviteCode(input: GameInput, options?: CallOptions): Promise<GameUpdate>;
  /** For the host: makes a new `Game.spectatorCode`, or ends it and sends all spectators away. */
  allowSpectators(input: AllowSpectatorsInput, options?: CallOptions): Promise<GameUpdate>;
  /** For the host: makes another seated person the host. */
  handOverHosting(input: HandOverHostingInput, options?: CallOptions): Promise<GameUpdate>;
  /** For the host: ends the game for good. A running attempt is lost. The game stays readable. */
  closeGame(input: GameInput, options?: CallOptions): Promise<GameUpdate>;
  /** Changes the caller's name, time zone or both. Needs the scope MANAGE. */
  updateAccount(input?: UpdateAccountInput, options?: CallOptions): Promise<Account>;
  /**
   * Ends the account for good, with its name, tokens and codes. Its seats are freed in the background.
   * The logs keep the player's id, and show a deleted player. Needs the scope MANAGE.
   */
  deleteAccount(input: DeleteAccountInput, options?: CallOptions): Promise<Deletion>;
  /** Makes another token, to give to a client. An account has 100 at most. Needs the scope MANAGE. */
  createToken(input: CreateTokenInput, options?: CallOptions): Promise<IssuedToken>;
  /**
   * Ends a token and its subscriptions. Any token may revoke itself, and revoking another needs the
   * scope MANAGE.
   */
  revokeToken(input: RevokeTokenInput, options?: CallOptions): Promise<Revocation>;
  /** Ends an app's tokens, subscriptions and channels. Needs the scope MANAGE. */
  revokeApp(input: RevokeAppInput, options?: CallOptions): Promise<AppRevocation>;
  /** Replaces the recovery code, so that the old one is NOT_FOUND. Needs the scope MANAGE. */
  renewRecoveryCode(args?: Record<string, never>, options?: CallOptions): Promise<RecoveryCode>;
  /**
   * Gives a token with every scope and a new recovery code, and ends all other tokens and the channels.
   * The code that was sent works until the new token is first used, so if the answer is lost, send it
   * again. Needs no token.
   */
  recoverAccount(input: RecoverAccountInput, options?: CallOptions): Promise<IssuedToken>;
  /**
   * Notes that the player has been shown their new recovery code, which clears
   * `Account.recoveryCodeUnsaved`. Needs the scope MANAGE.
   */
  confirmRecoveryCode(input: ConfirmRecoveryCodeInput, options?: CallOptions): Promise<Account>;
  /**
   * Makes a short code that signs in another device, once, within ten minutes. It replaces any earlier
   * one, and ends with the token that made it. Needs the scope MANAGE.
   */
  createPairingCode(input?: CreatePairingCodeInput, options?: CallOptions): Promise<PairingCode>;
  /** Gives a token for a pairing code. Needs no token. */
  redeemPairingCode(input: RedeemPairingCodeInput, options?: CallOptions): Promise<IssuedToken>;
  /** Notes how far the caller has followed a game, for all their clients. The mark never goes back. */
  markSeen(input: MarkSeenInput, options?: CallOptions): Promise<Seen>;
  /** Sets or cancels moves to be made for the caller. Any that is due already is made at once. */
  setStandingOrders(input: SetStandingOrdersInput, options?: CallOptions): Promise<StandingOrders>;
  /**
   * For the host: changes deadlines, forced play, dealing, take-backs and free talk. A changed deadline
   * starts every clock anew. A player who has waited a week for a move, with no sign of the host, may set a deadline of a
   * day or more.
   */
  setPace(input: SetPaceInput, options?: CallOptions): Promise<GameUpdate>;
  /** Tells a player that the crew is waiting for them. A seat can be nudged once in six hours. */
  nudgePlayer(input: NudgePlayerInput, options?: CallOptions): Promise<GameUpdate>;
  /** Sets when the caller's clocks stop and their notices wait, in all their games. */
  setAvailability(input?: SetAvailabilityInput, options?: CallOptions): Promise<Account>;
  /**
   * Has notices of all the caller's games posted to a URL. An account has 10 at most. One that is made
   * by a token without MANAGE ends with that token. Adding a URL again returns the same webhook, and
   * changes what the input names.
   */
  createWebhook(input: CreateWebhookInput, options?: CallOptions): Promise<CreatedWebhook>;
  /** Like `testChannel`, for a webhook. */
  testWebhook(input: WebhookInput, options?: CallOptions): Promise<Delivery>;
  /** Ends a webhook, and drops what was waiting for it. */
  deleteWebhook(input: WebhookInput, options?: CallOptions): Promise<DeletedWebhook>;
  /**
   * Has notices of the caller's games pushed to a browser, until the caller's token ends. Adding an
   * endpoint again returns the same subscription. Needs the scope MOVE.
   */
  createPushSubscription(input: CreatePushSubscriptionInput, options?: CallOptions): Promise<Channel>;
  /**
   * Mails a confirmation to an address, which gets notices once its reader has confirmed. Adding it again
   * returns the same channel, and after 10 minutes repeats the mail if need be. Needs the scope MANAGE.
   */
  addEmailAddress(input: AddEmailAddressInput, options?: CallOptions): Promise<Channel>;
  /** Changes what a channel is sent. Needs the scope MOVE. */
  updateChannel(input: UpdateChannelInput, options?: CallOptions): Promise<Channel>;
  /**
   * Sends a test notice, even in quiet hours, and says whether it arrived. The result is PENDING only if
   * that is not known after 8 seconds. If it arrives, a disabled channel works again. Needs the scope MOVE.
   */
  testChannel(input: ChannelInput, options?: CallOptions): Promise<Delivery>;
  /** Ends a channel, and drops what was waiting for it. Needs the scope MOVE. */
  deleteChannel(input: ChannelInput, options?: CallOptions): Promise<DeletedChannel>;
  /**
   * For any seated player: makes a code with which an outsider can export the attempts that have ended,
   * now and later, up to when that player leaves. An app's code ends when the app is revoked. A game has
   * 20 at most.
   */
  createExportCode(input: CreateExportCodeInput, options?: CallOptions): Promise<CreatedExportCode>;
  /** For its maker or any seated player: ends an export code. */
  revokeExportCode(input: RevokeExportCodeInput, options?: CallOptions): Promise<RevokedExportCode>;
  /**
   * Sends the game at once, with the entries after `afterVersion` (none if it is omitted), then
   * every later entry, in order and without a gap. A client more than 200 entries behind gets the
   * newest 200, marked `skipped`, and reads the rest from `history`. Around the moment of
   * subscribing, and after a fault, an entry can arrive again: drop versions already seen.
   */
  gameUpdated(args: {
    /** A game that the caller plays or watches. When they leave it, the subscription ends with NOT_FOUND. */
    readonly gameId: string;
    /** The newest version that the client has, or 0. */
    readonly afterVersion?: number | null;
  }, options?: SubscriptionOptions): AsyncIterableIterator<GameUpdate>;
  /**
   * Sends a message with no game at once: read `Account.games` then. After that, each change to one of
   * the caller's games is sent when the list shows it, and so is a game whose analysis of an attempt is
   * done, whose crew has a new message, or that the caller has been invited to. An update can come twice.
   */
  inboxUpdated(args?: Record<string, never>, options?: SubscriptionOptions): AsyncIterableIterator<InboxUpdate>;
  /**
   * Sends an update with no message at once, and after each reconnect: read `Game.messages` then. After
   * that, each new message is sent. One can come twice or out of order, so go by its `number`.
   */
  talkUpdated(args: {
    /** A game in which the caller has a seat. If they give it up, the next message ends the subscription. */
    readonly gameId: string;
  }, options?: SubscriptionOptions): AsyncIterableIterator<TalkUpdate>;
}

/** A new player. */
export interface RegisterInput {
  /** 1 to 100 characters in any script, on one line. It need not be unique. */
  readonly name: string;
  /** An IANA name, such as Europe/Berlin, or an offset, such as +03:00. */
  readonly timeZone?: string | null;
  /** What the first token is called in the list of tokens. */
  readonly tokenName?: string;
  /** True declares, for good, that a program plays this account. */
  readonly isProgram?: boolean | null;
}

/** Changes to an account. What is left out stays as it is. */
export interface UpdateAccountInput {
  /** 1 to 100 characters in any script, on one line. */
  readonly name?: string | null;
  /**
   * An IANA name, such as Europe/Berlin, or an offset, such as +03:00. Quiet hours move to a new zone.
   * Null takes the zone away, and the quiet hours stay where they are.
   */
  readonly timeZone?: string | null;
  /** True declares that a program plays this account. That cannot be undone. */
  readonly isProgram?: boolean | null;
}

/** An account to delete. */
export interface DeleteAccountInput {
  /** The caller's own id, as a confirmation. */
  readonly playerId: string;
}

/** A new token. */
export interface CreateTokenInput {
  /** What it is for: 1 to 100 characters in any script, on one line. */
  readonly name: string;
  /** At least one. */
  readonly scopes: readonly Scope[];
  /**
   * Limits the token to 1 to 50 games that the player plays or watches. It then sees nothing of their
   * other games, and cannot create one. A token with MANAGE cannot be limited.
   */
  readonly gameIds?: readonly string[] | null;
  /** Without this, it works until it is revoked. */
  readonly expiresInSeconds?: number | null;
}

/** A token to revoke. */
export interface RevokeTokenInput {
  /** Its `Token.id`, not the token itself. */
  readonly tokenId: string;
}

/** An app to revoke. */
export interface RevokeAppInput {
  /** Its `App.id`. */
  readonly appId: string;
}

/** A way back into an account. */
export interface RecoverAccountInput {
  /** The code, or pasted text that holds it. Letter case, spaces and dashes do not count. An unknown one is NOT_FOUND. */
  readonly recoveryCode: string;
  /** What the new token is called in the list of tokens. */
  readonly tokenName?: string;
  /** True leaves the account's other tokens working, a lost device's among them. */
  readonly keepOtherTokens?: boolean;
}

/** A recovery code that a client has shown. */
export interface ConfirmRecoveryCodeInput {
  /** Any other than the account's present one is NOT_FOUND. */
  readonly recoveryCode: string;
}

/** A device to be signed in. */
export interface CreatePairingCodeInput {
  /** The scopes of the token that the code will give. */
  readonly scopes?: readonly Scope[];
}

/** A pairing code, as typed on the new device. */
export interface RedeemPairingCodeInput {
  /** The code, or pasted text that holds it. Letter case, spaces and dashes do not count. An unknown, used or expired one is NOT_FOUND. */
  readonly pairingCode: string;
  /** What the new token is called in the list of tokens. */
  readonly tokenName?: string;
}

/** A new game. */
export interface CreateGameInput {
  /** 2 to 5. With 2, JARVIS takes seat 2. It is needed unless `entryCode` is given. */
  readonly players?: number | null;
  /** Which game the table plays. PLANET_NINE if omitted. */
  readonly edition?: Edition | null;
  /** 1 to 100 characters in any script, on one line. */
  readonly name?: string | null;
  /** The published rules if omitted. */
  readonly rules?: RulesInput | null;
  /** If omitted, there are no deadlines, forced play is allowed, and a player deals. */
  readonly pace?: PaceInput | null;
  /**
   * The id of a game in which the caller has or had a seat, open or closed. The new game starts with its
   * logbook. It also takes its edition, name, rules and each field of its pace, in place of the
   * defaults, unless they are given here. Giving `rules` replaces them all. Its other seated people are
   * invited. A former player gets the logbook as it was when they left, and invites nobody.
   */
  readonly continueFrom?: string | null;
  /**
   * One of a contest's entry codes, or a link or text that holds it. The game gets the contest's players,
   * edition, rules and pace, so those can be left out. Anyone with the contest's link sees its `name`. A
   * code starts one game. If everyone leaves that before its first deal, the code seats the caller in it,
   * and the game keeps its name and pace. The refusals are WRONG_ENTRY_CODE, ENTRY_CODE_USED and
   * CONTEST_CLOSED.
   */
  readonly entryCode?: string | null;
  /** A repeat with the same key returns the same game, however much later. */
  readonly idempotencyKey?: string | null;
}

/** The defaults are the published rules. */
export interface RulesInput {
  /** Play without green and without rocket 1. For two or three players of Planet Nine. */
  readonly challengeDeck?: boolean;
  /** False leaves out the vote before each attempt. */
  readonly distressSignal?: boolean;
  /** House rule: players may also communicate while a trick is under way. */
  readonly communicateAnyTime?: boolean;
  /** House rule: a rocket may be played even by a seat that could follow suit. */
  readonly rocketsAnyTime?: boolean;
  /** House rule: with fewer tasks than seats, a seat may leave them to the seats after it. Always on in Mission Deep Sea. */
  readonly skipInDraft?: boolean;
  /** House rule of Planet Nine: five players get the handover in every mission with tasks. */
  readonly handoverAlways?: boolean;
  /** For Mission Deep Sea: true plays missions 14, 15, 16 and 26 against the clock. See `Mission.timed`. */
  readonly realTime?: boolean | null;
}

/** An invitation to a game. */
export interface JoinGameInput {
  /** A seated player's `Game.inviteCode`, or a link or text that holds it. An unknown or malformed one is NOT_FOUND. */
  readonly inviteCode: string;
}

/** An invitation to watch. */
export interface SpectateGameInput {
  /** A seated player's `Game.spectatorCode`, or a link or text that holds it. An unknown or malformed one is NOT_FOUND. */
  readonly spectatorCode: string;
}

/** A request that needs only its game. */
export interface GameInput {
  /** The game's id. */
  readonly gameId: string;
  /** Refuse with VERSION_CONFLICT unless the game is at this version. */
  readonly expectedVersion?: number | null;
  /** Works as in `MakeMoveInput`. */
  readonly idempotencyKey?: string | null;
}

/** Someone to remove from a game. */
export interface RemovePlayerInput {
  /** The game's id. */
  readonly gameId: string;
  /** Anyone who plays, watches or waits for a seat, other than the caller. */
  readonly playerId: string;
  /** True takes the caller's vote back. */
  readonly withdraw?: boolean;
  /** Refuse with VERSION_CONFLICT unless the game is at this version. */
  readonly expectedVersion?: number | null;
  /** Works as in `MakeMoveInput`. */
  readonly idempotencyKey?: string | null;
}

/** A new name for a game. */
export interface RenameGameInput {
  /** The game's id. */
  readonly gameId: string;
  /** 1 to 100 characters in any script, on one line. Null or absent takes the name away. */
  readonly name?: string | null;
  /** Refuse with VERSION_CONFLICT unless the game is at this version. */
  readonly expectedVersion?: number | null;
  /** Works as in `MakeMoveInput`. */
  readonly idempotencyKey?: string | null;
}

/** Whether a game may be watched. */
export interface AllowSpectatorsInput {
  /** The game's id. */
  readonly gameId: string;
  /** Asking for what already holds changes nothing. */
  readonly allowed: boolean;
  /** Refuse with VERSION_CONFLICT unless the game is at this version. */
  readonly expectedVersion?: number | null;
  /** Works as in `MakeMoveInput`. */
  readonly idempotencyKey?: string | null;
}

/** With neither `mission` nor `custom`, deals the logbook's next mission. */
export interface StartAttemptInput {
  /** The game's id. */
  readonly gameId: string;
  /** A mission of the logbook, from 1 to 50. They may be played in any order. */
  readonly mission?: number | null;
  /** A mission of the crew's own making, in place of `mission`. */
  readonly custom?: CustomMissionInput | null;
  /** A chosen deal in place of a shuffle, for puzzles and client tests. */
  readonly deal?: DealInput | null;
  /**
   * For Mission Deep Sea: true plays the tasks of the lost attempt at this mission again, with new
   * hands. See `Attempt.tasksCanBeKept`. A mission with `fixedTaskKeys` always accepts it.
   */
  readonly keepTasks?: boolean | null;
  /** The caller's randomness for this very shuffle. It does not go together with `deal`. */
  readonly entropy?: EntropyInput | null;
  /** Refuse with VERSION_CONFLICT unless the game is at this version. */
  readonly expectedVersion?: number | null;
  /** Works as in `MakeMoveInput`. */
  readonly idempotencyKey?: string | null;
}

/** Randomness for a game's next shuffle. */
export interface ContributeEntropyInput {
  /** The game's id. */
  readonly gameId: string;
  /** A second one from the same player for one deal is WRONG_STATE. */
  readonly entropy: EntropyInput;
  /** Refuse with VERSION_CONFLICT unless the game is at this version. */
  readonly expectedVersion?: number | null;
  /** Works as in `MakeMoveInput`. */
  readonly idempotencyKey?: string | null;
}

/** A player's share in a shuffle. The whole table sees it, and the log keeps it for good. */
export interface EntropyInput {
  /** Must be `Game.nextDealCommitment`, or the request is a VERSION_CONFLICT. */
  readonly commitment: string;
  /** Any text of up to 64 characters that the server could not have guessed. */
  readonly value: string;
}

/** A mission that is not in the logbook. It is always practice. A field of the other edition is refused. */
export interface CustomMissionInput {
  /** Needed in Planet Nine: from 1 to the size of the task deck. */
  readonly taskCount?: number | null;
  /** Needed in Mission Deep Sea: from 1 to 35. The tasks that are drawn add up to it. */
  readonly difficulty?: number | null;
  /** For Mission Deep Sea. NORMAL if omitted. */
  readonly communication?: CommunicationMode | null;
  /**
   * For Planet Nine. They go on the tasks in draw order, each at most once. Numbers start at FIRST and
   * arrows at ARROW_1, without gaps, and the two kinds are not mixed.
   */
  readonly tokens?: readonly OrderToken[];
  /** DRAFT, or else COMMANDER_DECISION or COMMANDER_DISTRIBUTION in Planet Nine, and FREE in Mission Deep Sea. */
  readonly assignment?: Assignment;
  /** For Planet Nine: true keeps the hint of a communicated card from the others. */
  readonly deadZone?: boolean;
  /** For Planet Nine: from 1 to the number of tricks. */
  readonly disruption?: number | null;
}

/** The whole deck, each card once, in hands of the sizes that a shuffle gives. */
export interface DealInput {
  /** By seat. JARVIS's first half lies face down, its second half on top, pile by pile. */
  readonly hands: readonly (readonly Card[])[];
  /** The tasks of Planet Nine, in draw order: the first token goes on the first task. */
  readonly tasks?: readonly Card[];
  /** The tasks of Mission Deep Sea, by `Task.key` and in draw order. They must add up to the mission's difficulty. */
  readonly taskKeys?: readonly string[] | null;
}

/** A move, and the conditions under which to make it. */
export interface MakeMoveInput {
  /** The game's id. */
  readonly gameId: string;
  /**
   * The `id` of one of `Game.legalMoves`. If that move is no longer among them, the request is a
   * VERSION_CONFLICT. Give either this or `move`.
   */
  readonly moveId?: string | null;
  /** The move by its fields, in place of `moveId`. */
  readonly move?: MoveInput | null;
  /** Refuse with VERSION_CONFLICT unless the game is at this version. */
  readonly expectedVersion?: number | null;
  /** Refuse with VERSION_CONFLICT unless `Game.step` is this. Others may vote or answer meanwhile. */
  readonly expectedStep?: number | null;
  /**
   * Up to 255 characters. A repeat within the game's next 200 entries appends nothing, and returns
   * the first `entries` with the game as it is now. The same caller's key with another request is
   * BAD_USER_INPUT.
   */
  readonly idempotencyKey?: string | null;
}

/** A move by its fields, such as an element of `Game.legalMoves`. Null and absent fields mean the same. */
export interface MoveInput {
  /** The `Move.id`. If given, it is checked as `MakeMoveInput.moveId` is, and the other fields must fit it. */
  readonly id?: string | null;
  /** Ignored. */
  readonly label?: string | null;
  /** What kind of move it is. `MoveType` says which other fields each kind needs. */
  readonly type: MoveType;
  /** A card of the hand, or the card of a task. */
  readonly card?: Card | null;
  /** The task that a token moves to. */
  readonly toCard?: Card | null;
  /** The `Task.key` of a task of Mission Deep Sea. */
  readonly taskKey?: string | null;
  /** The number of tricks that is predicted. */
  readonly prediction?: number | null;
  /** The seat that is named, or that a task is offered or given to. */
  readonly seat?: number | null;
  /** The reply to a question or an offer. */
  readonly answer?: Answer | null;
  /** The vote on the distress signal. */
  readonly vote?: DistressVote | null;
  /** Proves to an audit that the player made this move. A move needs none. */
  readonly signature?: MoveSignatureInput | null;
}

/**
 * An Ed25519 signature of the canonical JSON of
 * `{ type: "move", gameId, seat, seen: { version, hash, step }, move }`. `seat` is `Game.mySeat`, `seen`
 * has those three fields of the game, and `move` has its `type` and the fields that the type needs.
 */
export interface MoveSignatureInput {
  /** The 32 bytes of the device's public key, in base64url. */
  readonly publicKey: string;
  /** The `version` in the statement. If the game has since come to another decision, the request is a VERSION_CONFLICT. */
  readonly seenVersion: number;
  /** The 64 bytes of the signature, in base64url. */
  readonly value: string;
  /**
   * For PASS_CARD and PREDICT, 16 random bytes in lower-case hex. The statement then has
   * `{ sealed: DIGEST }` in place of the card or the prediction, where DIGEST is the SHA-256 in hex of
   * the canonical JSON of `{ salt, value }`.
   */
  readonly salt?: string | null;
}

/** A move that the caller may make. Fields that its type does not use are null. */
export interface Move {
  /**
   * Send it as `MakeMoveInput.moveId`. It stands for this move by the caller at this step of this game,
   * works once, and tells nobody which move it is.
   */
  readonly id: string;
  /** What kind of move it is. `MoveType` says which other fields each kind needs. */
  readonly type: MoveType;
  /** A card of the hand, or the card of a task. */
  readonly card: Card | null;
  /** The task that a token moves to. */
  readonly toCard: Card | null;
  /** The `Task.key` of a task of Mission Deep Sea. */
  readonly taskKey: string | null;
  /** The number of tricks that is predicted. */
  readonly prediction: number | null;
  /** The seat that is named, or that a task is offered or given to. */
  readonly seat: number | null;
  /** The reply to a question or an offer. */
  readonly answer: Answer | null;
  /** The vote on the distress signal. */
  readonly vote: DistressVote | null;
  /** Text for a button, such as 'Play pink 7'. */
  readonly label: string;
}

/** The kinds of move, each with the fields that it needs. */
export type MoveType =
  /** `card` in Planet Nine, or `taskKey` in Mission Deep Sea: take that task in the draft. */
  | 'TAKE_TASK'
  /** `taskKey`: mark a task that you would like. SKIP ends your marking. */
  | 'WANT_TASK'
  /** `taskKey`, `seat`: give that task to that seat. */
  | 'GIVE_TASK'
  /** `taskKey`, `prediction`: say how many tricks the task's owner will win. */
  | 'PREDICT'
  /** `card`, `toCard`: move the first task's token to the second (mission 23 swaps them, and lists both orders). */
  | 'MOVE_TOKEN'
  /** `answer`: reply to the commander's question, or to an offered task. */
  | 'ANSWER'
  /** `seat`: the commander names a crew member. */
  | 'CHOOSE_SEAT'
  /** `card`, `seat`: offer one of your tasks to that seat. */
  | 'OFFER_TASK'
  /** `vote`: say whether the crew should pass cards, and which way. Until all have voted, a new vote replaces yours. */
  | 'VOTE_DISTRESS'
  /** `card`: give it to your neighbour under the distress signal. Until all have chosen, a new card replaces yours. */
  | 'PASS_CARD'
  /** `card`: show it. The server works out highest, lowest or only. */
  | 'COMMUNICATE'
  /** Make the next lead wait until you COMMUNICATE or SKIP. */
  | 'HOLD'
  /** Decline the optional step that is waiting for you. */
  | 'SKIP'
  /** `card`: play it to the trick. */
  | 'PLAY_CARD'
  /** Agree to give up this attempt. */
  | 'CONCEDE'
  /** Take your CONCEDE back, and play on. */
  | 'WITHDRAW_CONCESSION';

/** A reply to the commander's question or to an offer. It is public, and does not bind the commander. */
export type Answer =
  /** I would take this on. */
  | 'YES'
  /** I would rather not. */
  | 'NO'
  /** My hand suits the role. */
  | 'GOOD'
  /** My hand does not suit the role. */
  | 'BAD'
  /** I would win the first four tricks. */
  | 'FIRST_FOUR'
  /** I would win tricks between the fourth and the last. */
  | 'MIDDLE'
  /** I would win the last trick. */
  | 'LAST_TRICK';

/** Cards are passed if nobody votes NO and somebody names a direction. A tie goes left. */
export type DistressVote =
  /** Do not pass. One such vote decides. */
  | 'NO'
  /** Pass to the next seat. */
  | 'LEFT'
  /** Pass to the seat before. */
  | 'RIGHT'
  /** Go along with the others. */
  | 'ANY';

/** The way that cards travel round the table. */
export type Direction =
  /** To the next seat. */
  | 'LEFT'
  /** To the seat before. */
  | 'RIGHT';

/** What a communicated card was among its owner's cards of that colour. It is never updated. */
export type Hint =
  /** The highest of several. */
  | 'HIGHEST'
  /** The lowest of several. */
  | 'LOWEST'
  /** The only one. */
  | 'ONLY';

/** When a task must be done. Tasks done in one trick count in whichever order suits. */
export type OrderToken =
  /** The first of all tasks. */
  | 'FIRST'
  /** The second of all tasks. */
  | 'SECOND'
  /** The third of all tasks. */
  | 'THIRD'
  /** The fourth of all tasks. */
  | 'FOURTH'
  /** The fifth of all tasks. */
  | 'FIFTH'
  /** The last of all tasks. */
  | 'LAST'
  /** Before the other arrows. Tasks without an arrow may come at any time. */
  | 'ARROW_1'
  /** After ARROW_1. */
  | 'ARROW_2'
  /** After ARROW_2. */
  | 'ARROW_3'
  /** After ARROW_3. */
  | 'ARROW_4';

/** How tasks find their owners. */
export type Assignment =
  /** From the commander on, each seat in turn takes one. */
  | 'DRAFT'
  /** The commander gives all of them, unseen, to one other seat. */
  | 'COMMANDER_DECISION'
  /** The commander gives them out one at a time, as evenly as possible. */
  | 'COMMANDER_DISTRIBUTION'
  /** A draft that the captain begins with a task of the highest difficulty. */
  | 'DRAFT_HARDEST_FIRST'
  /** A draft in which the captain has no turn. */
  | 'DRAFT_WITHOUT_COMMANDER'
  /** The others answer, and the captain gives all tasks to any one seat, their own too. */
  | 'ONE_SEAT'
  /** The captain keeps all tasks, or gives them to a seat that said YES. Then players may communicate only before trick 1. */
  | 'COMMANDER_OR_WILLING'
  /** The first seat left of the captain that says YES takes all tasks. With none, the captain does. */
  | 'ONE_VOLUNTEER'
  /** The first two seats that say YES share the tasks, with at least one each. */
  | 'TWO_VOLUNTEERS'
  /** The others mark the tasks that they would like, and the captain gives each to any seat. */
  | 'FREE';

/** Which game of the series a table plays. */
export type Edition =
  /** The Quest for Planet Nine. Each task is a card to win. */
  | 'PLANET_NINE'
  /** Mission Deep Sea. Each task is a condition, and tasks are drawn up to a difficulty. */
  | 'DEEP_SEA';

/** How a crew may communicate. */
export type CommunicationMode =
  /** Each player may show one card, with its hint. */
  | 'NORMAL'
  /** The same, but the others are not told the hint. Planet Nine calls this a dead zone. */
  | 'CURRENTS'
  /** Rapture of the deep: the crew shares two communications fewer than it has seats. */
  | 'RAPTURE'
  /** Nobody may communicate. */
  | 'NONE'
  /** Unfamiliar terrain: each attempt draws NORMAL, CURRENTS or RAPTURE. Only a mission has this value. */
  | 'UNFAMILIAR';

/** Where a game is in its life. */
export type GameStatus =
  /** A seat is free, and no attempt is running. */
  | 'LOBBY'
  /** Every seat is taken, or an attempt is running. */
  | 'ACTIVE'
  /** It can be read, and no longer played. */
  | 'CLOSED';

/** Who plays a seat. */
export type SeatKind =
  /** A person, once the seat is taken. */
  | 'HUMAN'
  /** A computer player. */
  | 'BOT'
  /** The third hand of a two-player game, which the commander plays. */
  | 'JARVIS';

/** How far a task or an objective has come. */
export type Progress =
  /** Not decided. */
  | 'OPEN'
  /** Achieved. */
  | 'DONE'
  /** It lost the attempt. */
  | 'FAILED';

/** What an attempt is busy with. Phases that a mission does not need are left out. */
export type Phase =
  /** The commander may rearrange order tokens. */
  | 'TOKENS'
  /** Every player but the commander answers. */
  | 'QUESTION'
  /** The commander names a seat. */
  | 'CHOICE'
  /** Seats take tasks in turn. */
  | 'DRAFT'
  /** One task may change owner. */
  | 'HANDOVER'
  /** Players mark the tasks that they would like. */
  | 'WISHES'
  /** One seat gives out the tasks, one by one. */
  | 'SHARING'
  /** The owners of prediction tasks name their numbers. */
  | 'PREDICTION'
  /** Every player votes on passing cards. */
  | 'DISTRESS_VOTE'
  /** Every seat chooses a card to pass. */
  | 'DISTRESS_PASS'
  /** Cards are played. */
  | 'TRICKS'
  /** The attempt is won or lost. */
  | 'ENDED';

/** A duty that a special mission lays on one seat. */
export type Role =
  /** Must win no trick. */
  | 'WINS_NO_TRICK'
  /** May not communicate. */
  | 'SILENT'
  /** Must win exactly one trick, and not with a rocket. */
  | 'WINS_ONE_TRICK'
  /** Must win only the first and the last trick, and not with a rocket. */
  | 'WINS_FIRST_AND_LAST'
  /** Must win every pink card. */
  | 'WINS_ALL_PINK'
  /** Must win the first four tricks and no other. */
  | 'WINS_FIRST_FOUR'
  /** Must win the last trick and no other. */
  | 'WINS_LAST_TRICK';

/** Why someone is no longer in a game. */
export type DepartureCause =
  /** They chose to leave. */
  | 'LEFT'
  /** The host removed them. */
  | 'REMOVED_BY_HOST'
  /** The other seated people voted to remove them. */
  | 'REMOVED_BY_VOTE'
  /** They missed the deadline, at a table that then opens the seat. */
  | 'TIMED_OUT'
  /** It was a bot, and a person took its seat in the same entry. */
  | 'REPLACED';

/** Why an attempt ended. */
export type OutcomeReason =
  /** Every task and objective is met. */
  | 'MISSION_COMPLETE'
  /** `seat` won `card`, which the task of `owner` needed. */
  | 'TASK_WON_BY_OTHER'
  /** The token on the task `card`, owned by `seat`, can no longer be kept. */
  | 'TASK_OUT_OF_ORDER'
  /** The task `card`, owned by `seat`, was the card left over after the last trick. */
  | 'TASK_LEFT_OVER'
  /** Every seated player agreed to give up. */
  | 'CONCEDED'
  /** The host closed the game. */
  | 'GAME_CLOSED'
  /** The crew called it off before the first lead. It is neither won nor lost. */
  | 'CALLED_OFF'
  /** The task `card`, owned by `seat`, fell before the final trick. */
  | 'LAST_TASK_TOO_EARLY'
  /** `seat` won `card`, which a role demands of another seat. */
  | 'CARD_WON_BY_OTHER'
  /** An objective needed `card`, which `seat` still held after the last trick. */
  | 'CARD_LEFT_OVER'
  /** `seat` won a trick with `card`, which may not win. */
  | 'FORBIDDEN_CARD_WON'
  /** `seat` played `card` without winning, and too few of its value remain. */
  | 'TOO_FEW_WINNERS_LEFT'
  /** `seat` played the rocket `card`, and a higher one took the trick. */
  | 'ROCKET_BEATEN'
  /** `seat` played the rocket `card` before a lower one. */
  | 'ROCKET_OUT_OF_ORDER'
  /** By winning with `card`, `seat` got two tricks ahead of another. */
  | 'TRICKS_UNBALANCED'
  /** `seat` had to win this trick, and `card` won it for another. */
  | 'TRICK_MISSED'
  /** `seat` won, with `card`, a trick that it may not win. */
  | 'EXTRA_TRICK_WON'
  /** `seat` ended with fewer tricks than its role demands. */
  | 'TOO_FEW_TRICKS'
  /** The mission's clock ran out. */
  | 'TIME_UP'
  /** `seat` won `card`, which is one more than its task `taskKey` allows. */
  | 'TOO_MANY_CARDS'
  /** The task `taskKey` can no longer get enough of its cards. `card` is the last that it missed. */
  | 'TOO_FEW_CARDS'
  /** The two colours of the task `taskKey` can no longer compare as it demands. */
  | 'COLOR_COUNTS_WRONG'
  /** `seat` led `card`, which the task `taskKey` forbids, or else the mission. */
  | 'FORBIDDEN_LEAD'
  /** The cards that the task `taskKey` needs for its trick have been played. */
  | 'CARDS_USED_UP'
  /** The tricks ran out before `seat` won one that fits its task `taskKey`. */
  | 'NO_FITTING_TRICK'
  /** `seat` cannot end with the number of tricks that it predicted. */
  | 'PREDICTION_MISSED'
  /** The tricks of `seat` can no longer compare with the others' as its task `taskKey` demands. */
  | 'TRICK_COUNTS_WRONG'
  /** By winning `card`, `seat` got two cards of that value ahead of another. */
  | 'CARDS_UNBALANCED'
  /** By winning with `card`, `seat` drew level with the winner of the first trick. */
  | 'FIRST_WINNER_CAUGHT'
  /** `seat` played `card` before the very last card of the attempt. */
  | 'CARD_NOT_LAST';

/** What a player's or a crew's ended attempts add up to. `crew stats --json` computes the same from exports. */
export interface Statistics {
  /** The game whose crew this is about. Null in a player's statistics. */
  readonly gameId: string | null;
  /** The player whom this is about. Null in a crew's statistics. */
  readonly playerId: string | null;
  /** False while attempts are still being counted, so that the numbers may be too low. Ask again shortly. */
  readonly isComplete: boolean;
  /** How many games the numbers come from. */
  readonly games: number;
  /** Attempts that were not practice, for each edition that has any. */
  readonly campaign: readonly EditionStatistics[];
  /** Custom missions, chosen deals and missions that the crew had already won, for each edition that has any. */
  readonly practice: readonly EditionStatistics[];
}

/** A page of the games that a player's statistics come from. */
export interface CountedGames {
  /** Up to 200 games' ids, in alphabetical order. */
  readonly gameIds: readonly string[];
  /** Pass it as `after` for the next page. Null on the last page. */
  readonly next: string | null;
}

/** The statistics of one edition. */
export interface EditionStatistics {
  /** Which game of the series. */
  readonly edition: Edition;
  /** Attempts that were won or lost. It leaves out `calledOff`, `closed` and an attempt that is running. */
  readonly attempts: number;
  /** Attempts that were won. */
  readonly won: number;
  /** Attempts that were lost or conceded. */
  readonly lost: number;
  /** Deals that were called off. They are neither won nor lost. */
  readonly calledOff: number;
  /** Attempts that were cut short by closing the game. They are neither won nor lost. */
  readonly closed: number;
  /** Why attempts were lost, the commonest cause first. */
  readonly losses: readonly LossCount[];
  /** The same for each number of players, the smallest first. */
  readonly tableSizes: readonly TableSizeStatistics[];
  /** The same for each mission and number of players, in that order. */
  readonly missions: readonly MissionStatistics[];
  /** How the turns of all these attempts, however they ended, were taken, and how long they took. */
  readonly turns: TurnStatistics;
}

/** The results at tables of one size. */
export interface TableSizeStatistics {
  /** The number of players, bots included. JARVIS is not one. */
  readonly players: number;
  /** Attempts that were won or lost. It leaves out `calledOff`, `closed` and an attempt that is running. */
  readonly attempts: number;
  /** Attempts that were won. */
  readonly won: number;
  /** Attempts that were lost or conceded. */
  readonly lost: number;
  /** Deals that were called off. They are neither won nor lost. */
  readonly calledOff: number;
  /** Attempts that were cut short by closing the game. They are neither won nor lost. */
  readonly closed: number;
  /** Why attempts were lost, the commonest cause first. */
  readonly losses: readonly LossCount[];
}

/** The results of one mission at tables of one size. */
export interface MissionStatistics {
  /** The mission's number. Null for all custom missions together, which come last. */
  readonly mission: number | null;
  /** The number of players, bots included. JARVIS is not one. */
  readonly players: number;
  /** Attempts that were won or lost. It leaves out `calledOff`, `closed` and an attempt that is running. */
  readonly attempts: number;
  /** Attempts that were won. */
  readonly won: number;
  /** Attempts that were lost or conceded. */
  readonly lost: number;
  /** Deals that were called off. They are neither won nor lost. */
  readonly calledOff: number;
  /** Attempts that were cut short by closing the game. They are neither won nor lost. */
  readonly closed: number;
  /** Why attempts were lost, the commonest cause first. */
  readonly losses: readonly LossCount[];
}

/** How often one cause lost an attempt. */
export interface LossCount {
  /** The cause. */
  readonly reason: OutcomeReason;
  /** The attempts that it lost. */
  readonly count: number;
}

/**
 * A turn lasts from `Turn.since` to the move that the table waited for. Only the turns in `byPlayer`
 * are timed. A player's statistics have only their own turns.
 */
export interface TurnStatistics {
  /** Turns that a player took, including those that were taken back. */
  readonly byPlayer: number;
  /** Turns that a standing order took. */
  readonly byOrder: number;
  /** Turns that the server took after a missed deadline. */
  readonly byDeadline: number;
  /** Turns that a bot took. */
  readonly byBot: number;
  /** The mean, rounded. One night's sleep outweighs many quick turns, so prefer `median`. Null if no turn was timed. */
  readonly meanSeconds: number | null;
  /** The band that holds the median. Null if no turn was timed. */
  readonly median: TimeBand | null;
  /** The band that holds the 90th percentile. Null if no turn was timed. */
  readonly ninetiethPercentile: TimeBand | null;
  /** Each band that has a turn, the shortest first. The bounds are fixed, so counts can be added up. */
  readonly bands: readonly TimeBand[];
}

/** The turns whose length lies in one range. */
export interface TimeBand {
  /** They took at least this long. */
  readonly fromSeconds: number;
  /** They took less than this. Null in the last band, which begins at 30 days. */
  readonly underSeconds: number | null;
  /** How many turns. */
  readonly count: number;
}

/** A playing card, or the task that stands for it. Rockets are trumps. Mission Deep Sea calls them submarines. */
export type Card =
  /** Pink 1. */
  | 'PINK_1'
  /** Pink 2. */
  | 'PINK_2'
  /** Pink 3. */
  | 'PINK_3'
  /** Pink 4. */
  | 'PINK_4'
  /** Pink 5. */
  | 'PINK_5'
  /** Pink 6. */
  | 'PINK_6'
  /** Pink 7. */
  | 'PINK_7'
  /** Pink 8. */
  | 'PINK_8'
  /** Pink 9. */
  | 'PINK_9'
  /** Blue 1. */
  | 'BLUE_1'
  /** Blue 2. */
  | 'BLUE_2'
  /** Blue 3. */
  | 'BLUE_3'
  /** Blue 4. */
  | 'BLUE_4'
  /** Blue 5. */
  | 'BLUE_5'
  /** Blue 6. */
  | 'BLUE_6'
  /** Blue 7. */
  | 'BLUE_7'
  /** Blue 8. */
  | 'BLUE_8'
  /** Blue 9. */
  | 'BLUE_9'
  /** Green 1. */
  | 'GREEN_1'
  /** Green 2. */
  | 'GREEN_2'
  /** Green 3. */
  | 'GREEN_3'
  /** Green 4. */
  | 'GREEN_4'
  /** Green 5. */
  | 'GREEN_5'
  /** Green 6. */
  | 'GREEN_6'
  /** Green 7. */
  | 'GREEN_7'
  /** Green 8. */
  | 'GREEN_8'
  /** Green 9. */
  | 'GREEN_9'
  /** Yellow 1. */
  | 'YELLOW_1'
  /** Yellow 2. */
  | 'YELLOW_2'
  /** Yellow 3. */
  | 'YELLOW_3'
  /** Yellow 4. */
  | 'YELLOW_4'
  /** Yellow 5. */
  | 'YELLOW_5'
  /** Yellow 6. */
  | 'YELLOW_6'
  /** Yellow 7. */
  | 'YELLOW_7'
  /** Yellow 8. */
  | 'YELLOW_8'
  /** Yellow 9. */
  | 'YELLOW_9'
  /** Rocket 1. */
  | 'ROCKET_1'
  /** Rocket 2. */
  | 'ROCKET_2'
  /** Rocket 3. */
  | 'ROCKET_3'
  /** Rocket 4. */
  | 'ROCKET_4';

/** A new player and their token. */
export interface Registration {
  /** The new player. */
  readonly player: Account;
  /** Shown once. The server keeps only its hash. */
  readonly token: string;
  /** Shown once. Have the player write it down: it gets the account back when every token is lost. */
  readonly recoveryCode: string;
}

/** What a token may do. Each scope includes those before it. */
export type Scope =
  /** See the account and its games, hands included, and subscribe. Codes of games are not shown. */
  | 'READ'
  /** All that playing takes: move, deal, give entropy, set orders, nudge, talk, take back, and keep the token's own webhooks and push subscriptions. */
  | 'MOVE'
  /** Also create, join, host and leave games, see and make their codes, and set quiet hours and holidays. */
  | 'PLAY'
  /** Change or delete the account, and handle its tokens and codes. */
  | 'MANAGE';

/** What is known of a token. The token itself cannot be shown again. */
export interface Token {
  /** Names it for `revokeToken`, and opens nothing. A JWT has the id `JWT`, and cannot be revoked here. */
  readonly id: string;
  /** Text that the player chose: show it as text, never as markup. Null for a JWT. */
  readonly name: string | null;
  /** All that it has, with those that the others include. */
  readonly scopes: readonly Scope[];
  /** The only games that it reaches; null if it reaches all of the player's. */
  readonly gameIds: readonly string[] | null;
  /** When it was made. Null for a JWT. */
  readonly createdAt: string | null;
  /** When it stops working; null if only by being revoked. */
  readonly expiresAt: string | null;
}

/** An app that the player has allowed by OAuth. An app on two devices counts as two. */
export interface App {
  /** Names it for `revokeApp`. The app sees the same id as its `currentToken`. */
  readonly id: string;
  /** Its `host`, or else 'Unverified app'. */
  readonly name: string;
  /** The host of its HTTPS redirect. Null for an app on the player's device. */
  readonly host: string | null;
  /** What the app calls itself. Nobody has checked it: show it as text, never as markup. */
  readonly clientId: string;
  /** All that it has, with those that the others include. */
  readonly scopes: readonly Scope[];
  /** The only games that it reaches; null if it reaches all of the player's. */
  readonly gameIds: readonly string[] | null;
  /** When it was allowed. */
  readonly createdAt: string;
  /** When it is signed out, unless it refreshes its token before. */
  readonly expiresAt: string | null;
}

/** A page of apps. */
export interface AppConnection {
  /** How many apps all the pages hold. */
  readonly totalCount: number;
  /** The oldest first. */
  readonly nodes: readonly App[];
  /** Where the page ends. */
  readonly pageInfo: PageInfo;
}

/** An app that has been revoked. */
export interface AppRevocation {
  /** Its id. */
  readonly appId: string;
}

/** A token that has just been made. */
export interface IssuedToken {
  /** Shown once. The server keeps only its hash. */
  readonly token: string;
  /** As the list of tokens shows it. */
  readonly details: Token;
  /** Whose it is. */
  readonly player: Account;
  /** From `recoverAccount` only: the new code. Show it, and then call `confirmRecoveryCode`. */
  readonly recoveryCode: string | null;
  /** The tokens that a recovery has ended. Empty for any other way of getting a token. */
  readonly endedTokens: readonly Token[];
  /** The webhooks that a recovery has ended, which the player may want to add again. */
  readonly endedWebhooks: readonly Webhook[];
  /** The channels of every type that a recovery has ended. */
  readonly endedChannels: readonly Channel[];
}

/** A token that works no longer. */
export interface Revocation {
  /** Its id. */
  readonly tokenId: string;
}

/** An account that is gone. */
export interface Deletion {
  /** The id that it had. */
  readonly playerId: string;
}

/** A new recovery code. */
export interface RecoveryCode {
  /** Shown once. Whoever has it has the account. Show it, and then call `confirmRecoveryCode`. */
  readonly recoveryCode: string;
}

/** A code to type on another device. */
export interface PairingCode {
  /** 12 letters and digits, in groups of four. */
  readonly pairingCode: string;
  /** When it stops working. */
  readonly expiresAt: string;
}

/** How a service lets people in. */
export interface SignInOptions {
  /** False if the operator has closed `register`. */
  readonly registrationOpen: boolean;
  /** The OpenID Connect issuer whose JWTs work as tokens, if there is one. */
  readonly issuer: string | null;
  /** A JWT must be meant for one of these. */
  readonly audiences: readonly string[];
}

/** A player as only they see themselves. */
export interface Account {
  /** The player's id. Others see it too, and it opens nothing. */
  readonly id: string;
  /** Text that the player chose: show it as text, never as markup. */
  readonly name: string;
  /** True if the account has declared that a program plays it. */
  readonly isProgram: boolean;
  /**
   * The same person as others see them. Select it in `updateAccount`, and a cache shows the new name
   * wherever it holds this player.
   */
  readonly player: Player;
  /** An IANA name or an offset, if one was given. */
  readonly timeZone: string | null;
  /** True if the stored time zone could mean several places, such as BST. Ask the player for it again. */
  readonly timeZoneAmbiguous: boolean;
  /**
   * True from a recovery or a renewal of the recovery code until `confirmRecoveryCode`. If the client
   * no longer has that code, it should offer `renewRecoveryCode`.
   */
  readonly recoveryCodeUnsaved: boolean;
  /** When, each day, the player's clocks stop and their notices wait. */
  readonly quietHours: QuietHours | null;
  /** The holiday that is under way or to come. */
  readonly holiday: Holiday | null;
  /** How long a new holiday may be: 30 days, less the time that was taken in the last 365. */
  readonly holidayMinutesLeft: number;
}

/** A person or a bot, as others see them. */
export interface Player {
  /** The player's id. */
  readonly id: string;
  /** Text that the player chose: show it as text, never as markup. */
  readonly name: string;
  /** True if the account has declared that a program plays it. False for the service's own bots. */
  readonly isProgram: boolean;
}

/** Whether an invite code lets a newcomer in. */
export type InvitationStatus =
  /** It does. */
  | 'OPEN'
  /** Every seat is taken, or promised to someone on the waiting list. */
  | 'FULL'
  /** The game has been closed. */
  | 'CLOSED'
  /** The host has made a new code. Ask them for it. */
  | 'REPLACED';

/** A game as the holder of its invite code may see it. A REPLACED code shows nothing of the game. */
export interface Invitation {
  /** Whether the code lets a newcomer in. */
  readonly status: InvitationStatus;
  /** The game's name, if it has one. Show it as text, never as markup. */
  readonly name: string | null;
  /** Null while no person has a seat. */
  readonly host: Player | null;
  /** How many seats the table has. */
  readonly players: number | null;
  /** Which game the table plays. */
  readonly edition: Edition | null;
  /** How many more people can join. A bot's seat counts, since a bot makes way between attempts. */
  readonly freeSeats: number;
  /** The house rules. */
  readonly rules: Rules | null;
  /** The deadlines, and what is done automatically. */
  readonly pace: Pace | null;
  /** The contest that the game is in, if any. An account can belong to only one of its crews. */
  readonly contestId: string | null;
}

/** What happened in a game, and where that left it. */
export interface GameUpdate {
  /** Consecutive entries, oldest first. */
  readonly entries: readonly LogEntry[];
  /**
   * The game after the last of them. In all but the last part of a long catch-up it is a past view. For
   * a repeated idempotency key it is the game as it is now, which may be later.
   */
  readonly game: Game;
  /** True if older entries that the subscriber asked for were left out. */
  readonly skipped: boolean;
}

/** One accepted command and all that followed from it. */
export interface LogEntry {
  /** Counts from 1, without gaps. */
  readonly version: number;
  /** When the server accepted it. */
  readonly at: string;
  /** Who acted, or was moved for; null for the server, a spectator, and a move that a contest hides. The commander acts for JARVIS. */
  readonly seat: number | null;
  /** What caused it. */
  readonly origin: Origin;
  /** True if the account that acted had declared itself a program. The entry's hash covers this. */
  readonly byProgram: boolean;
  /** This entry's link in the hash chain. */
  readonly hash: string;
  /** In the order in which they happened. */
  readonly events: readonly GameEvent[];
}

/**
 * Each kind of event is a type of its own, holding only what the caller may see. A field name has
 * the same type on every event, so that one query can select them all without aliases.
 */
export type GameEvent =
  | GameCreated
  | GameContinued
  | PlayerJoined
  | PlayerLeft
  | HostChanged
  | RemovalVoted
  | SpectatingChanged
  | SpectatorJoined
  | SpectatorLeft
  | WaitingListJoined
  | WaitingListLeft
  | GameRenamed
  | InviteCodeRenewed
  | GameClosed
  | SeedCommitted
  | EntropyContributed
  | AttemptStarted
  | CardsDealt
  | TasksDrawn
  | LotsCast
  | JarvisTurnedUp
  | PhaseStarted
  | TokenMoved
  | TokensKept
  | Answered
  | RoleGiven
  | TasksTurnedUp
  | TasksGiven
  | TaskTaken
  | DraftSkipped
  | TaskOffered
  | OfferAccepted
  | OfferDeclined
  | HandoverSkipped
  | TerrainDrawn
  | TaskDrafted
  | VolunteersFound
  | TaskWanted
  | WishesEnded
  | TaskHandedOut
  | Predicted
  | DistressVoted
  | DistressDecided
  | PassChosen
  | CardsPassed
  | CardsDrawn
  | CardCommunicated
  | HoldPlaced
  | HoldReleased
  | HoldLapsed
  | CardPlayed
  | TrickWon
  | TasksDone
  | TasksFailed
  | ObjectiveDecided
  | Conceded
  | ConcessionWithdrawn
  | TakeBackAsked
  | CallOffAsked
  | TakeBackAnswered
  | TakeBackWithdrawn
  | TakenBack
  | CalledOff
  | AttemptEnded
  | HintAsked
  | PaceChanged
  | Nudged
  | TurnReminded
  | DeadlinePassed
  | ContestEntered
  | ContestDealt
  | ContestClosed
  | ContestSeedOpened;

/** The lobby was opened. This is the first event of every game. */
export interface GameCreated {
  readonly __typename: 'GameCreated';
  /** One sentence for a game log. */
  readonly summary: string;
  /** How many players the game is for. */
  readonly players: number;
  /** Which game it is. */
  readonly edition: Edition;
  /** The rules that were chosen. */
  readonly rules: Rules;
}

/** The game began with the logbook of an earlier one. */
export interface GameContinued {
  readonly __typename: 'GameContinued';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The entry of the earlier game that the logbook was taken at. */
  readonly continues: EarlierEntry;
  /** How many missions that logbook has as won. */
  readonly missionsWon: number;
}

/** A person or a bot took a seat. */
export interface PlayerJoined {
  readonly __typename: 'PlayerJoined';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The seat. */
  readonly seat: number;
  /** The player, under their present name. */
  readonly player: Player;
}

/** A seat fell free. It keeps its hand and tasks. */
export interface PlayerLeft {
  readonly __typename: 'PlayerLeft';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The seat. */
  readonly seat: number;
  /** Who it was, under their present name. */
  readonly player: Player;
  /** Whether they went or were removed. */
  readonly cause: DepartureCause;
}

/**
 * The host handed the hosting over, or has gone. Hosting then passes to the left, or after a vote to
 * someone who voted.
 */
export interface HostChanged {
  readonly __typename: 'HostChanged';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The new host's seat. */
  readonly seat: number;
}

/** A player voted to remove another, or took that vote back. */
export interface RemovalVoted {
  readonly __typename: 'RemovalVoted';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who voted. */
  readonly seat: number;
  /** Against whom. */
  readonly toSeat: number;
  /** True if the vote was taken back. */
  readonly withdrawn: boolean;
}

/** The host let spectators in, or sent them all away. */
export interface SpectatingChanged {
  readonly __typename: 'SpectatingChanged';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Whether the game may now be watched. */
  readonly allowed: boolean;
}

/** Someone began to watch. */
export interface SpectatorJoined {
  readonly __typename: 'SpectatorJoined';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who it was, under their present name. */
  readonly player: Player;
}

/** Someone stopped watching. */
export interface SpectatorLeft {
  readonly __typename: 'SpectatorLeft';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who it was, under their present name. */
  readonly player: Player;
  /** Whether they went or were removed. */
  readonly cause: DepartureCause;
}

/** Someone joined during an attempt, and waits for a bot's seat. */
export interface WaitingListJoined {
  readonly __typename: 'WaitingListJoined';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who it was, under their present name. */
  readonly player: Player;
}

/** Someone left the waiting list without a seat. One who gets a seat has `PlayerJoined` instead. */
export interface WaitingListLeft {
  readonly __typename: 'WaitingListLeft';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who it was, under their present name. */
  readonly player: Player;
  /** Whether they went or were removed. */
  readonly cause: DepartureCause;
}

/** The host changed `Game.name`. */
export interface GameRenamed {
  readonly __typename: 'GameRenamed';
  /** One sentence for a game log. */
  readonly summary: string;
}

/** `Game.inviteCode` was replaced. After someone's departure, so was `Game.spectatorCode`. */
export interface InviteCodeRenewed {
  readonly __typename: 'InviteCodeRenewed';
  /** One sentence for a game log. */
  readonly summary: string;
}

/** The host closed the game. */
export interface GameClosed {
  readonly __typename: 'GameClosed';
  /** One sentence for a game log. */
  readonly summary: string;
}

/** The server fixed its seed for the next shuffle, and cannot change it any more. */
export interface SeedCommitted {
  readonly __typename: 'SeedCommitted';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The SHA-256 of the seed, in hex. */
  readonly commitment: string;
}

/** A player mixed randomness of their own into the next shuffle. */
export interface EntropyContributed {
  readonly __typename: 'EntropyContributed';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The player's seat. */
  readonly seat: number;
  /** Names the seed that it is mixed with. */
  readonly commitment: string;
  /** The text that the player gave. */
  readonly entropy: string;
}

/** An attempt began. The deal follows in the same entry. */
export interface AttemptStarted {
  readonly __typename: 'AttemptStarted';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Counts from 1 through the whole game. */
  readonly attemptNumber: number;
  /** What the crew must do. */
  readonly mission: Mission;
  /** True if the logbook ignores this attempt. */
  readonly practice: boolean;
  /** True if the player who started it chose the cards. */
  readonly chosenDeal: boolean;
}

/** The hands were dealt. */
export interface CardsDealt {
  readonly __typename: 'CardsDealt';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The seat that was dealt rocket 4. */
  readonly commander: number;
  /** The caller's own cards. Null for a spectator. */
  readonly hand: readonly Card[] | null;
  /** The size of each hand, by seat. */
  readonly cardCounts: readonly number[];
}

/** The tasks were drawn and given their tokens. */
export interface TasksDrawn {
  readonly __typename: 'TasksDrawn';
  /** One sentence for a game log. */
  readonly summary: string;
  /** In draw order, as they lay then. */
  readonly tasks: readonly Task[];
  /** True if the player who dealt asked to keep the tasks. */
  readonly kept: boolean;
}

/** The mission's random draw was fixed with the deal, and stays secret until it is made. */
export interface LotsCast {
  readonly __typename: 'LotsCast';
  /** One sentence for a game log. */
  readonly summary: string;
}

/** Cards of JARVIS's were laid face up: its top cards at the deal, or one that a trick uncovered. */
export interface JarvisTurnedUp {
  readonly __typename: 'JarvisTurnedUp';
  /** One sentence for a game log. */
  readonly summary: string;
  /** In the order of its piles. */
  readonly cards: readonly Card[];
}

/** The attempt moved on to another phase. Its end is `AttemptEnded` instead. */
export interface PhaseStarted {
  readonly __typename: 'PhaseStarted';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The phase that began. */
  readonly phase: Phase;
}

/** The commander moved an order token. */
export interface TokenMoved {
  readonly __typename: 'TokenMoved';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The commander. */
  readonly seat: number;
  /** The task that the token came from. */
  readonly card: Card;
  /** The task that it went to. */
  readonly toCard: Card;
  /** True if that task's own token went the other way. */
  readonly swapped: boolean;
}

/** The commander left the order tokens as they were. */
export interface TokensKept {
  readonly __typename: 'TokensKept';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The commander. */
  readonly seat: number;
}

/** A player answered the commander's question. */
export interface Answered {
  readonly __typename: 'Answered';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who answered. */
  readonly seat: number;
  /** The answer. */
  readonly answer: Answer;
}

/** A seat got a role, from the commander or from the deal. */
export interface RoleGiven {
  readonly __typename: 'RoleGiven';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The seat. */
  readonly seat: number;
  /** Its role. */
  readonly role: Role;
}

/** Face-down tasks were turned up. */
export interface TasksTurnedUp {
  readonly __typename: 'TasksTurnedUp';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The tasks' cards, in draw order. */
  readonly cards: readonly Card[];
}

/** A seat got tasks from the commander, or as a volunteer. */
export interface TasksGiven {
  readonly __typename: 'TasksGiven';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The new owner. */
  readonly seat: number;
  /** The tasks' cards. Empty in Mission Deep Sea. */
  readonly cards: readonly Card[];
  /** The tasks' keys. Empty in Planet Nine. */
  readonly taskKeys: readonly string[];
}

/** A seat took a task in a draft of Planet Nine. */
export interface TaskTaken {
  readonly __typename: 'TaskTaken';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The new owner. */
  readonly seat: number;
  /** The task's card. */
  readonly card: Card;
  /** True for the last task, which goes to its seat without a move. */
  readonly automatic: boolean;
}

/** A seat took no task in its turn of the draft. */
export interface DraftSkipped {
  readonly __typename: 'DraftSkipped';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The seat. */
  readonly seat: number;
}

/** An owner offered a task to another seat. */
export interface TaskOffered {
  readonly __typename: 'TaskOffered';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who offered the task. */
  readonly seat: number;
  /** To whom. */
  readonly toSeat: number;
  /** The task's card. */
  readonly card: Card;
}

/** The offered task changed owner, which ends the handover. */
export interface OfferAccepted {
  readonly __typename: 'OfferAccepted';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who offered the task. */
  readonly seat: number;
  /** To whom. */
  readonly toSeat: number;
  /** The task's card. */
  readonly card: Card;
}

/** The offered task stays with its owner, who may not offer again. */
export interface OfferDeclined {
  readonly __typename: 'OfferDeclined';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who offered the task. */
  readonly seat: number;
  /** To whom. */
  readonly toSeat: number;
  /** The task's card. */
  readonly card: Card;
}

/** An owner offered no task. */
export interface HandoverSkipped {
  readonly __typename: 'HandoverSkipped';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The owner. */
  readonly seat: number;
}

/** In unfamiliar terrain, a random card set how the crew communicates. */
export interface TerrainDrawn {
  readonly __typename: 'TerrainDrawn';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The card. It says nothing about who holds it. */
  readonly card: Card;
  /** NORMAL for 1 to 3, CURRENTS for 4 to 6, and RAPTURE for 7 to 9. */
  readonly communication: CommunicationMode;
}

/** A seat took a task in a draft of Mission Deep Sea. */
export interface TaskDrafted {
  readonly __typename: 'TaskDrafted';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The new owner. */
  readonly seat: number;
  /** The task's `Task.key`. */
  readonly taskKey: string;
  /** True if the seat had no choice, and got the task without a move. */
  readonly automatic: boolean;
}

/** The answers settled which two seats share the tasks. */
export interface VolunteersFound {
  readonly __typename: 'VolunteersFound';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The first of them gives out the tasks. */
  readonly seats: readonly number[];
}

/** A player marked a task that they would like. */
export interface TaskWanted {
  readonly __typename: 'TaskWanted';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who marked it. */
  readonly seat: number;
  /** The task's `Task.key`. */
  readonly taskKey: string;
}

/** A player finished marking tasks. */
export interface WishesEnded {
  readonly __typename: 'WishesEnded';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who finished. */
  readonly seat: number;
}

/** One task was given to a seat in the SHARING phase. */
export interface TaskHandedOut {
  readonly __typename: 'TaskHandedOut';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The new owner. */
  readonly seat: number;
  /** The task's `Task.key`. */
  readonly taskKey: string;
  /** True if only this seat could get it, so that no move was needed. */
  readonly automatic: boolean;
}

/** The owner of a task predicted a number of tricks. */
export interface Predicted {
  readonly __typename: 'Predicted';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The owner. */
  readonly seat: number;
  /** The task's `Task.key`. */
  readonly taskKey: string;
  /** Null if it is hidden, and the caller did not make it. `Task.prediction` shows it once the attempt has ended. */
  readonly prediction: number | null;
  /** True if the task keeps it from the others. */
  readonly hidden: boolean;
}

/** A player voted on the distress signal. */
export interface DistressVoted {
  readonly __typename: 'DistressVoted';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who voted. */
  readonly seat: number;
  /** The vote. */
  readonly vote: DistressVote;
}

/** Everyone has voted on the distress signal. */
export interface DistressDecided {
  readonly __typename: 'DistressDecided';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Where cards will be passed; null if they will not. */
  readonly direction: Direction | null;
}

/** A seat chose the card that it will pass. */
export interface PassChosen {
  readonly __typename: 'PassChosen';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who chose. */
  readonly seat: number;
  /** The card, if the caller chose it. */
  readonly passedCard: Card | null;
}

/** Under the distress signal, one card moved from every hand to its neighbour. */
export interface CardsPassed {
  readonly __typename: 'CardsPassed';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Where the cards went. Never null here. */
  readonly direction: Direction | null;
  /** The card that the caller gave. Null for a spectator. */
  readonly passedCard: Card | null;
  /** The card that the caller got. Null for a spectator. */
  readonly receivedCard: Card | null;
  /** The card that JARVIS gave, which everyone sees. Null without JARVIS. */
  readonly jarvisPassedCard: Card | null;
  /** The card that JARVIS got, which lies face up. Null without JARVIS. */
  readonly jarvisReceivedCard: Card | null;
}

/** A random card moved from every hand to the left neighbour. */
export interface CardsDrawn {
  readonly __typename: 'CardsDrawn';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Which of JARVIS's piles, from 0, had its face-down card exchanged. Null without JARVIS. */
  readonly pile: number | null;
  /** The card that the caller gave. Null for a spectator. */
  readonly passedCard: Card | null;
  /** The card that the caller got. Null for a spectator. */
  readonly receivedCard: Card | null;
}

/** A player showed a card. */
export interface CardCommunicated {
  readonly __typename: 'CardCommunicated';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who showed it. */
  readonly seat: number;
  /** The card shown. */
  readonly card: Card;
  /** Null for the other players in a dead zone. */
  readonly hint: Hint | null;
}

/** A player made the lead wait until they communicate or skip. */
export interface HoldPlaced {
  readonly __typename: 'HoldPlaced';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The holder. */
  readonly seat: number;
}

/** A holder skipped, and did not communicate. */
export interface HoldReleased {
  readonly __typename: 'HoldReleased';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The holder. */
  readonly seat: number;
}

/** A hold ended because its holder was silenced. */
export interface HoldLapsed {
  readonly __typename: 'HoldLapsed';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The holder. */
  readonly seat: number;
}

/** A card was played to the trick. */
export interface CardPlayed {
  readonly __typename: 'CardPlayed';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who played it. */
  readonly seat: number;
  /** The card played. */
  readonly card: Card;
}

/** A trick was completed. */
export interface TrickWon {
  readonly __typename: 'TrickWon';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Counts from 1 in each attempt. */
  readonly trickNumber: number;
  /** The winner, who leads next. */
  readonly seat: number;
  /** The winning card. */
  readonly card: Card;
}

/** A trick completed tasks of one seat. In Mission Deep Sea, another seat may have won it. */
export interface TasksDone {
  readonly __typename: 'TasksDone';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Their owner. */
  readonly seat: number;
  /** The tasks' cards. Empty in Mission Deep Sea. */
  readonly cards: readonly Card[];
  /** The tasks' keys. Empty in Planet Nine. */
  readonly taskKeys: readonly string[];
}

/** Tasks can no longer be done. `AttemptEnded` follows in the same entry. */
export interface TasksFailed {
  readonly __typename: 'TasksFailed';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The tasks' cards. Empty in Mission Deep Sea. */
  readonly cards: readonly Card[];
  /** The tasks' keys. Empty in Planet Nine. */
  readonly taskKeys: readonly string[];
}

/** An objective was achieved, or failed. */
export interface ObjectiveDecided {
  readonly __typename: 'ObjectiveDecided';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The objective, with its new status. */
  readonly objective: Objective;
}

/** A player agreed to give up the attempt. This lapses when a trick is completed, a move is taken back, or they leave. */
export interface Conceded {
  readonly __typename: 'Conceded';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who agreed. */
  readonly seat: number;
}

/** A player withdrew their concession. */
export interface ConcessionWithdrawn {
  readonly __typename: 'ConcessionWithdrawn';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who withdrew it. */
  readonly seat: number;
}

/** A player asked to take back a move. See `Game.takeBackRequest`. */
export interface TakeBackAsked {
  readonly __typename: 'TakeBackAsked';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who asked. */
  readonly seat: number;
  /** The move in question. */
  readonly slip: Slip;
}

/** A player asked to call off the attempt. See `Game.takeBackRequest`. */
export interface CallOffAsked {
  readonly __typename: 'CallOffAsked';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who asked. */
  readonly seat: number;
}

/** A player answered a request to take back or call off. */
export interface TakeBackAnswered {
  readonly __typename: 'TakeBackAnswered';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who answered. */
  readonly seat: number;
  /** False ends the request. */
  readonly agree: boolean;
}

/** A player withdrew their request to take back or call off. One that lapses has no event. */
export interface TakeBackWithdrawn {
  readonly __typename: 'TakeBackWithdrawn';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who had asked. */
  readonly seat: number;
}

/** A move was taken back. The attempt's events from `slip.fromVersion` up to here no longer stand. */
export interface TakenBack {
  readonly __typename: 'TakenBack';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who had asked. */
  readonly seat: number;
  /** The move in question. */
  readonly slip: Slip;
}

/** The crew agreed to call off the attempt. `AttemptEnded` follows in the same entry. */
export interface CalledOff {
  readonly __typename: 'CalledOff';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who had asked. */
  readonly seat: number;
}

/** The attempt was won, lost or called off. */
export interface AttemptEnded {
  readonly __typename: 'AttemptEnded';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Which, and why. */
  readonly outcome: Outcome;
}

/** All that someone is told once they have left a game. */
export interface Departure {
  /** The game that they left. */
  readonly gameId: string;
  /** The entry that records it. */
  readonly version: number;
  /** Whether they went or were removed. */
  readonly cause: DepartureCause;
}

/** A stretch of a game's attempts. */
export interface AttemptPage {
  /** By number. One that has ended is shown as it ended. */
  readonly attempts: readonly Attempt[];
  /** How many attempts the game has had, a running one included. */
  readonly totalCount: number;
  /** True if later attempts follow. */
  readonly hasMore: boolean;
}

/** A stretch of a game's log. */
export interface HistoryPage {
  /** Consecutive entries, oldest first. Earlier ones exist unless the first has version 1. */
  readonly entries: readonly LogEntry[];
  /** True if later entries follow, up to the version of the game shown. */
  readonly hasMore: boolean;
}

/** A crew at a table, with its logbook: any number of attempts. */
export interface Game {
  /**
   * The game's id. It opens nothing for someone who neither plays nor watches. A past view has an id of
   * its own, the game's with `-v` and the version after it, so that a cache keeps the two apart. That
   * id too names the game wherever a game's id is asked for.
   */
  readonly id: string;
  /** Text that a player chose: show it as text, never as markup. */
  readonly name: string | null;
  /** The version of the newest entry that this view includes. */
  readonly version: number;
  /** The hash of that entry. Noted before entropy is drawn, it shows what the log then held. */
  readonly hash: string;
  /**
   * Rises with each new attempt, phase, question, choice, offer, draft turn and trick, with a
   * communication that a standing order makes, and with a take-back. It never repeats.
   */
  readonly step: number;
  /** LOBBY until every seat is taken, and again while one is free between attempts. */
  readonly status: GameStatus;
  /** For seated players only, with the scope PLAY, while the game is open. */
  readonly inviteCode: string | null;
  /** The hash of the server's seed for the next shuffle, which a contest ignores. Null once the game is closed. */
  readonly nextDealCommitment: string | null;
  /** Which game the table plays. Fixed when the game was created. */
  readonly edition: Edition;
  /** Fixed when the game was created. */
  readonly rules: Rules;
  /** By index. */
  readonly seats: readonly Seat[];
  /** The caller's present seat, in a past view too. Null for a spectator, and on the waiting list. */
  readonly mySeat: number | null;
  /** The running attempt, or else the latest. */
  readonly attempt: Attempt | null;
  /** The crew's record of the 50 missions. */
  readonly logbook: Logbook;
  /** The seats of the players whom the running attempt waits for. The commander stands for JARVIS. */
  readonly waitingFor: readonly number[];
  /** Every move that the caller may make now, those for JARVIS included. */
  readonly legalMoves: readonly Move[];
  /** The seat of the host. Null only while no person is seated; whoever joins next is then the host. */
  readonly hostSeat: number | null;
  /** False unless the host has let spectators in. */
  readonly allowsSpectators: boolean;
  /** Lets its holder watch. It is shown where `inviteCode` is, while spectators are allowed. */
  readonly spectatorCode: string | null;
  /** Who is watching: 50 at most. */
  readonly spectators: readonly Player[];
  /**
   * Who has joined during this attempt and waits for a bot's seat, in order. They see what a spectator
   * sees, and are seated when the attempt ends or a seat falls free.
   */
  readonly waitingList: readonly Player[];
  /** What the table has settled about waiting, take-backs and talk. */
  readonly pace: Pace;
  /** For what and for whom the game waits. Null once it is closed. */
  readonly waiting: Waiting | null;
  /** The version that the caller has marked with `markSeen`, or 0. `history` has what came after. */
  readonly seenVersion: number;
  /** The request to take back a move or call off the attempt, while it waits for answers. */
  readonly takeBackRequest: TakeBackRequest | null;
  /**
   * True if `askTakeBack` would be accepted from the caller now. It is not once a hidden card has been
   * turned up, passed or drawn since their move, or while a mission's clock runs.
   */
  readonly canAskTakeBack: boolean;
  /** True if `askCallOff` would be accepted from the caller now. */
  readonly canAskCallOff: boolean;
  /** True if the game waits for the caller's move, in a practice attempt or with bots in all other seats. */
  readonly canAskForHint: boolean;
  /** True if the caller may vote to remove the host, who keeps the table waiting. See `removePlayer`. */
  readonly canVoteOutHost: boolean;
  /** True if the caller is not the host, and has waited long enough to set a deadline. See `setPace`. */
  readonly canSetDeadlineForHost: boolean;
  /** False while `sendMessage` takes only one of `phrases`. */
  readonly allowsFreeText: boolean;
  /** Where the logbook came from, if the game was created with `continueFrom`. */
  readonly continues: EarlierEntry | null;
  /** Null unless the game was created with an `entryCode`. */
  readonly contest: ContestEntry | null;
}

/** The rules that a game is played by. */
export interface Rules {
  /** Play without green and without rocket 1. For two or three players of Planet Nine. */
  readonly challengeDeck: boolean;
  /** False leaves out the vote before each attempt. */
  readonly distressSignal: boolean;
  /** House rule: players may also communicate while a trick is under way. */
  readonly communicateAnyTime: boolean;
  /** House rule: a rocket may be played even by a seat that could follow suit. */
  readonly rocketsAnyTime: boolean;
  /** House rule: with fewer tasks than seats, a seat may leave them to the seats after it. Always on in Mission Deep Sea. */
  readonly skipInDraft: boolean;
  /** House rule of Planet Nine: five players get the handover in every mission with tasks. */
  readonly handoverAlways: boolean;
  /** True if the missions that have a `Mission.timed` form are played against the clock. */
  readonly realTime: boolean;
}

/** Play goes by rising index. A seat's left neighbour is the next one. */
export interface Seat {
  /** Counts from 0. */
  readonly index: number;
  /** Who plays it. */
  readonly kind: SeatKind;
  /** Null while the seat is free, and for JARVIS. */
  readonly player: Player | null;
  /**
   * What to call this seat: its player's name, numbered if another at the table looks the same, as in
   * "Chie (2)". Null while it is free. Show it as text, never as markup.
   */
  readonly name: string | null;
  /** The seats that have voted to remove this seat's player. */
  readonly removalVotes: readonly number[];
  /** The holiday of this seat's player that is under way or to come. */
  readonly holiday: Holiday | null;
}

/** What a crew must do in one deal. */
export interface Mission {
  /** The game that it belongs to. */
  readonly edition: Edition;
  /** Null for a custom mission. */
  readonly number: number | null;
  /** What the crew must do, in a sentence or two. The other fields say the same as data. */
  readonly description: string;
  /** What the mission adds to the usual rules. */
  readonly specialRules: readonly SpecialRule[];
  /** How many tasks are drawn. 0 if they are drawn up to a `difficulty`. */
  readonly taskCount: number;
  /** In Mission Deep Sea, what the difficulties of the drawn tasks add up to. Null if none are drawn. */
  readonly difficulty: number | null;
  /** The keys of the tasks that every attempt has, in place of drawn ones. */
  readonly fixedTaskKeys: readonly string[];
  /** They go on the tasks in draw order. */
  readonly tokens: readonly OrderToken[];
  /** Null without tasks. */
  readonly assignment: Assignment | null;
  /** How the crew may communicate. */
  readonly communication: CommunicationMode;
  /** True if `communication` is CURRENTS. Unfamiliar terrain can hide hints too: see `Attempt.communication`. */
  readonly deadZone: boolean;
  /** The first trick before which players may communicate. */
  readonly disruption: number | null;
  /** True if, with five players, one task may change owner before play. */
  readonly handover: boolean;
  /** How long the tricks may take. Null unless this attempt is played against the clock. */
  readonly seconds: number | null;
  /** How a table with `Rules.realTime` plays it. Null if it is never played against the clock. */
  readonly timed: TimedMission | null;
  /** False if it adds nothing to the score: a custom mission, or one of 33 to 50 in Mission Deep Sea. */
  readonly scored: boolean;
}

/** A mission as it is played against the clock. */
export interface TimedMission {
  /** How long the tricks may take. */
  readonly seconds: number;
  /** What the tasks add up to. */
  readonly difficulty: number;
  /** How the crew may communicate. */
  readonly communication: CommunicationMode;
}

/** One deal of one mission. */
export interface Attempt {
  /** Identifies this attempt of this view of the game, for a cache. Operations take `number`. */
  readonly id: string;
  /** Counts from 1 through the whole game. */
  readonly number: number;
  /** What the crew must do. */
  readonly mission: Mission;
  /** True for a custom mission, a chosen deal or a mission already won: the logbook ignores it. */
  readonly practice: boolean;
  /** True if the player who started the attempt chose the cards, and so knows them all. */
  readonly chosenDeal: boolean;
  /** What the attempt is busy with. */
  readonly phase: Phase;
  /** What is being decided, in a sentence for the caller. */
  readonly prompt: string;
  /** The same as data. Null once the attempt has ended, when the prompt tells the `outcome`. */
  readonly decision: Decision | null;
  /** The seat that was dealt rocket 4. */
  readonly commander: number;
  /** The caller's cards, a communicated one included. Null for a spectator. */
  readonly hand: readonly Card[] | null;
  /** By seat. */
  readonly crew: readonly CrewMember[];
  /** In draw order. */
  readonly tasks: readonly Task[];
  /** The two seats that share the tasks under TWO_VOLUNTEERS, the giver first. Otherwise empty. */
  readonly volunteers: readonly number[];
  /** How the crew may communicate in this attempt. Never UNFAMILIAR. */
  readonly communication: CommunicationMode;
  /** Under RAPTURE, how many communications the crew has left. Otherwise null. */
  readonly communicationsLeft: number | null;
  /**
   * The cards that the caller could show, also between windows, when `SetStandingOrdersInput.communicate`
   * takes them. Empty once the caller may no longer communicate in this attempt.
   */
  readonly communicable: readonly Communication[];
  /** The mission's goals other than task cards. */
  readonly objectives: readonly Objective[];
  /** Where the crew agreed to pass cards under the distress signal; null unless it did. */
  readonly passDirection: Direction | null;
  /** The card that the caller chose to pass. It stays in the hand until everyone has chosen. */
  readonly passedCard: Card | null;
  /** The card that the caller got under the distress signal. */
  readonly receivedCard: Card | null;
  /** How many tricks the hands last for. */
  readonly trickCount: number;
  /**
   * When the clock of a real-time mission runs out, by the server's time. A move at or after it is
   * refused, and the attempt is lost. Null unless that clock is running.
   */
  readonly timeUpAt: string | null;
  /** The trick being played; it has no plays before the lead. Null outside the TRICKS phase. */
  readonly currentTrick: Trick | null;
  /** Completed tricks. */
  readonly tricks: readonly Trick[];
  /** Null until the attempt has ended. */
  readonly outcome: Outcome | null;
  /**
   * True if it was lost with tasks of Mission Deep Sea that `StartAttemptInput.keepTasks` can keep.
   * Those of a chosen deal cannot be kept for a mission that is still to be won.
   */
  readonly tasksCanBeKept: boolean;
  /** The task on offer in the HANDOVER phase, until it is answered. */
  readonly offer: Offer | null;
  /** The card chosen for JARVIS to pass. Only the commander sees it until the cards have moved. */
  readonly jarvisPassedCard: Card | null;
  /** The card that JARVIS got under the distress signal, which everyone sees. */
  readonly jarvisReceivedCard: Card | null;
  /** What was hidden. Null until the attempt has ended, and then the same for everyone, spectators too. */
  readonly reveal: Reveal | null;
  /** The entry that dealt it. */
  readonly firstVersion: number;
  /** The entry that ended it; null while it is running. */
  readonly lastVersion: number | null;
  /** The seats that changed hands while it ran. Whoever held two of them has seen both hands. */
  readonly seatChanges: readonly SeatChange[];
  /** The moves that were taken back, oldest first. The rest of this view shows only the play that stands. */
  readonly takeBacks: readonly TakeBack[];
  /** How often players have asked for a hint. `HintAsked` in the history says who did, and when. */
  readonly hintsUsed: number;
}

/** A seat that more than one person or bot held during an attempt. */
export interface SeatChange {
  /** The seat's index. */
  readonly seat: number;
  /** From the one who was dealt the hand on, each once. */
  readonly holders: readonly Player[];
}

/** What the table knows of one seat in an attempt. */
export interface CrewMember {
  /** The seat's index. */
  readonly seat: number;
  /** How many cards it holds. */
  readonly cardCount: number;
  /** How many tricks it has won. */
  readonly tricksWon: number;
  /** Its duty in a special mission. */
  readonly role: Role | null;
  /** The latest answer to the question being decided. */
  readonly answer: Answer | null;
  /** Its vote on the distress signal, once cast. */
  readonly vote: DistressVote | null;
  /** The latest of `communications`. */
  readonly communication: Communication | null;
  /** The cards that it has shown, in order. They stay after they are played. Only RAPTURE allows several. */
  readonly communications: readonly Communication[];
  /** True while its hold is in force. */
  readonly holding: boolean;
  /** True if it has agreed to give up since the last completed trick. */
  readonly conceded: boolean;
  /** JARVIS's playable cards; empty for the others. */
  readonly faceUp: readonly Card[];
  /** JARVIS's places on the table, which keep their order; empty for the others. */
  readonly piles: readonly Pile[];
}

/** One of JARVIS's places on the table. */
export interface Pile {
  /** The card that can be played from it, if any. */
  readonly faceUp: Card | null;
  /** True while a face-down card lies there. */
  readonly hasFaceDown: boolean;
}

/** A task that its owner would hand over. */
export interface Offer {
  /** The owner. */
  readonly seat: number;
  /** The seat that has to answer. */
  readonly toSeat: number;
  /** The task's card. */
  readonly card: Card;
}

/** The secrets of an attempt that has ended. */
export interface Reveal {
  /** As they were dealt, by seat, in the form of `DealInput.hands`. */
  readonly hands: readonly (readonly Card[])[];
  /** The tasks of Planet Nine, in draw order, also those that were never turned up. */
  readonly tasks: readonly Card[];
  /** The tasks of Mission Deep Sea, in the form of `DealInput.taskKeys`. */
  readonly taskKeys: readonly string[];
  /** The cards that moved under the distress signal. */
  readonly passes: readonly Pass[];
  /** The cards that moved in a mission's random draw. */
  readonly draws: readonly Pass[];
  /** For each trick that was begun, the hands by seat as it was led, JARVIS's face-down cards included. */
  readonly handsAtLead: readonly (readonly (readonly Card[])[])[];
  /** The trick in the middle of which the attempt ended, if it did. It is not in `Attempt.tricks`. */
  readonly unfinishedTrick: Trick | null;
}

/** A request for a hint. */
export interface AskForHintInput {
  /** The game's id. */
  readonly gameId: string;
  /** Refuse with VERSION_CONFLICT unless the game is at this version. */
  readonly expectedVersion?: number | null;
  /** Refuse with VERSION_CONFLICT unless `Game.step` is this. */
  readonly expectedStep?: number | null;
  /** Works as in `MakeMoveInput`. */
  readonly idempotencyKey?: string | null;
}

/** What a bot would do in the caller's seat, knowing only what the caller may know. */
export interface MoveHint {
  /** Unless it is DONE, the other fields are null. */
  readonly status: MoveHintStatus;
  /** One of the caller's `legalMoves`. It may be a communication, after which they can ask again. */
  readonly move: Move | null;
  /** The bot's estimate of the chance, from 0 to 100, that a crew of bots would win after this move. */
  readonly winPercent: number | null;
  /** One sentence about the move, for the player. */
  readonly reason: string | null;
}

/** How far a hint has come. */
export type MoveHintStatus =
  /** It is being worked out. Ask again in a moment. */
  | 'PENDING'
  /** It is ready. */
  | 'DONE'
  /** The bot failed, and has no hint for this position. */
  | 'FAILED';

/** A player asked for a hint. Only they are told what it said. */
export interface HintAsked {
  readonly __typename: 'HintAsked';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who asked. */
  readonly seat: number;
}

/** What could have been made of an attempt that has ended, with all hands known. It never guesses. */
export interface Analysis {
  /** The attempt's number. */
  readonly number: number;
  /** Until it is DONE, the fields after `summary` are null. */
  readonly status: AnalysisStatus;
  /** What was found, in a sentence or two. */
  readonly summary: string;
  /** The same for a program. */
  readonly finding: Finding | null;
  /** Whether it could be won once play began. Null if it ended before. */
  readonly winnable: Winnability | null;
  /** If it could: cards that win it, from the first lead. They begin with those really played. */
  readonly line: readonly Play[] | null;
  /** The first card after which it could not be won. Null unless `finding` is LOST_BY_A_CARD. */
  readonly losingCard: LosingCard | null;
}

/** How far an analysis has come. */
export type AnalysisStatus =
  /** It is being worked out. Ask again in a moment. */
  | 'PENDING'
  /** It is kept, and stays as it is. */
  | 'DONE';

/** What an analysis found. */
export type Finding =
  /** The crew won. */
  | 'WON'
  /** The attempt ended before the TRICKS phase. */
  | 'NOT_PLAYED'
  /** Once play began, no order of cards could win. */
  | 'LOST_FROM_THE_START'
  /** It could be won until `Analysis.losingCard` was played. */
  | 'LOST_BY_A_CARD'
  /** It could still be won when it was conceded, or its game was closed. */
  | 'STILL_WINNABLE'
  /** The search ran out of its budget. `Analysis.winnable` may be known all the same. */
  | 'UNKNOWN';

/** Whether a crew that saw every hand could win. */
export type Winnability =
  /** A winning line was found. */
  | 'WINNABLE'
  /** It is proved that there is none. */
  | 'UNWINNABLE'
  /** The search ran out of its budget. */
  | 'UNKNOWN';

/** A card before which an attempt is proved winnable, and after which it is proved lost. */
export interface LosingCard {
  /** Whose card it was. */
  readonly seat: number;
  /** The card played. */
  readonly card: Card;
  /** The number of its trick. */
  readonly trick: number;
  /** The entry that played it. */
  readonly version: number;
  /** A card of that seat's that would have kept the attempt alive. */
  readonly alternative: Card;
  /** Cards that win from there, beginning with `alternative`. */
  readonly line: readonly Play[];
}

/** A card that moved from one hand to another. */
export interface Pass {
  /** Who gave it. */
  readonly seat: number;
  /** Who got it. */
  readonly toSeat: number;
  /** The card. */
  readonly card: Card;
}

/** A card that a player has shown. */
export interface Communication {
  /** The card shown. */
  readonly card: Card;
  /** Null for the other players in a dead zone. */
  readonly hint: Hint | null;
}

/** What one seat must do: win a card in Planet Nine, or meet a condition in Mission Deep Sea. */
export interface Task {
  /** What its owner must do, in a sentence. */
  readonly description: string;
  /** The card to win. Null while it lies face down, and in Mission Deep Sea. */
  readonly card: Card | null;
  /** When it must be done; null if at any time. */
  readonly token: OrderToken | null;
  /** The seat that must do it; null until it is assigned. */
  readonly owner: number | null;
  /** How far it has come. */
  readonly status: Progress;
  /** Names a task of Mission Deep Sea, such as `no-pink`. Null in Planet Nine. */
  readonly key: string | null;
  /** What it counts towards the mission's difficulty at this table. Null in Planet Nine. */
  readonly difficulty: number | null;
  /** The description as data. Null in Planet Nine. */
  readonly rule: TaskRule | null;
  /** The seats that marked it in the WISHES phase. */
  readonly wantedBy: readonly number[];
  /** The number of tricks that its owner predicted. Null until then, and while it is hidden from the caller. */
  readonly prediction: number | null;
  /** What its owner has gathered towards it. Null until it is assigned, and in Planet Nine. */
  readonly progress: TaskProgress | null;
}

/** One of the 96 tasks of Mission Deep Sea, at a table of one size. */
export interface TaskCard {
  /** Its `Task.key`. */
  readonly key: string;
  /** What its owner must do, in a sentence. */
  readonly description: string;
  /** What it counts towards a mission's difficulty. */
  readonly difficulty: number;
  /** The description as data. */
  readonly rule: TaskRule;
}

/** What a task asks. `TaskKind` says which fields each kind has. The rest are null or empty. */
export interface TaskRule {
  /** Which kind of task it is. */
  readonly kind: TaskKind;
  /** The cards that it is about. */
  readonly sets: readonly CardSet[];
  /** How two counts must compare. */
  readonly relation: Relation | null;
  /** Whose tricks the owner's are compared with. */
  readonly than: Rivals | null;
  /** The lowest number that is allowed. */
  readonly min: number | null;
  /** The highest number that is allowed. */
  readonly max: number | null;
  /** The numbers of tricks. */
  readonly tricks: readonly number[] | null;
  /** True if it is about the last trick. */
  readonly lastTrick: boolean | null;
  /** True if the owner may win no other trick. */
  readonly noOtherTrick: boolean | null;
  /** Set if the owner names the number of tricks. */
  readonly predicted: PredictionKind | null;
}

/** The kinds of task in Mission Deep Sea. Each says what the owner must do. */
export type TaskKind =
  /** Win every card of the one set. With `lastTrick`, win them in the last trick. */
  | 'WIN_CARDS'
  /** Of each set, win from its `min` to its `max` cards. */
  | 'CARD_COUNT'
  /** Win all nine cards of any one colour. */
  | 'WHOLE_COLOR'
  /** Win MORE cards of the first set than of the second, or an EQUAL number that is not 0. */
  | 'COMPARE_COLORS'
  /** Win a trick with a card of the first set. If there is a second, the trick must hold another card of that. */
  | 'WIN_WITH'
  /** Win a trick whose cards are all of the one set. */
  | 'TRICK_VALUES'
  /** Win a trick with no submarine, whose values add up to from `min` to `max`. */
  | 'TRICK_SUM'
  /** Win a trick with equally many cards of both sets, and at least one of each. */
  | 'TRICK_COLORS'
  /** Win `tricks`, and see `lastTrick` and `noOtherTrick`. If `max` is 0, win none of `tricks`. */
  | 'WHICH_TRICKS'
  /** Win from `min` to `max` tricks, or exactly the number that was `predicted`. */
  | 'TRICK_COUNT'
  /** Win `min` tricks in a row, and see `noOtherTrick`. */
  | 'RUN'
  /** Never win two tricks in a row. */
  | 'NO_RUN'
  /** Win a number of tricks that has `relation` to the tricks of `than`. */
  | 'COMPARE_TRICKS'
  /** Never lead a card of the one set. */
  | 'NEVER_LEAD';

/** Some cards. Exactly one of the three lists is not null. */
export interface CardSet {
  /** These very cards. */
  readonly cards: readonly Card[] | null;
  /** All cards of these suits. */
  readonly suits: readonly Suit[] | null;
  /** All colour cards of these values. Submarines never count. */
  readonly values: readonly number[] | null;
  /** For CARD_COUNT: the fewest that the owner must win. */
  readonly min: number | null;
  /** For CARD_COUNT: the most that the owner may win. Null for no limit. */
  readonly max: number | null;
}

/** How one count must compare with another at the end. */
export type Relation =
  /** Strictly higher. */
  | 'MORE'
  /** Strictly lower. */
  | 'FEWER'
  /** The same. */
  | 'EQUAL';

/** Whose tricks a task compares its owner's with. */
export type Rivals =
  /** The captain's. The captain cannot own such a task. */
  | 'COMMANDER'
  /** Those of each other seat, one at a time. */
  | 'EACH_OTHER'
  /** Those of all other seats, added up. */
  | 'ALL_OTHERS';

/** Who knows a prediction. */
export type PredictionKind =
  /** Everyone, at once. */
  | 'OPEN'
  /** Only the player who made it, until the attempt ends. */
  | 'HIDDEN';

/** How far the owner of a task has come, counting completed tricks. */
export interface TaskProgress {
  /** In words, such as '2 of 3 nines'. */
  readonly summary: string;
  /** The same as data. */
  readonly tallies: readonly Tally[];
}

/** Something that a task counts. */
export interface Tally {
  /** What is counted, in English and in the plural. */
  readonly of: string;
  /** How many there are so far. */
  readonly count: number;
  /** The lowest count that meets the task. Null if there is none, or if it is a hidden prediction. */
  readonly min: number | null;
  /** The highest count that meets the task. Null in the same cases. */
  readonly max: number | null;
}

/** A goal of a special mission. */
export interface Objective {
  /** What must hold, in a sentence. */
  readonly description: string;
  /** The same as data. */
  readonly rule: SpecialRule;
  /** The seat that it falls to; null if to the whole crew. */
  readonly seat: number | null;
  /** How far it has come. */
  readonly status: Progress;
}

/** One card from every seat. */
export interface Trick {
  /** Counts from 1 in each attempt. */
  readonly number: number;
  /** The seat that plays first. */
  readonly leader: number;
  /** In the order played. */
  readonly plays: readonly Play[];
  /** Null until the trick is complete. */
  readonly winner: number | null;
}

/** A card in a trick. */
export interface Play {
  /** Who played it. */
  readonly seat: number;
  /** The card played. */
  readonly card: Card;
}

/** How an attempt ended. */
export interface Outcome {
  /** True if the crew completed the mission. */
  readonly won: boolean;
  /** Why, in a sentence: 'Ana won green 2, the task of Ben.' */
  readonly summary: string;
  /** Why, for a program. */
  readonly reason: OutcomeReason;
  /** The trick in which it ended; null if before play. */
  readonly trick: number | null;
  /** The seat concerned, where `reason` names one. */
  readonly seat: number | null;
  /** The card concerned, where `reason` names one. */
  readonly card: Card | null;
  /** The owner of `taskKey`, or the seat that had to win the card for TASK_WON_BY_OTHER and CARD_WON_BY_OTHER. */
  readonly owner: number | null;
  /** The order token that was not kept, for TASK_OUT_OF_ORDER. */
  readonly token: OrderToken | null;
  /** The task of Mission Deep Sea that failed, if one did. */
  readonly taskKey: string | null;
}

/** What an attempt waits for. It is the same for everyone. */
export interface Decision {
  /** What has to be done. `DecisionKind` says which other fields each kind has. */
  readonly kind: DecisionKind;
  /** The seats that must do it. The commander acts for JARVIS's. */
  readonly seats: readonly number[];
  /** The role that is being given. */
  readonly role: Role | null;
  /** The card of the task that is being given or offered. */
  readonly card: Card | null;
  /** The key of the task of Mission Deep Sea that is being given. */
  readonly taskKey: string | null;
  /** The number of the trick. */
  readonly trick: number | null;
  /** The suit that was led. */
  readonly ledSuit: Suit | null;
}

/** The kinds of thing that an attempt can wait for. A SKIP among the legal moves makes one optional. */
export type DecisionKind =
  /** Swap the order tokens of two tasks. */
  | 'SWAP_TOKENS'
  /** Move one order token to a task that has none. */
  | 'MOVE_TOKEN'
  /** Answer the commander about taking `role`, or the task `card`, or with neither all the tasks. */
  | 'ANSWER'
  /** Name the seat that gets `role`, or the task `card`, or with neither all the tasks. */
  | 'CHOOSE_SEAT'
  /** Take a task. */
  | 'TAKE_TASK'
  /** Offer one of one's tasks to another seat. */
  | 'OFFER_TASK'
  /** Accept or decline the task `card`. `Attempt.offer` says whose it is. */
  | 'ANSWER_OFFER'
  /** Mark any tasks that one would like, and then SKIP. */
  | 'WANT_TASKS'
  /** Give the task `taskKey` to a seat. */
  | 'GIVE_TASK'
  /** Predict a number of tricks. */
  | 'PREDICT'
  /** Vote on the distress signal. */
  | 'VOTE_DISTRESS'
  /** Choose a colour card to pass in `Attempt.passDirection`. */
  | 'PASS_CARD'
  /** Communicate or skip, so that `trick` can be led. */
  | 'COMMUNICATE_OR_SKIP'
  /** Lead `trick`. */
  | 'LEAD'
  /** Play to `trick`, in which `ledSuit` was led. */
  | 'FOLLOW';

/** One of a mission's own rules. `SpecialRuleKind` says which fields each kind has. The rest are null. */
export interface SpecialRule {
  /** Which rule it is. */
  readonly kind: SpecialRuleKind;
  /** The role that it gives, or whose holder it binds. */
  readonly role: Role | null;
  /** True if it binds the commander. */
  readonly forCommander: boolean;
  /** Whom the commander may name. */
  readonly among: Nominees | null;
  /** What the crew may answer first. Empty if they are not asked. */
  readonly answers: readonly Answer[] | null;
  /** A card. */
  readonly card: Card | null;
  /** A colour. */
  readonly suit: Suit | null;
  /** Several suits. */
  readonly suits: readonly Suit[] | null;
  /** A card's value, from 1 to 9. */
  readonly value: number | null;
  /** A number of tricks. */
  readonly count: number | null;
  /** The number of the trick after which it happens. */
  readonly afterTrick: number | null;
  /** The numbers of tricks. */
  readonly tricks: readonly number[] | null;
  /** True if the last trick must be won too. */
  readonly lastTrick: boolean | null;
  /** True if no other trick may be won. */
  readonly noOtherTrick: boolean | null;
}

/** The kinds of special rule. The holder is the commander if `forCommander`, and else the seat with `role`. */
export type SpecialRuleKind =
  /** The commander gives `role` to one seat `among` some, after the others have given their `answers`. */
  | 'NOMINATE'
  /** The commander may first swap two order tokens. */
  | 'SWAP_TOKENS'
  /** The commander may first move one order token to a task that has none. */
  | 'MOVE_TOKEN'
  /** The seat left of whoever is dealt `card` gets `role`. */
  | 'ROLE_LEFT_OF_HOLDER'
  /** After trick `afterTrick`, a random card moves from every hand to the left. */
  | 'DRAW_FROM_NEIGHBOR'
  /** `count` tricks must be won with a colour card of `value`. */
  | 'WIN_WITH_VALUE'
  /** No colour card of `value` may win a trick. */
  | 'NO_WIN_WITH_VALUE'
  /** The holder must win every card of `suit`. */
  | 'WINS_COLOR'
  /** Every rocket must win a trick. */
  | 'EACH_ROCKET_WINS'
  /** The rockets must be played from the lowest up. */
  | 'ROCKETS_IN_ORDER'
  /** The holder may not win a trick with a rocket. */
  | 'NO_WIN_WITH_ROCKET'
  /** No seat may ever be two tricks ahead of another. */
  | 'BALANCED_TRICKS'
  /** The holder must win exactly `count` tricks. */
  | 'WINS_TRICK_COUNT'
  /** The holder must win `tricks`. See also `lastTrick` and `noOtherTrick`. */
  | 'WINS_TRICKS'
  /** The task with the token LAST must be won in the final trick. */
  | 'LAST_TASK_IN_FINAL_TRICK'
  /** No seat may ever have won two more colour cards of `value` than another. */
  | 'BALANCED_VALUE'
  /** No trick may be led with a card of `suits`. */
  | 'NOBODY_LEADS'
  /** The winner of the first trick must always have more tricks than any other seat. */
  | 'FIRST_WINNER_STAYS_AHEAD'
  /** `card` must be the last card of the last trick. */
  | 'LAST_CARD';

/** Whom the commander may give a role. A seat that has one already never counts. */
export type Nominees =
  /** Any seat, their own too. */
  | 'ALL_SEATS'
  /** Any other seat, JARVIS's too. */
  | 'OTHER_SEATS'
  /** Any other player, but not JARVIS. */
  | 'OTHER_PLAYERS';

/** A crew's record of the 50 missions. Practice leaves it alone. */
export interface Logbook {
  /** The sum over the missions won. Lower is better. */
  readonly score: number;
  /** Null once all 50 are won. In a contest it is one of `ContestEntry.openMissions`, or null if none is left. */
  readonly nextMission: number | null;
  /** The missions tried, by number. */
  readonly missions: readonly MissionRecord[];
}

/** One line of the logbook. */
export interface MissionRecord {
  /** The mission's number. */
  readonly mission: number;
  /** Attempts started. One that was called off counts only if this mission was dealt next. */
  readonly attempts: number;
  /** How many deals of it were called off, whether or not they count. */
  readonly calledOff: number;
  /** True once cards were passed in any attempt at it. */
  readonly distress: boolean;
  /** True once an attempt at it was won. */
  readonly won: boolean;
  /** Attempts, plus 1 with distress. 0 for a mission that is not `Mission.scored`. */
  readonly score: number;
  /** The tasks that `StartAttemptInput.keepTasks` would keep at this mission. Empty if there are none. */
  readonly lostTaskKeys: readonly string[];
}

/** A page of a player's games. */
export interface GameConnection {
  /** How many games all the pages hold. */
  readonly totalCount: number;
  /** Each as it is now. */
  readonly nodes: readonly Game[];
  /** Where the page ends. */
  readonly pageInfo: PageInfo;
}

/** Where a page ends. */
export interface PageInfo {
  /** True if more follow. */
  readonly hasNextPage: boolean;
  /** The `after` of the next page. Null for an empty one. */
  readonly endCursor: string | null;
}

/** A change to a player's inbox. */
export interface InboxUpdate {
  /** The game that changed. Null in the first message. */
  readonly gameId: string | null;
  /** That game as it is now. Null if the player neither has nor awaits a seat in it any more. */
  readonly game: Game | null;
}

/** How far a player has followed a game. */
export interface MarkSeenInput {
  /** The game's id. */
  readonly gameId: string;
  /** From 1 to the game's version. */
  readonly version: number;
}

/** How far a player has followed a game. */
export interface Seen {
  /** The game's id. */
  readonly gameId: string;
  /** The highest version that any of their clients has marked. */
  readonly seenVersion: number;
}

/** For what and for whom a game waits. */
export interface Waiting {
  /** What has to happen next. */
  readonly kind: WaitKind;
  /** The same in a sentence for the caller. For a MOVE it is the prompt, whose data is `Attempt.decision`. */
  readonly summary: string;
  /** The seats that nobody has. */
  readonly freeSeats: readonly number[];
  /** When the caller's turn began, or else the oldest turn, or the wait for a deal or for players. */
  readonly since: string;
  /** That of the caller's turn, or else the earliest. Null if no clock runs, and in a past view. */
  readonly deadline: string | null;
  /** One for each seat of `Game.waitingFor`. */
  readonly turns: readonly Turn[];
  /** True after ten missed deadlines in a row. Clocks and dealing then rest until a player acts. */
  readonly paused: boolean;
}

/** What a game needs in order to go on. */
export type WaitKind =
  /** A move in the running attempt. */
  | 'MOVE'
  /** Any player has to start an attempt. */
  | 'DEAL'
  /** A free seat has to be taken. */
  | 'PLAYERS';

/** One seat's being waited for. */
export interface Turn {
  /** The seat. */
  readonly seat: number;
  /** When it began. */
  readonly since: string;
  /** Allows for the player's quiet hours and holiday. Null if no clock runs, and in a past view. */
  readonly deadline: string | null;
}

/** What caused an entry. */
export type Origin =
  /** A request of a player or a spectator. */
  | 'PLAYER'
  /** A player's standing order or place on the waiting list, or the table's order to deal. */
  | 'STANDING_ORDER'
  /** A reminder, a missed deadline, or the end of a mission's clock. */
  | 'DEADLINE'
  /** A computer player. */
  | 'BOT';

/** What a table has settled about waiting. */
export interface Pace {
  /** How long a turn may take, not counting quiet hours and holidays. Null for no deadlines. */
  readonly turnMinutes: number | null;
  /** What a missed deadline does. */
  readonly onExpiry: Expiry;
  /** False if a card must be played by hand even when it is the only legal one. */
  readonly allowsForcedPlay: boolean;
  /** True if the logbook's next mission is dealt as soon as an attempt has ended. */
  readonly autoDeal: boolean;
  /** False if no move may be taken back, and no attempt called off. */
  readonly allowsTakeBacks: boolean;
  /** True if the crew may write any text during an attempt, although the rules forbid talk about cards. */
  readonly allowsFreeTalk: boolean;
}

/** Changes to a pace. What is left out stays as it is. */
export interface PaceInput {
  /** From 1 to 20160, which is 14 days. Null ends the deadlines. */
  readonly turnMinutes?: number | null;
  /** What a missed deadline does. At first it is REMIND. */
  readonly onExpiry?: Expiry | null;
  /** False forbids `playForcedCards`, since a quick card tells the others something. */
  readonly allowsForcedPlay?: boolean | null;
  /** True deals the logbook's next mission as soon as an attempt has ended. */
  readonly autoDeal?: boolean | null;
  /** False forbids `askTakeBack` and `askCallOff`. At first it is true. */
  readonly allowsTakeBacks?: boolean | null;
  /** True allows any text in `sendMessage` during an attempt. An audit reports it. At first it is false. */
  readonly allowsFreeTalk?: boolean | null;
}

/** What a missed deadline does. A reminder always comes first, after three quarters of the turn. */
export type Expiry =
  /** The player is told, and the clock starts again. */
  | 'REMIND'
  /** The player leaves, and the invite code fills the seat. If all the people are overdue, it only reminds. */
  | 'OPEN_SEAT'
  /** A bot makes the move, from what the player could know. */
  | 'MAKE_MOVE';

/** A new pace for a game. */
export interface SetPaceInput {
  /** The game's id. */
  readonly gameId: string;
  /** What to change. */
  readonly pace: PaceInput;
  /** Refuse with VERSION_CONFLICT unless the game is at this version. */
  readonly expectedVersion?: number | null;
  /** Works as in `MakeMoveInput`. */
  readonly idempotencyKey?: string | null;
}

/** A player to nudge. */
export interface NudgePlayerInput {
  /** The game's id. */
  readonly gameId: string;
  /** One of `Game.waitingFor`, other than the caller's or a bot's. */
  readonly seat: number;
  /** Refuse with VERSION_CONFLICT unless the game is at this version. */
  readonly expectedVersion?: number | null;
  /** Works as in `MakeMoveInput`. */
  readonly idempotencyKey?: string | null;
}

/** The pace was set. */
export interface PaceChanged {
  readonly __typename: 'PaceChanged';
  /** One sentence for a game log. */
  readonly summary: string;
  /** As it is from now on. */
  readonly pace: Pace;
}

/** A player told another that the crew is waiting. */
export interface Nudged {
  readonly __typename: 'Nudged';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Who nudged. */
  readonly seat: number;
  /** Whom. */
  readonly toSeat: number;
}

/** Three quarters of a turn have run. */
export interface TurnReminded {
  readonly __typename: 'TurnReminded';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Whose turn it is. */
  readonly seat: number;
}

/** A turn ran out. Any move or departure follows in the same entry. */
export interface DeadlinePassed {
  readonly __typename: 'DeadlinePassed';
  /** One sentence for a game log. */
  readonly summary: string;
  /** Whose turn it was. */
  readonly seat: number;
  /** What was done about it. */
  readonly action: Expiry;
}

/**
 * A card that was played, or a task that was taken or given out. With neither `card` nor `taskKey`, it
 * is a choice or an answer that gave tasks to a seat.
 */
export interface Slip {
  /** The entry that holds the move. */
  readonly fromVersion: number;
  /** The trick that the card was played to. Null for a task. */
  readonly trick: number | null;
  /** The card, or the card of a task of Planet Nine. */
  readonly card: Card | null;
  /** The `Task.key` of a task of Mission Deep Sea. */
  readonly taskKey: string | null;
}

/** A move that was taken back, with whatever had followed it. */
export interface TakeBack {
  /** The entry that undid the move. */
  readonly version: number;
  /** Who asked. The commander asks for JARVIS. */
  readonly seat: number;
  /** The move. */
  readonly slip: Slip;
}

/** What a player asks the crew to agree to. */
export type TakeBackKind =
  /** To take back their last card or task. */
  | 'TAKE_BACK'
  /** To call off the attempt. */
  | 'CALL_OFF';

/**
 * A request that waits for the crew's answers. It lapses if the player who asked moves or leaves, or
 * if play reaches a point at which it could no longer be asked.
 */
export interface TakeBackRequest {
  /** Identifies this request, for a cache. */
  readonly id: string;
  /** The entry that asked. */
  readonly version: number;
  /** What is asked. */
  readonly kind: TakeBackKind;
  /** Who asked. */
  readonly seat: number;
  /** The move to take back. Null for a call-off. */
  readonly slip: Slip | null;
  /** The seats of the people who have yet to agree. They are not in `Game.waitingFor` for this. */
  readonly waitingFor: readonly number[];
  /** The request in a sentence: 'Ana asks to take back pink 7 from trick 3.' */
  readonly summary: string;
}

/** An answer to `Game.takeBackRequest`. */
export interface AnswerTakeBackInput {
  /** The game's id. */
  readonly gameId: string;
  /** False ends the request. */
  readonly agree: boolean;
  /** Refuse with VERSION_CONFLICT unless `TakeBackRequest.version` is this, so that no other request is answered. */
  readonly requestVersion?: number | null;
  /** Refuse with VERSION_CONFLICT unless the game is at this version. */
  readonly expectedVersion?: number | null;
  /** Works as in `MakeMoveInput`. */
  readonly idempotencyKey?: string | null;
}

/** Something to say to a crew. */
export interface SendMessageInput {
  /** The game's id. */
  readonly gameId: string;
  /** 1 to 500 characters in any script. In a phrase, letter case, spaces and punctuation do not count. */
  readonly text: string;
  /** Up to 255 characters. A repeat within the game's next 50 messages returns the first one. */
  readonly idempotencyKey?: string | null;
}

/** What a player said to their crew. It is erased with their account. */
export interface Message {
  /** Identifies this message, and serves as a cursor. */
  readonly id: string;
  /** Rises with each message of the game, from 1. */
  readonly number: number;
  /** Who said it, under their present name. */
  readonly author: Player;
  /** Text that a player wrote, perhaps on several lines: show it as text, never as markup. */
  readonly text: string;
  /** Set if the text is a fixed phrase, for a client in another language. */
  readonly phrase: Phrase | null;
  /** When the server accepted it. */
  readonly sentAt: string;
}

/** A stretch of a game's messages. */
export interface MessageConnection {
  /** The oldest first. Erased messages are left out, so a page can be short. */
  readonly nodes: readonly Message[];
  /** Where the page begins and ends. */
  readonly pageInfo: MessagePageInfo;
  /** How many of the game's latest 100 messages are by others, and after the caller's `markMessagesRead`. */
  readonly unreadCount: number;
}

/** The two ends of a page of messages. */
export interface MessagePageInfo {
  /** True if older messages exist. */
  readonly hasPreviousPage: boolean;
  /** True if newer messages exist. */
  readonly hasNextPage: boolean;
  /** The `before` of the page of older messages. Null for an empty page. */
  readonly startCursor: string | null;
  /** The `after` of the page of newer messages. Null for an empty page. */
  readonly endCursor: string | null;
}

/** News of a game's talk. */
export interface TalkUpdate {
  /** The game's id. */
  readonly gameId: string;
  /** The new message. Null in the first update. */
  readonly message: Message | null;
  /** As `MessageConnection.unreadCount`. */
  readonly unreadCount: number;
}

/** How far the caller has read. */
export interface MarkMessagesReadInput {
  /** The game's id. */
  readonly gameId: string;
  /** The id of the last message that was shown. If omitted, the newest. */
  readonly through?: string | null;
}

/** What is left to read in a game. */
export interface MessagesRead {
  /** The game's id. */
  readonly gameId: string;
  /** As `MessageConnection.unreadCount`. */
  readonly unreadCount: number;
}

/** What may be said during an attempt. */
export type Phrase =
  /** Hello. */
  | 'HELLO'
  /** Good luck. */
  | 'GOOD_LUCK'
  /** Back soon. */
  | 'BACK_SOON'
  /** Back tonight. */
  | 'BACK_TONIGHT'
  /** Back tomorrow. */
  | 'BACK_TOMORROW'
  /** Back in a few days. */
  | 'BACK_IN_A_FEW_DAYS'
  /** Online now. */
  | 'ONLINE_NOW'
  /** Take your time. */
  | 'TAKE_YOUR_TIME'
  /** Sorry for the wait. */
  | 'SORRY_FOR_THE_WAIT'
  /** Thank you. */
  | 'THANK_YOU'
  /** Good night. */
  | 'GOOD_NIGHT';

/** A phrase, with the text that sends it. */
export interface FixedPhrase {
  /** Names it, for a client in another language. */
  readonly key: Phrase;
  /** Send it as `SendMessageInput.text`. */
  readonly text: string;
}

/** A game's next host. */
export interface HandOverHostingInput {
  /** The game's id. */
  readonly gameId: string;
  /** A person who has a seat. */
  readonly playerId: string;
  /** Refuse with VERSION_CONFLICT unless the game is at this version. */
  readonly expectedVersion?: number | null;
  /** Works as in `MakeMoveInput`. */
  readonly idempotencyKey?: string | null;
}

/** The entry of an earlier game at which its logbook was carried on. It opens nothing of that game. */
export interface EarlierEntry {
  /** The earlier game's id. */
  readonly gameId: string;
  /** The entry's version. */
  readonly version: number;
  /** The entry's hash. */
  readonly hash: string;
}

/** An invitation to a game that carries on the logbook of one of the caller's. */
export interface ReceivedInvitation {
  /** The new game's id. */
  readonly gameId: string;
  /** Give it to `joinGame` to accept. */
  readonly inviteCode: string;
  /** When the new game was created. */
  readonly invitedAt: string;
  /** The game that it carries on. */
  readonly continues: EarlierEntry;
  /** What the code leads to. A smaller table may be FULL. */
  readonly details: Invitation;
}

/** An invitation to decline. */
export interface DeclineInvitationInput {
  /** Its `ReceivedInvitation.gameId`. */
  readonly gameId: string;
}

/** An invitation that is no longer listed. */
export interface DeclinedInvitation {
  /** The game that it was for. */
  readonly gameId: string;
}

/** A player's orders that are in force. */
export interface StandingOrders {
  /** Identifies the caller's orders in this game, for a cache. */
  readonly id: string;
  /** The version of the game at which they are. */
  readonly version: number;
  /** True if a card is played when it is the only legal one, for JARVIS too. */
  readonly playForcedCards: boolean;
  /** Cast at every vote on the distress signal. */
  readonly distressVote: DistressVote | null;
  /** A card for this trick. */
  readonly preselection: Preselection | null;
  /** Cards for the trick after this one. When that trick begins, they show as `preselection`. */
  readonly nextTrick: NextTrickOrder | null;
  /** The card to show at the next window, with the hint that it must still have. */
  readonly communication: Communication | null;
  /** The orders that will not be carried out. Each is listed until it is cancelled or replaced, or its moment has passed. */
  readonly lapsed: readonly Lapse[];
}

/** An order that the game has overtaken. */
export interface Lapse {
  /** Which order it is. */
  readonly order: LapsedOrder;
  /** What overtook it. */
  readonly reason: LapseReason;
  /** Both in a sentence. */
  readonly summary: string;
}

/** The orders that can lapse. */
export type LapsedOrder =
  /** The card for this trick, also if it was set a trick ago as `nextTrick`. */
  | 'PRESELECTION'
  /** The cards for the trick after this one. */
  | 'NEXT_TRICK'
  /** The card to show. */
  | 'COMMUNICATION';

/** Why an order has lapsed. */
export type LapseReason =
  /** A move was taken back. */
  | 'TAKE_BACK'
  /** Another player communicated after it was set. */
  | 'COMMUNICATION'
  /** The player holds a card of the suit that was led, and it names another. */
  | 'MUST_FOLLOW_SUIT'
  /** It names no card for the suit that was led. */
  | 'NO_CARD_FOR_SUIT'
  /** The player leads, and it names no lead. */
  | 'NO_CARD_TO_LEAD'
  /** It names only a lead, and another seat leads. */
  | 'OTHER_LEADER'
  /** The player no longer holds the card. */
  | 'CARD_GONE'
  /** The card is no longer the highest, lowest or only one that it was. The order holds again if that changes back. */
  | 'HINT_CHANGED';

/** A card for the trick under way. */
export interface Preselection {
  /** The number of that trick. */
  readonly trick: number;
  /** Played unless `bySuit` names the suit led. */
  readonly card: Card | null;
  /** What to play to each suit. */
  readonly bySuit: readonly SuitResponse[];
  /** False if another player's communication makes it lapse. */
  readonly outlastsCommunication: boolean;
}

/** Cards for the trick after the one under way. */
export interface NextTrickOrder {
  /** The number of that trick. */
  readonly trick: number;
  /** Led if the player wins the trick under way. */
  readonly lead: Card | null;
  /** What to play to each suit, if another seat leads. */
  readonly bySuit: readonly SuitResponse[];
  /** False if another player's communication makes it lapse. */
  readonly outlastsCommunication: boolean;
}

/** What to play if a suit is led. */
export interface SuitResponse {
  /** The suit led. */
  readonly led: Suit;
  /** The card to play. */
  readonly card: Card;
}

/** The four colours, and the rockets. */
export type Suit =
  /** Pink. */
  | 'PINK'
  /** Blue. */
  | 'BLUE'
  /** Green. */
  | 'GREEN'
  /** Yellow. */
  | 'YELLOW'
  /** The trumps. */
  | 'ROCKET';

/** Changes to orders. What is left out stays as it is, and null cancels. */
export interface SetStandingOrdersInput {
  /** The game's id. */
  readonly gameId: string;
  /** Play my card whenever only one is legal. It holds for the whole game. */
  readonly playForcedCards?: boolean | null;
  /** Cast this at every vote on the distress signal. */
  readonly distressVote?: DistressVote | null;
  /** Play this in the trick under way. It lapses if it is illegal, or with the trick. */
  readonly preselection?: PreselectionInput | null;
  /** Play this in the trick after the one under way. It lapses as a preselection does. */
  readonly nextTrick?: NextTrickInput | null;
  /** Show this card at the next window of this attempt, if its hint is still the same. */
  readonly communicate?: Card | null;
  /** Prove to an audit that the player gave these orders. An order needs none. */
  readonly signatures?: OrderSignaturesInput | null;
  /** Refuse with VERSION_CONFLICT unless the game is at this version. */
  readonly expectedVersion?: number | null;
  /** Refuse with VERSION_CONFLICT unless `Game.step` is this, so that no card is set for the wrong trick. */
  readonly expectedStep?: number | null;
}

/** The signatures of the orders that one request sets, each under its order's name. */
export interface OrderSignaturesInput {
  /** It has no branch. */
  readonly playForcedCards?: OrderSignatureInput | null;
  /** It has one branch. */
  readonly distressVote?: OrderSignatureInput | null;
  /** It has six branches: the lead, and each suit. */
  readonly preselection?: OrderSignatureInput | null;
  /** It has six branches: the lead, and each suit. */
  readonly nextTrick?: OrderSignatureInput | null;
  /** It has one branch. */
  readonly communicate?: OrderSignatureInput | null;
}

/**
 * An Ed25519 signature over an order's terms, and a salted commitment to each of its branches. Only a
 * branch that is played ever enters the log. The manual's page on signing gives the statement.
 */
export interface OrderSignatureInput {
  /** The 32 bytes of the device's public key, in base64url. */
  readonly publicKey: string;
  /** The `Game.version` that the statement names. */
  readonly seenVersion: number;
  /** The 64 bytes of the signature, in base64url. */
  readonly value: string;
  /** For each branch, 16 random bytes in lower-case hex. */
  readonly salts?: readonly string[];
}

/** A card for the trick under way: outright, by the suit led, or both. */
export interface PreselectionInput {
  /** Played unless `bySuit` names the suit led. */
  readonly card?: Card | null;
  /** Each suit at most once. */
  readonly bySuit?: readonly SuitResponseInput[];
  /** True keeps it when another player communicates after it was set. */
  readonly outlastsCommunication?: boolean;
}

/** Cards for the trick after the one under way: a lead, answers by suit, or both. */
export interface NextTrickInput {
  /** Led if the caller wins the trick under way. */
  readonly lead?: Card | null;
  /** What to play if another seat leads. Each suit at most once. */
  readonly bySuit?: readonly SuitResponseInput[];
  /** True keeps it when another player communicates after it was set. */
  readonly outlastsCommunication?: boolean;
}

/** What to play if a suit is led. */
export interface SuitResponseInput {
  /** The suit led. */
  readonly led: Suit;
  /** A card of the caller's hand. */
  readonly card: Card;
}

/** A part of each day, on the player's own clock. */
export interface QuietHours {
  /** Such as 22:30. */
  readonly from: string;
  /** Such as 07:00, which may be on the next day. */
  readonly until: string;
  /** The zone of that clock. */
  readonly timeZone: string;
}

/** A time in which a player's clocks stop. */
export interface Holiday {
  /** Its start. */
  readonly from: string;
  /** Its end. */
  readonly until: string;
}

/** When a player is away. What is left out stays as it is, and null ends it. */
export interface SetAvailabilityInput {
  /** Up to 16 hours of each day. */
  readonly quietHours?: QuietHoursInput | null;
  /** It replaces one that has not ended. A year allows 30 days, and only time taken counts. */
  readonly holiday?: HolidayInput | null;
}

/** A part of each day, on the player's own clock. */
export interface QuietHoursInput {
  /** On the 24-hour clock, such as 22:30. */
  readonly from: string;
  /** Such as 07:00, which may be on the next day. */
  readonly until: string;
  /** The zone of that clock, as in `RegisterInput`. If omitted, it stays, or is the account's. */
  readonly timeZone?: string | null;
}

/** A holiday, which the player's crews can see. */
export interface HolidayInput {
  /** With its offset, and within a year. Now if omitted. */
  readonly from?: string | null;
  /** With its offset, such as 2030-07-01T08:00:00+02:00. */
  readonly until: string;
}

/** What a notice is about. */
export type NoticeKind =
  /** The game waits for the player. */
  | 'YOUR_TURN'
  /** Three quarters of their turn have run. */
  | 'DEADLINE_NEAR'
  /** Their turn has run out. */
  | 'DEADLINE_PASSED'
  /** Another player is waiting. */
  | 'NUDGED'
  /** An attempt was won, lost or called off. */
  | 'ATTEMPT_ENDED'
  /** Another player has gone, and the seat is still free. */
  | 'SEAT_OPEN'
  /** The last seat was taken, and anyone can deal. */
  | 'TABLE_FULL'
  /** The player was on the waiting list, and has a seat now. Channels that take YOUR_TURN get it too. */
  | 'SEATED'
  /** The player has lost their seat to the host, a vote or a deadline. Channels that take YOUR_TURN get it too. */
  | 'REMOVED'
  /** A request to take back a move or to call off the attempt waits for the player's answer. Channels that take YOUR_TURN get it too. */
  | 'TAKE_BACK_ASKED'
  /** A crewmate has carried a logbook on to a new game, and `invitations` has the way in. Channels that take YOUR_TURN get it too. */
  | 'INVITED'
  /** The game's contest has closed, and its standings are final. Channels that take YOUR_TURN get it too. */
  | 'CONTEST_CLOSED'
  /** The channel was tested. Every channel gets these. */
  | 'TEST'
  /** The mail that asks to confirm an address. */
  | 'CONFIRMATION';

/** A way of sending notices. */
export type ChannelType =
  /** A post to a URL, for a program or a chat. */
  | 'WEBHOOK'
  /** A notification from a browser. */
  | 'WEB_PUSH'
  /** A mail. */
  | 'EMAIL';

/** Whether notices reach a channel. */
export type ChannelStatus =
  /** Notices are sent, and the last one, if any, arrived. */
  | 'ACTIVE'
  /** An email address that gets no notices until its reader confirms it. */
  | 'UNCONFIRMED'
  /** The last try failed. Notices are still sent. */
  | 'FAILING'
  /** Nothing more is sent. */
  | 'DISABLED';

/** A place to which a player's notices are sent. Only that player sees it. */
export interface Channel {
  /** Its id. A webhook has the same id as a channel. */
  readonly id: string;
  /** How it is sent to. */
  readonly type: ChannelType;
  /** The email address, or a URL's scheme and host. The rest of a URL can be a secret. */
  readonly label: string;
  /** What is sent. */
  readonly kinds: readonly NoticeKind[];
  /** For a Discord or Slack webhook, the id of the user whom it mentions. */
  readonly mention: string | null;
  /** When it was made. */
  readonly createdAt: string;
  /** Whether notices reach it. */
  readonly status: ChannelStatus;
  /** Why the last try failed. Null if it did not. */
  readonly failingBecause: string | null;
  /** Why nothing more is sent to it. Null unless it is DISABLED. */
  readonly disabledBecause: string | null;
}

/** A browser's `PushSubscription`, with the values that its `toJSON` gives. */
export interface CreatePushSubscriptionInput {
  /** HTTPS, at a public address. */
  readonly endpoint: string;
  /** `keys.p256dh`, in base64url or base64. */
  readonly p256dh: string;
  /** `keys.auth`, in base64url or base64. */
  readonly auth: string;
  /** If omitted, all for a new subscription, and no change for one that exists. */
  readonly kinds?: readonly NoticeKind[] | null;
}

/** An address for notices by email. */
export interface AddEmailAddressInput {
  /** One address. It may be pasted with a name, or as a mailto link. */
  readonly address: string;
  /** If omitted, a new address gets all but ATTEMPT_ENDED, SEAT_OPEN and TABLE_FULL. */
  readonly kinds?: readonly NoticeKind[] | null;
}

/** Changes to a channel. What is omitted stays as it is. */
export interface UpdateChannelInput {
  /** The channel's id. */
  readonly channelId: string;
  /** What to send from now on. */
  readonly kinds?: readonly NoticeKind[] | null;
  /** For a Discord or Slack webhook, the player's user id in that chat. Null ends the mentions. */
  readonly mention?: string | null;
}

/** A request that needs only its channel. */
export interface ChannelInput {
  /** The channel's id. */
  readonly channelId: string;
}

/** A channel that is gone. */
export interface DeletedChannel {
  /** The id that it had. */
  readonly channelId: string;
}

/** The shape of what is posted. */
export type WebhookFormat =
  /** JSON for a program, signed as the Standard Webhooks specification says. */
  | 'STANDARD'
  /** A message for a Discord channel's webhook. */
  | 'DISCORD'
  /** A message for a Slack incoming webhook. */
  | 'SLACK';

/** A new webhook. */
export interface CreateWebhookInput {
  /** HTTPS, at a public address. */
  readonly url: string;
  /** If omitted, DISCORD or SLACK for those services' own URLs, and else STANDARD. */
  readonly format?: WebhookFormat | null;
  /** If omitted, all for a new webhook, and no change for one that exists. */
  readonly kinds?: readonly NoticeKind[] | null;
  /** For Discord or Slack, the player's user id there. Notices about the player then mention them. */
  readonly mention?: string | null;
}

/** A request that needs only its webhook. */
export interface WebhookInput {
  /** The webhook's id. */
  readonly webhookId: string;
}

/** A place that a player's notices are posted to. */
export interface Webhook {
  /** Its id. */
  readonly id: string;
  /** The URL's scheme and host. The rest can be a secret, and is not shown again. */
  readonly origin: string;
  /** The shape of what is posted. */
  readonly format: WebhookFormat;
  /** What is posted. */
  readonly kinds: readonly NoticeKind[];
  /** When it was made. */
  readonly createdAt: string;
  /** The id of the Discord or Slack user whom it mentions. */
  readonly mention: string | null;
  /** Why the last try failed. Null if it did not. */
  readonly failingBecause: string | null;
  /** Why nothing more is sent to it. Null unless it is disabled. */
  readonly disabledBecause: string | null;
}

/** A webhook that has just been made. */
export interface CreatedWebhook {
  /** As the list shows it. */
  readonly webhook: Webhook;
  /** No list shows it. A Standard Webhooks library verifies deliveries with it. */
  readonly secret: string;
}

/** A webhook that is gone. */
export interface DeletedWebhook {
  /** The id that it had. */
  readonly webhookId: string;
}

/** One notice on its way to one channel. */
export interface Delivery {
  /** Sent as `webhook-id`, the same in every try. */
  readonly id: string;
  /** What it is about. */
  readonly kind: NoticeKind;
  /** Null for a test or a confirmation. */
  readonly gameId: string | null;
  /** When that happened. */
  readonly createdAt: string;
  /** How far it has come. */
  readonly status: DeliveryStatus;
  /** How often it has been sent. */
  readonly tries: number;
  /** When it was last sent. */
  readonly triedAt: string | null;
  /** What came of the last try, or why it was dropped. */
  readonly result: string | null;
}

/** How far a delivery has come. */
export type DeliveryStatus =
  /** It waits for its first try, for a retry, or for the end of quiet hours. */
  | 'PENDING'
  /** The receiver answered with a 2xx, or the mail server accepted the mail. */
  | 'DELIVERED'
  /** It was overtaken, or its channel disabled. */
  | 'DROPPED'
  /** Its last try has failed. */
  | 'FAILED';

/** A stretch of an export. */
export interface ExportPage {
  /** Write each as it is, with a line feed after it. */
  readonly lines: readonly string[];
  /** The `after` of the next page. Null on the last, which ends with the signature. */
  readonly next: string | null;
}

/** The service's word that an entry is in a game's log. */
export interface Receipt {
  /** The entry's body. Its SHA-256 is `LogEntry.hash`. */
  readonly body: string;
  /** One of `Query.signingKeys`. */
  readonly publicKey: string;
  /** Ed25519, in hex. */
  readonly signature: string;
}

/** A key that signs exports and receipts. */
export interface SigningKey {
  /** Ed25519, in hex. */
  readonly publicKey: string;
  /** When the service first used it. */
  readonly since: string;
}

/** What is known of an export code. The code itself cannot be shown again. */
export interface ExportCode {
  /** Names it for `revokeExportCode`, and opens nothing. */
  readonly id: string;
  /** Who made it. */
  readonly madeBy: Player;
  /** When. */
  readonly createdAt: string;
}

/** An export code that has just been made. */
export interface CreatedExportCode {
  /** Shown once. The server keeps only its hash. */
  readonly exportCode: string;
  /** As the list shows it. */
  readonly details: ExportCode;
}

/** An export code that works no longer. */
export interface RevokedExportCode {
  /** Its id. */
  readonly codeId: string;
}

/** A game to open to an outsider. */
export interface CreateExportCodeInput {
  /** The game's id. */
  readonly gameId: string;
}

/** An export code to end. */
export interface RevokeExportCodeInput {
  /** The game's id. */
  readonly gameId: string;
  /** Its `ExportCode.id`, not the code itself. */
  readonly codeId: string;
}

/** A new contest. */
export interface CreateContestInput {
  /** 1 to 100 characters in any script, on one line. */
  readonly name: string;
  /** The size of every crew, from 2 to 5. */
  readonly players: number;
  /** The numbers of the missions to play, each once, in the order in which they are suggested. */
  readonly missions: readonly number[];
  /** How many crews can enter, from 1 to 200. Each gets an entry code. */
  readonly entries: number;
  /** Which game the crews play. PLANET_NINE if omitted. */
  readonly edition?: Edition | null;
  /** The published rules if omitted. */
  readonly rules?: RulesInput | null;
  /**
   * The pace of every game. It cannot allow take-backs, or have MAKE_MOVE. A crew's host can still change
   * `autoDeal`, and the deadline unless this one has OPEN_SEAT.
   */
  readonly pace?: PaceInput | null;
  /** When it closes by itself, within 730 days. In 365 days if omitted. */
  readonly closesAt?: string | null;
  /** How many attempts a crew has at each mission, from 1 to 200. In any case it has 200 in all. */
  readonly attemptLimit?: number | null;
  /** A repeat with the same key returns the same contest and codes, however much later. */
  readonly idempotencyKey?: string | null;
}

/** A contest to close. */
export interface CloseContestInput {
  /** The contest's id. */
  readonly contestId: string;
}

/** A contest as its organiser sees it. */
export interface ContestWithCodes {
  /** What anyone with its link sees. */
  readonly contest: Contest;
  /** Give each crew one. The first is that of entry 1. Those in the standings have been used. */
  readonly entryCodes: readonly string[];
  /** For each of `entryCodes`, a link that enters the contest at the web table. */
  readonly entryLinks: readonly string[];
}

/** Several crews play the same deals: the n-th attempt at a mission has the same hands and tasks in each. */
export interface Contest {
  /** Whoever knows it can read the standings, and the export once there is one. */
  readonly id: string;
  /** Text that the organiser chose: show it as text, never as markup. */
  readonly name: string;
  /** The page of the standings at the web table. */
  readonly url: string;
  /** Who made it. They see no deal that they do not play. */
  readonly organiser: Player;
  /** Whether crews can still enter and play. */
  readonly status: ContestStatus;
  /** The size of every crew. */
  readonly players: number;
  /** Which game the crews play. */
  readonly edition: Edition;
  /** The house rules. */
  readonly rules: Rules;
  /** The pace that each game begins with. */
  readonly pace: Pace;
  /** The missions' numbers, in the order in which they are suggested. */
  readonly missions: readonly number[];
  /** How many attempts a crew has at each mission. Null if the organiser set no limit. */
  readonly attemptLimit: number | null;
  /** How many entry codes there are. */
  readonly entries: number;
  /** When it was made. */
  readonly createdAt: string;
  /** When it closes, unless its organiser closes it earlier. */
  readonly closesAt: string;
  /** Null while it is OPEN. */
  readonly closedAt: string | null;
  /** The hash of the seed from which all deals follow. It was fixed when the contest was made. */
  readonly commitment: string;
  /** The seed, in hex. Null until the contest is CLOSED. */
  readonly seed: string | null;
}

/** How far a contest has come. */
export type ContestStatus =
  /** Crews can enter and play. */
  | 'OPEN'
  /** Its games are being closed, which usually takes less than a minute. */
  | 'CLOSING'
  /** The standings are final, the seed is open, and the contest can be exported. */
  | 'CLOSED';

/** One crew's line in the standings. */
export interface Standing {
  /** By `missionsWon`, and then by the lower `score`. Crews that tie share a rank, as in 1, 1, 3. */
  readonly rank: number;
  /** Which code it used, from 1. */
  readonly entry: number;
  /** Its game, which only its players can open. */
  readonly gameId: string;
  /** Its game's name. Show it as text, never as markup. */
  readonly name: string | null;
  /** Everyone who has played an attempt for it, or has a seat. */
  readonly players: readonly Player[];
  /** How many of the contest's missions it has won. */
  readonly missionsWon: number;
  /** Its attempts at the missions that it has won, plus 1 for each of those with a distress signal. */
  readonly score: number;
  /** True if it has nothing left to play, or its game is closed. */
  readonly isFinished: boolean;
  /** True if any of its attempts has `seatChanged`. */
  readonly seatChanged: boolean;
  /** Every attempt that it was dealt, in the order of play. */
  readonly attempts: readonly ContestAttempt[];
}

/** An attempt as the standings show it. */
export interface ContestAttempt {
  /** The mission's number. */
  readonly mission: number;
  /** Counts the crew's attempts at that mission, from 1. */
  readonly number: number;
  /** How it stands. */
  readonly result: ContestAttemptResult;
  /** True if cards were passed under the distress signal. It may be set only when the attempt ends. */
  readonly distress: boolean;
  /** True if a seat got another player during this attempt, or since the one before. */
  readonly seatChanged: boolean;
}

/** How an attempt in a contest stands. */
export type ContestAttemptResult =
  /** It is being played. */
  | 'RUNNING'
  /** The mission was completed. */
  | 'WON'
  /** It failed, or the crew gave it up. */
  | 'LOST'
  /** Its game or the contest was closed during it. */
  | 'CUT_SHORT';

/** A contest as the holder of an entry code may see it. */
export interface EntryInvitation {
  /** Whether `createGame` still takes the code. */
  readonly status: EntryCodeStatus;
  /** Which of the contest's codes it is, from 1. */
  readonly entry: number;
  /** The contest. */
  readonly contest: Contest;
}

/** Whether `createGame` takes an entry code. */
export type EntryCodeStatus =
  /** It does. */
  | 'OPEN'
  /** It has started a game. */
  | 'USED'
  /** The contest has closed. */
  | 'LATE';

/** A game's place in a contest. */
export interface ContestEntry {
  /** For `Query.contest`. */
  readonly contestId: string;
  /** Which code the game was created with, from 1. */
  readonly entry: number;
  /** The contest's missions. */
  readonly missions: readonly number[];
  /** Those that the crew has not won, and has an attempt left at. Only they can be dealt. */
  readonly openMissions: readonly number[];
  /** How many attempts the crew has at each mission. Null if the organiser set no limit. */
  readonly attemptLimit: number | null;
  /** When the contest closes, unless its organiser closes it earlier. */
  readonly closesAt: string;
  /** True if the contest has a deadline that opens the seat. `setPace` cannot change that one. */
  readonly hasFixedDeadline: boolean;
  /** True until the contest has closed and opened its seed. */
  readonly isSealed: boolean;
  /**
   * 0 unless the caller missed an attempt, as a substitute does. It is then the number of the last that
   * they missed. Until the contest closes, they see nothing of the play up to its end, and get no export
   * or `gameStatistics`.
   */
  readonly hiddenAttempts: number;
}

/** The game was created with a contest's entry code. */
export interface ContestEntered {
  readonly __typename: 'ContestEntered';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The contest's id. */
  readonly contestId: string;
  /** Which code it was, from 1. */
  readonly entry: number;
  /** The contest's `commitment`. */
  readonly commitment: string;
}

/** The deal in this entry is the contest's. The game's own seed and the players' entropy have no part in it. */
export interface ContestDealt {
  readonly __typename: 'ContestDealt';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The mission. */
  readonly missionNumber: number;
  /** Counts the crew's attempts at that mission, from 1. */
  readonly attemptAtMission: number;
}

/** The contest closed, and the game with it. */
export interface ContestClosed {
  readonly __typename: 'ContestClosed';
  /** One sentence for a game log. */
  readonly summary: string;
}

/** Every game of the contest is closed, so its deals are no longer secret. */
export interface ContestSeedOpened {
  readonly __typename: 'ContestSeedOpened';
  /** One sentence for a game log. */
  readonly summary: string;
  /** The contest's seed, in hex. */
  readonly seed: string;
}

const documents: Documents = {
  fragments: {
    Account: "id name isProgram player{...Player} timeZone timeZoneAmbiguous recoveryCodeUnsaved quietHours{...QuietHours} holiday{...Holiday} holidayMinutesLeft",
    GameConnection: "totalCount nodes{...Game} pageInfo{...PageInfo}",
    Game: "id name version hash step status inviteCode nextDealCommitment edition rules{...Rules} seats{...Seat} mySeat attempt{...Attempt} logbook{...Logbook} waitingFor legalMoves{...Move} hostSeat allowsSpectators spectatorCode spectators{...Player} waitingList{...Player} pace{...Pace} waiting{...Waiting} seenVersion takeBackRequest{...TakeBackRequest} canAskTakeBack canAskCallOff canAskForHint canVoteOutHost canSetDeadlineForHost allowsFreeText continues{...EarlierEntry} contest{...ContestEntry}",
    HistoryPage: "entries{...LogEntry} hasMore",
    AttemptPage: "attempts{...Attempt} totalCount hasMore",
    Attempt: "id number mission{...Mission} practice chosenDeal phase prompt decision{...Decision} commander hand crew{...CrewMember} tasks{...Task} volunteers communication communicationsLeft communicable{...Communication} objectives{...Objective} passDirection passedCard receivedCard trickCount timeUpAt currentTrick{...Trick} tricks{...Trick} outcome{...Outcome} tasksCanBeKept offer{...Offer} jarvisPassedCard jarvisReceivedCard reveal{...Reveal} firstVersion lastVersion seatChanges{...SeatChange} takeBacks{...TakeBack} hintsUsed",
    MessageConnection: "nodes{...Message} pageInfo{...MessagePageInfo} unreadCount",
    Analysis: "number status summary finding winnable line{...Play} losingCard{...LosingCard}",
    MoveHint: "status move{...Move} winPercent reason",
    Departure: "gameId version cause",
    Mission: "edition number description specialRules{...SpecialRule} taskCount difficulty fixedTaskKeys tokens assignment communication deadZone disruption handover seconds timed{...TimedMission} scored",
    TaskCard: "key description difficulty rule{...TaskRule}",
    SignInOptions: "registrationOpen issuer audiences",
    Token: "id name scopes gameIds createdAt expiresAt",
    AppConnection: "totalCount nodes{...App} pageInfo{...PageInfo}",
    StandingOrders: "id version playForcedCards distressVote preselection{...Preselection} nextTrick{...NextTrickOrder} communication{...Communication} lapsed{...Lapse}",
    Channel: "id type label kinds mention createdAt status failingBecause disabledBecause",
    Delivery: "id kind gameId createdAt status tries triedAt result",
    Webhook: "id origin format kinds createdAt mention failingBecause disabledBecause",
    Statistics: "gameId playerId isComplete games campaign{...EditionStatistics} practice{...EditionStatistics}",
    CountedGames: "gameIds next",
    ExportPage: "lines next",
    Invitation: "status name host{...Player} players edition freeSeats rules{...Rules} pace{...Pace} contestId",
    ReceivedInvitation: "gameId inviteCode invitedAt continues{...EarlierEntry} details{...Invitation}",
    FixedPhrase: "key text",
    ExportCode: "id madeBy{...Player} createdAt",
    Receipt: "body publicKey signature",
    SigningKey: "publicKey since",
    Contest: "id name url organiser{...Player} status players edition rules{...Rules} pace{...Pace} missions attemptLimit entries createdAt closesAt closedAt commitment seed",
    Standing: "rank entry gameId name players{...Player} missionsWon score isFinished seatChanged attempts{...ContestAttempt}",
    ContestWithCodes: "contest{...Contest} entryCodes entryLinks",
    EntryInvitation: "status entry contest{...Contest}",
    Registration: "player{...Account} token recoveryCode",
    GameUpdate: "entries{...LogEntry} game{...Game} skipped",
    Message: "id number author{...Player} text phrase sentAt",
    MessagesRead: "gameId unreadCount",
    DeclinedInvitation: "gameId",
    Deletion: "playerId",
    IssuedToken: "token details{...Token} player{...Account} recoveryCode endedTokens{...Token} endedWebhooks{...Webhook} endedChannels{...Channel}",
    Revocation: "tokenId",
    AppRevocation: "appId",
    RecoveryCode: "recoveryCode",
    PairingCode: "pairingCode expiresAt",
    Seen: "gameId seenVersion",
    CreatedWebhook: "webhook{...Webhook} secret",
    DeletedWebhook: "webhookId",
    DeletedChannel: "channelId",
    CreatedExportCode: "exportCode details{...ExportCode}",
    RevokedExportCode: "codeId",
    InboxUpdate: "gameId game{...Game}",
    TalkUpdate: "gameId message{...Message} unreadCount",
    Player: "id name isProgram",
    QuietHours: "from until timeZone",
    Holiday: "from until",
    PageInfo: "hasNextPage endCursor",
    Rules: "challengeDeck distressSignal communicateAnyTime rocketsAnyTime skipInDraft handoverAlways realTime",
    Seat: "index kind player{...Player} name removalVotes holiday{...Holiday}",
    Logbook: "score nextMission missions{...MissionRecord}",
    Move: "id type card toCard taskKey prediction seat answer vote label",
    Pace: "turnMinutes onExpiry allowsForcedPlay autoDeal allowsTakeBacks allowsFreeTalk",
    Waiting: "kind summary freeSeats since deadline turns{...Turn} paused",
    TakeBackRequest: "id version kind seat slip{...Slip} waitingFor summary",
    EarlierEntry: "gameId version hash",
    ContestEntry: "contestId entry missions openMissions attemptLimit closesAt hasFixedDeadline isSealed hiddenAttempts",
    Decision: "kind seats role card taskKey trick ledSuit",
    CrewMember: "seat cardCount tricksWon role answer vote communication{...Communication} communications{...Communication} holding conceded faceUp piles{...Pile}",
    Task: "description card token owner status key difficulty rule{...TaskRule} wantedBy prediction progress{...TaskProgress}",
    Communication: "card hint",
    Objective: "description rule{...SpecialRule} seat status",
    Trick: "number leader plays{...Play} winner",
    Outcome: "won summary reason trick seat card owner token taskKey",
    Offer: "seat toSeat card",
    Reveal: "hands tasks taskKeys passes{...Pass} draws{...Pass} handsAtLead unfinishedTrick{...Trick}",
    SeatChange: "seat holders{...Player}",
    TakeBack: "version seat slip{...Slip}",
    SpecialRule: "kind role forCommander among answers card suit suits value count afterTrick tricks lastTrick noOtherTrick",
    TimedMission: "seconds difficulty communication",
    Pile: "faceUp hasFaceDown",
    TaskRule: "kind sets{...CardSet} relation than min max tricks lastTrick noOtherTrick predicted",
    TaskProgress: "summary tallies{...Tally}",
    CardSet: "cards suits values min max",
    Tally: "of count min max",
    Play: "seat card",
    Pass: "seat toSeat card",
    Slip: "fromVersion trick card taskKey",
    MissionRecord: "mission attempts calledOff distress won score lostTaskKeys",
    Turn: "seat since deadline",
    LogEntry: "version at seat origin byProgram hash events{...GameEvent}",
    GameEvent: "__typename summary ... on GameCreated{players edition rules{...Rules}} ... on GameContinued{continues{...EarlierEntry} missionsWon} ... on PlayerJoined{seat player{...Player}} ... on PlayerLeft{seat player{...Player} cause} ... on HostChanged{seat} ... on RemovalVoted{seat toSeat withdrawn} ... on SpectatingChanged{allowed} ... on SpectatorJoined{player{...Player}} ... on SpectatorLeft{player{...Player} cause} ... on WaitingListJoined{player{...Player}} ... on WaitingListLeft{player{...Player} cause} ... on SeedCommitted{commitment} ... on EntropyContributed{seat commitment entropy} ... on AttemptStarted{attemptNumber mission{...Mission} practice chosenDeal} ... on CardsDealt{commander hand cardCounts} ... on TasksDrawn{tasks{...Task} kept} ... on JarvisTurnedUp{cards} ... on PhaseStarted{phase} ... on TokenMoved{seat card toCard swapped} ... on TokensKept{seat} ... on Answered{seat answer} ... on RoleGiven{seat role} ... on TasksTurnedUp{cards} ... on TasksGiven{seat cards taskKeys} ... on TaskTaken{seat card automatic} ... on DraftSkipped{seat} ... on TaskOffered{seat toSeat card} ... on OfferAccepted{seat toSeat card} ... on OfferDeclined{seat toSeat card} ... on HandoverSkipped{seat} ... on TerrainDrawn{card communication} ... on TaskDrafted{seat taskKey automatic} ... on VolunteersFound{seats} ... on TaskWanted{seat taskKey} ... on WishesEnded{seat} ... on TaskHandedOut{seat taskKey automatic} ... on Predicted{seat taskKey prediction hidden} ... on DistressVoted{seat vote} ... on DistressDecided{direction} ... on PassChosen{seat passedCard} ... on CardsPassed{direction passedCard receivedCard jarvisPassedCard jarvisReceivedCard} ... on CardsDrawn{pile passedCard receivedCard} ... on CardCommunicated{seat card hint} ... on HoldPlaced{seat} ... on HoldReleased{seat} ... on HoldLapsed{seat} ... on CardPlayed{seat card} ... on TrickWon{trickNumber seat card} ... on TasksDone{seat cards taskKeys} ... on TasksFailed{cards taskKeys} ... on ObjectiveDecided{objective{...Objective}} ... on Conceded{seat} ... on ConcessionWithdrawn{seat} ... on TakeBackAsked{seat slip{...Slip}} ... on CallOffAsked{seat} ... on TakeBackAnswered{seat agree} ... on TakeBackWithdrawn{seat} ... on TakenBack{seat slip{...Slip}} ... on CalledOff{seat} ... on AttemptEnded{outcome{...Outcome}} ... on HintAsked{seat} ... on PaceChanged{pace{...Pace}} ... on Nudged{seat toSeat} ... on TurnReminded{seat} ... on DeadlinePassed{seat action} ... on ContestEntered{contestId entry commitment} ... on ContestDealt{missionNumber attemptAtMission} ... on ContestSeedOpened{seed}",
    MessagePageInfo: "hasPreviousPage hasNextPage startCursor endCursor",
    LosingCard: "seat card trick version alternative line{...Play}",
    App: "id name host clientId scopes gameIds createdAt expiresAt",
    Preselection: "trick card bySuit{...SuitResponse} outlastsCommunication",
    NextTrickOrder: "trick lead bySuit{...SuitResponse} outlastsCommunication",
    Lapse: "order reason summary",
    SuitResponse: "led card",
    EditionStatistics: "edition attempts won lost calledOff closed losses{...LossCount} tableSizes{...TableSizeStatistics} missions{...MissionStatistics} turns{...TurnStatistics}",
    LossCount: "reason count",
    TableSizeStatistics: "players attempts won lost calledOff closed losses{...LossCount}",
    MissionStatistics: "mission players attempts won lost calledOff closed losses{...LossCount}",
    TurnStatistics: "byPlayer byOrder byDeadline byBot meanSeconds median{...TimeBand} ninetiethPercentile{...TimeBand} bands{...TimeBand}",
    TimeBand: "fromSeconds underSeconds count",
    ContestAttempt: "mission number result distress seatChanged",
  },
  operations: {
    me: {"kind":"query","text":"query me{me{...Account}}","path":["me"],"args":[]},
    meGames: {"kind":"query","text":"query meGames($waitingForMe:Boolean $first:Int $after:String){me{games(waitingForMe:$waitingForMe first:$first after:$after){...GameConnection}}}","path":["me","games"],"args":["waitingForMe","first","after"]},
    meWatchedGames: {"kind":"query","text":"query meWatchedGames($first:Int $after:String){me{watchedGames(first:$first after:$after){...GameConnection}}}","path":["me","watchedGames"],"args":["first","after"]},
    game: {"kind":"query","text":"query game($id:ID! $atVersion:Int){game(id:$id atVersion:$atVersion){...Game}}","path":["game"],"args":["id","atVersion"]},
    gameHistory: {"kind":"query","text":"query gameHistory($id:ID! $atVersion:Int $afterVersion:Int!=0 $first:Int!=100 $beforeVersion:Int $last:Int){game(id:$id atVersion:$atVersion){history(afterVersion:$afterVersion first:$first beforeVersion:$beforeVersion last:$last){...HistoryPage}}}","path":["game","history"],"args":["id","atVersion","afterVersion","first","beforeVersion","last"]},
    gameAttempts: {"kind":"query","text":"query gameAttempts($id:ID! $atVersion:Int $afterNumber:Int!=0 $first:Int!=20 $beforeNumber:Int $last:Int){game(id:$id atVersion:$atVersion){attempts(afterNumber:$afterNumber first:$first beforeNumber:$beforeNumber last:$last){...AttemptPage}}}","path":["game","attempts"],"args":["id","atVersion","afterNumber","first","beforeNumber","last"]},
    gameAttemptByNumber: {"kind":"query","text":"query gameAttemptByNumber($id:ID! $atVersion:Int $number:Int!){game(id:$id atVersion:$atVersion){attemptByNumber(number:$number){...Attempt}}}","path":["game","attemptByNumber"],"args":["id","atVersion","number"]},
    gameMessages: {"kind":"query","text":"query gameMessages($id:ID! $atVersion:Int $first:Int $after:String $last:Int $before:String){game(id:$id atVersion:$atVersion){messages(first:$first after:$after last:$last before:$before){...MessageConnection}}}","path":["game","messages"],"args":["id","atVersion","first","after","last","before"]},
    attemptAnalysis: {"kind":"query","text":"query attemptAnalysis($gameId:ID! $number:Int!){attemptAnalysis(gameId:$gameId number:$number){...Analysis}}","path":["attemptAnalysis"],"args":["gameId","number"]},
    moveHint: {"kind":"query","text":"query moveHint($gameId:ID!){moveHint(gameId:$gameId){...MoveHint}}","path":["moveHint"],"args":["gameId"]},
    departure: {"kind":"query","text":"query departure($gameId:ID!){departure(gameId:$gameId){...Departure}}","path":["departure"],"args":["gameId"]},
    missions: {"kind":"query","text":"query missions($edition:Edition!=PLANET_NINE){missions(edition:$edition){...Mission}}","path":["missions"],"args":["edition"]},
    taskDeck: {"kind":"query","text":"query taskDeck($players:Int!=4){taskDeck(players:$players){...TaskCard}}","path":["taskDeck"],"args":["players"]},
    subscriptionUrl: {"kind":"query","text":"query subscriptionUrl{subscriptionUrl}","path":["subscriptionUrl"],"args":[]},
    signInOptions: {"kind":"query","text":"query signInOptions{signInOptions{...SignInOptions}}","path":["signInOptions"],"args":[],"forSignIn":true},
    currentToken: {"kind":"query","text":"query currentToken{currentToken{...Token}}","path":["currentToken"],"args":[]},
    tokens: {"kind":"query","text":"query tokens{tokens{...Token}}","path":["tokens"],"args":[]},
    apps: {"kind":"query","text":"query apps($first:Int $after:String){apps(first:$first after:$after){...AppConnection}}","path":["apps"],"args":["first","after"]},
    standingOrders: {"kind":"query","text":"query standingOrders($gameId:ID!){standingOrders(gameId:$gameId){...StandingOrders}}","path":["standingOrders"],"args":["gameId"]},
    channelTypes: {"kind":"query","text":"query channelTypes{channelTypes}","path":["channelTypes"],"args":[]},
    vapidPublicKey: {"kind":"query","text":"query vapidPublicKey{vapidPublicKey}","path":["vapidPublicKey"],"args":[]},
    channels: {"kind":"query","text":"query channels{channels{...Channel}}","path":["channels"],"args":[]},
    channelDeliveries: {"kind":"query","text":"query channelDeliveries($channelId:ID!){channelDeliveries(channelId:$channelId){...Delivery}}","path":["channelDeliveries"],"args":["channelId"]},
    webhooks: {"kind":"query","text":"query webhooks{webhooks{...Webhook}}","path":["webhooks"],"args":[]},
    webhookDeliveries: {"kind":"query","text":"query webhookDeliveries($webhookId:ID!){webhookDeliveries(webhookId:$webhookId){...Delivery}}","path":["webhookDeliveries"],"args":["webhookId"]},
    myStatistics: {"kind":"query","text":"query myStatistics{myStatistics{...Statistics}}","path":["myStatistics"],"args":[]},
    myCountedGames: {"kind":"query","text":"query myCountedGames($after:ID){myCountedGames(after:$after){...CountedGames}}","path":["myCountedGames"],"args":["after"]},
    gameStatistics: {"kind":"query","text":"query gameStatistics($gameId:ID!){gameStatistics(gameId:$gameId){...Statistics}}","path":["gameStatistics"],"args":["gameId"]},
    gameExport: {"kind":"query","text":"query gameExport($gameId:ID! $after:String){gameExport(gameId:$gameId after:$after){...ExportPage}}","path":["gameExport"],"args":["gameId","after"]},
    sharedExport: {"kind":"query","text":"query sharedExport($exportCode:String! $after:String){sharedExport(exportCode:$exportCode after:$after){...ExportPage}}","path":["sharedExport"],"args":["exportCode","after"]},
    invitation: {"kind":"query","text":"query invitation($inviteCode:String!){invitation(inviteCode:$inviteCode){...Invitation}}","path":["invitation"],"args":["inviteCode"]},
    invitations: {"kind":"query","text":"query invitations{invitations{...ReceivedInvitation}}","path":["invitations"],"args":[]},
    phrases: {"kind":"query","text":"query phrases{phrases{...FixedPhrase}}","path":["phrases"],"args":[]},
    exportCodes: {"kind":"query","text":"query exportCodes($gameId:ID!){exportCodes(gameId:$gameId){...ExportCode}}","path":["exportCodes"],"args":["gameId"]},
    receipt: {"kind":"query","text":"query receipt($gameId:ID! $version:Int!){receipt(gameId:$gameId version:$version){...Receipt}}","path":["receipt"],"args":["gameId","version"]},
    signingKeys: {"kind":"query","text":"query signingKeys{signingKeys{...SigningKey}}","path":["signingKeys"],"args":[]},
    contest: {"kind":"query","text":"query contest($id:ID!){contest(id:$id){...Contest}}","path":["contest"],"args":["id"]},
    contestStandings: {"kind":"query","text":"query contestStandings($id:ID! $first:Int!=200){contest(id:$id){standings(first:$first){...Standing}}}","path":["contest","standings"],"args":["id","first"]},
    myContests: {"kind":"query","text":"query myContests{myContests{...Contest}}","path":["myContests"],"args":[]},
    contestEntryCodes: {"kind":"query","text":"query contestEntryCodes($contestId:ID!){contestEntryCodes(contestId:$contestId){...ContestWithCodes}}","path":["contestEntryCodes"],"args":["contestId"]},
    contestEntryCodesContestStandings: {"kind":"query","text":"query contestEntryCodesContestStandings($contestId:ID! $first:Int!=200){contestEntryCodes(contestId:$contestId){contest{standings(first:$first){...Standing}}}}","path":["contestEntryCodes","contest","standings"],"args":["contestId","first"]},
    entryInvitation: {"kind":"query","text":"query entryInvitation($entryCode:String!){entryInvitation(entryCode:$entryCode){...EntryInvitation}}","path":["entryInvitation"],"args":["entryCode"]},
    entryInvitationContestStandings: {"kind":"query","text":"query entryInvitationContestStandings($entryCode:String! $first:Int!=200){entryInvitation(entryCode:$entryCode){contest{standings(first:$first){...Standing}}}}","path":["entryInvitation","contest","standings"],"args":["entryCode","first"]},
    contestExport: {"kind":"query","text":"query contestExport($contestId:ID! $after:String){contestExport(contestId:$contestId after:$after){...ExportPage}}","path":["contestExport"],"args":["contestId","after"]},
    register: {"kind":"mutation","text":"mutation register($input:RegisterInput!){register(input:$input){...Registration}}","path":["register"],"args":[],"hasInput":true,"forSignIn":true},
    createGame: {"kind":"mutation","text":"mutation createGame($input:CreateGameInput!){createGame(input:$input){...GameUpdate}}","path":["createGame"],"args":[],"hasInput":true,"hasKey":true},
    createContest: {"kind":"mutation","text":"mutation createContest($input:CreateContestInput!){createContest(input:$input){...ContestWithCodes}}","path":["createContest"],"args":[],"hasInput":true,"hasKey":true},
    closeContest: {"kind":"mutation","text":"mutation closeContest($input:CloseContestInput!){closeContest(input:$input){...Contest}}","path":["closeContest"],"args":[],"hasInput":true,"safeToRepeat":true},
    joinGame: {"kind":"mutation","text":"mutation joinGame($input:JoinGameInput!){joinGame(input:$input){...GameUpdate}}","path":["joinGame"],"args":[],"hasInput":true,"safeToRepeat":true},
    addBot: {"kind":"mutation","text":"mutation addBot($input:GameInput!){addBot(input:$input){...GameUpdate}}","path":["addBot"],"args":[],"hasInput":true,"hasKey":true},
    startAttempt: {"kind":"mutation","text":"mutation startAttempt($input:StartAttemptInput!){startAttempt(input:$input){...GameUpdate}}","path":["startAttempt"],"args":[],"hasInput":true,"hasKey":true},
    makeMove: {"kind":"mutation","text":"mutation makeMove($input:MakeMoveInput!){makeMove(input:$input){...GameUpdate}}","path":["makeMove"],"args":[],"hasInput":true,"hasKey":true},
    askTakeBack: {"kind":"mutation","text":"mutation askTakeBack($input:GameInput!){askTakeBack(input:$input){...GameUpdate}}","path":["askTakeBack"],"args":[],"hasInput":true,"hasKey":true},
    askForHint: {"kind":"mutation","text":"mutation askForHint($input:AskForHintInput!){askForHint(input:$input){...GameUpdate}}","path":["askForHint"],"args":[],"hasInput":true,"hasKey":true},
    askCallOff: {"kind":"mutation","text":"mutation askCallOff($input:GameInput!){askCallOff(input:$input){...GameUpdate}}","path":["askCallOff"],"args":[],"hasInput":true,"hasKey":true},
    answerTakeBack: {"kind":"mutation","text":"mutation answerTakeBack($input:AnswerTakeBackInput!){answerTakeBack(input:$input){...GameUpdate}}","path":["answerTakeBack"],"args":[],"hasInput":true,"hasKey":true},
    sendMessage: {"kind":"mutation","text":"mutation sendMessage($input:SendMessageInput!){sendMessage(input:$input){...Message}}","path":["sendMessage"],"args":[],"hasInput":true,"hasKey":true},
    markMessagesRead: {"kind":"mutation","text":"mutation markMessagesRead($input:MarkMessagesReadInput!){markMessagesRead(input:$input){...MessagesRead}}","path":["markMessagesRead"],"args":[],"hasInput":true,"safeToRepeat":true},
    declineInvitation: {"kind":"mutation","text":"mutation declineInvitation($input:DeclineInvitationInput!){declineInvitation(input:$input){...DeclinedInvitation}}","path":["declineInvitation"],"args":[],"hasInput":true,"safeToRepeat":true},
    contributeEntropy: {"kind":"mutation","text":"mutation contributeEntropy($input:ContributeEntropyInput!){contributeEntropy(input:$input){...GameUpdate}}","path":["contributeEntropy"],"args":[],"hasInput":true,"hasKey":true},
    spectateGame: {"kind":"mutation","text":"mutation spectateGame($input:SpectateGameInput!){spectateGame(input:$input){...GameUpdate}}","path":["spectateGame"],"args":[],"hasInput":true,"safeToRepeat":true},
    leaveGame: {"kind":"mutation","text":"mutation leaveGame($input:GameInput!){leaveGame(input:$input){...Departure}}","path":["leaveGame"],"args":[],"hasInput":true,"hasKey":true},
    removePlayer: {"kind":"mutation","text":"mutation removePlayer($input:RemovePlayerInput!){removePlayer(input:$input){...GameUpdate}}","path":["removePlayer"],"args":[],"hasInput":true,"hasKey":true},
    renameGame: {"kind":"mutation","text":"mutation renameGame($input:RenameGameInput!){renameGame(input:$input){...GameUpdate}}","path":["renameGame"],"args":[],"hasInput":true,"hasKey":true},
    renewInviteCode: {"kind":"mutation","text":"mutation renewInviteCode($input:GameInput!){renewInviteCode(input:$input){...GameUpdate}}","path":["renewInviteCode"],"args":[],"hasInput":true,"hasKey":true},
    allowSpectators: {"kind":"mutation","text":"mutation allowSpectators($input:AllowSpectatorsInput!){allowSpectators(input:$input){...GameUpdate}}","path":["allowSpectators"],"args":[],"hasInput":true,"hasKey":true},
    handOverHosting: {"kind":"mutation","text":"mutation handOverHosting($input:HandOverHostingInput!){handOverHosting(input:$input){...GameUpdate}}","path":["handOverHosting"],"args":[],"hasInput":true,"hasKey":true},
    closeGame: {"kind":"mutation","text":"mutation closeGame($input:GameInput!){closeGame(input:$input){...GameUpdate}}","path":["closeGame"],"args":[],"hasInput":true,"hasKey":true},
    updateAccount: {"kind":"mutation","text":"mutation updateAccount($input:UpdateAccountInput!){updateAccount(input:$input){...Account}}","path":["updateAccount"],"args":[],"hasInput":true,"safeToRepeat":true},
    deleteAccount: {"kind":"mutation","text":"mutation deleteAccount($input:DeleteAccountInput!){deleteAccount(input:$input){...Deletion}}","path":["deleteAccount"],"args":[],"hasInput":true,"safeToRepeat":true},
    createToken: {"kind":"mutation","text":"mutation createToken($input:CreateTokenInput!){createToken(input:$input){...IssuedToken}}","path":["createToken"],"args":[],"hasInput":true},
    revokeToken: {"kind":"mutation","text":"mutation revokeToken($input:RevokeTokenInput!){revokeToken(input:$input){...Revocation}}","path":["revokeToken"],"args":[],"hasInput":true,"safeToRepeat":true},
    revokeApp: {"kind":"mutation","text":"mutation revokeApp($input:RevokeAppInput!){revokeApp(input:$input){...AppRevocation}}","path":["revokeApp"],"args":[],"hasInput":true,"safeToRepeat":true},
    renewRecoveryCode: {"kind":"mutation","text":"mutation renewRecoveryCode{renewRecoveryCode{...RecoveryCode}}","path":["renewRecoveryCode"],"args":[]},
    recoverAccount: {"kind":"mutation","text":"mutation recoverAccount($input:RecoverAccountInput!){recoverAccount(input:$input){...IssuedToken}}","path":["recoverAccount"],"args":[],"hasInput":true,"forSignIn":true},
    confirmRecoveryCode: {"kind":"mutation","text":"mutation confirmRecoveryCode($input:ConfirmRecoveryCodeInput!){confirmRecoveryCode(input:$input){...Account}}","path":["confirmRecoveryCode"],"args":[],"hasInput":true,"safeToRepeat":true},
    createPairingCode: {"kind":"mutation","text":"mutation createPairingCode($input:CreatePairingCodeInput!){createPairingCode(input:$input){...PairingCode}}","path":["createPairingCode"],"args":[],"hasInput":true},
    redeemPairingCode: {"kind":"mutation","text":"mutation redeemPairingCode($input:RedeemPairingCodeInput!){redeemPairingCode(input:$input){...IssuedToken}}","path":["redeemPairingCode"],"args":[],"hasInput":true,"forSignIn":true},
    markSeen: {"kind":"mutation","text":"mutation markSeen($input:MarkSeenInput!){markSeen(input:$input){...Seen}}","path":["markSeen"],"args":[],"hasInput":true,"safeToRepeat":true},
    setStandingOrders: {"kind":"mutation","text":"mutation setStandingOrders($input:SetStandingOrdersInput!){setStandingOrders(input:$input){...StandingOrders}}","path":["setStandingOrders"],"args":[],"hasInput":true},
    setPace: {"kind":"mutation","text":"mutation setPace($input:SetPaceInput!){setPace(input:$input){...GameUpdate}}","path":["setPace"],"args":[],"hasInput":true,"hasKey":true},
    nudgePlayer: {"kind":"mutation","text":"mutation nudgePlayer($input:NudgePlayerInput!){nudgePlayer(input:$input){...GameUpdate}}","path":["nudgePlayer"],"args":[],"hasInput":true,"hasKey":true},
    setAvailability: {"kind":"mutation","text":"mutation setAvailability($input:SetAvailabilityInput!){setAvailability(input:$input){...Account}}","path":["setAvailability"],"args":[],"hasInput":true,"safeToRepeat":true},
    createWebhook: {"kind":"mutation","text":"mutation createWebhook($input:CreateWebhookInput!){createWebhook(input:$input){...CreatedWebhook}}","path":["createWebhook"],"args":[],"hasInput":true,"safeToRepeat":true},
    testWebhook: {"kind":"mutation","text":"mutation testWebhook($input:WebhookInput!){testWebhook(input:$input){...Delivery}}","path":["testWebhook"],"args":[],"hasInput":true},
    deleteWebhook: {"kind":"mutation","text":"mutation deleteWebhook($input:WebhookInput!){deleteWebhook(input:$input){...DeletedWebhook}}","path":["deleteWebhook"],"args":[],"hasInput":true},
    createPushSubscription: {"kind":"mutation","text":"mutation createPushSubscription($input:CreatePushSubscriptionInput!){createPushSubscription(input:$input){...Channel}}","path":["createPushSubscription"],"args":[],"hasInput":true,"safeToRepeat":true},
    addEmailAddress: {"kind":"mutation","text":"mutation addEmailAddress($input:AddEmailAddressInput!){addEmailAddress(input:$input){...Channel}}","path":["addEmailAddress"],"args":[],"hasInput":true,"safeToRepeat":true},
    updateChannel: {"kind":"mutation","text":"mutation updateChannel($input:UpdateChannelInput!){updateChannel(input:$input){...Channel}}","path":["updateChannel"],"args":[],"hasInput":true,"safeToRepeat":true},
    testChannel: {"kind":"mutation","text":"mutation testChannel($input:ChannelInput!){testChannel(input:$input){...Delivery}}","path":["testChannel"],"args":[],"hasInput":true},
    deleteChannel: {"kind":"mutation","text":"mutation deleteChannel($input:ChannelInput!){deleteChannel(input:$input){...DeletedChannel}}","path":["deleteChannel"],"args":[],"hasInput":true},
    createExportCode: {"kind":"mutation","text":"mutation createExportCode($input:CreateExportCodeInput!){createExportCode(input:$input){...CreatedExportCode}}","path":["createExportCode"],"args":[],"hasInput":true},
    revokeExportCode: {"kind":"mutation","text":"mutation revokeExportCode($input:RevokeExportCodeInput!){revokeExportCode(input:$input){...RevokedExportCode}}","path":["revokeExportCode"],"args":[],"hasInput":true,"safeToRepeat":true},
    gameUpdated: {"kind":"subscription","text":"subscription gameUpdated($gameId:ID! $afterVersion:Int){gameUpdated(gameId:$gameId afterVersion:$afterVersion){...GameUpdate}}","path":["gameUpdated"],"args":["gameId","afterVersion"]},
    inboxUpdated: {"kind":"subscription","text":"subscription inboxUpdated{inboxUpdated{...InboxUpdate}}","path":["inboxUpdated"],"args":[]},
    talkUpdated: {"kind":"subscription","text":"subscription talkUpdated($gameId:ID!){talkUpdated(gameId:$gameId){...TalkUpdate}}","path":["talkUpdated"],"args":["gameId"]},
  },
};

// As the default export they stay private when the types are exported with a star.
export default documents;
