// Generated from schema.graphql by `npm run codegen`. Do not edit.
import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { GameView, UpdateView, SeatView } from '../games/views/game-view.ts';
import type { GameAttemptView, SeatChangeView } from '../games/views/attempt-view.ts';
import type { SeatedAnalysis, SeatedMove, SeatedObjective, SeatedOutcome, SeatedEnding, SeatedVerdict } from './seated-views.ts';
import type { ContestView } from '../contests/view.ts';
import type { Standing as StandingView } from '../contests/ranking.ts';
import type { SignIn } from './sign-in.ts';
import type { Account as AccountView } from '../players/accounts.ts';
import type { InboxUpdate as InboxUpdateView } from '../inbox/inbox.ts';
import type { MessageView, TalkUpdate as TalkUpdateView } from '../talk/message-view.ts';
import type { MessagePage } from '../talk/reading.ts';
import type { RequestView } from '../games/take-backs/view.ts';
import type { WaitingView, TurnView } from '../games/views/waiting-view.ts';
import type { EntryView, GameEventView, PlayerEventView } from '../games/views/entry-view.ts';
import type { Context } from './context.ts';
export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
export type MakeOptional<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]?: Maybe<T[SubKey]> };
export type MakeMaybe<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]: Maybe<T[SubKey]> };
export type MakeEmpty<T extends { [key: string]: unknown }, K extends keyof T> = { [_ in K]?: never };
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
export type RequireFields<T, K extends keyof T> = Omit<T, K> & { [P in K]-?: NonNullable<T[P]> };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  DateTime: { input: string; output: string; }
};

export type Query = {
  readonly me?: Maybe<Account>;
  readonly game?: Maybe<Game>;
  readonly attemptAnalysis?: Maybe<Analysis>;
  readonly moveHint?: Maybe<MoveHint>;
  readonly departure: Departure;
  readonly missions: ReadonlyArray<Mission>;
  readonly taskDeck: ReadonlyArray<TaskCard>;
  readonly subscriptionUrl: Scalars['String']['output'];
  readonly signInOptions: SignInOptions;
  readonly currentToken: Token;
  readonly tokens: ReadonlyArray<Token>;
  readonly apps: AppConnection;
  readonly standingOrders: StandingOrders;
  readonly channelTypes: ReadonlyArray<ChannelType>;
  readonly vapidPublicKey: Scalars['String']['output'];
  readonly channels: ReadonlyArray<Channel>;
  readonly channelDeliveries: ReadonlyArray<Delivery>;
  readonly webhooks: ReadonlyArray<Webhook>;
  readonly webhookDeliveries: ReadonlyArray<Delivery>;
  readonly myStatistics: Statistics;
  readonly myCountedGames: CountedGames;
  readonly gameStatistics: Statistics;
  readonly gameExport: ExportPage;
  readonly sharedExport: ExportPage;
  readonly invitation: Invitation;
  readonly invitations: ReadonlyArray<ReceivedInvitation>;
  readonly phrases: ReadonlyArray<FixedPhrase>;
  readonly exportCodes: ReadonlyArray<ExportCode>;
  readonly receipt: Receipt;
  readonly signingKeys: ReadonlyArray<SigningKey>;
  readonly contest: Contest;
  readonly myContests: ReadonlyArray<Contest>;
  readonly contestEntryCodes: ContestWithCodes;
  readonly entryInvitation: EntryInvitation;
  readonly contestExport: ExportPage;
};


export type QueryGameArgs = {
  id: Scalars['ID']['input'];
  atVersion?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryAttemptAnalysisArgs = {
  gameId: Scalars['ID']['input'];
  number: Scalars['Int']['input'];
};


export type QueryMoveHintArgs = {
  gameId: Scalars['ID']['input'];
};


export type QueryDepartureArgs = {
  gameId: Scalars['ID']['input'];
};


export type QueryMissionsArgs = {
  edition: Edition;
};


export type QueryTaskDeckArgs = {
  players: Scalars['Int']['input'];
};


export type QueryAppsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};


export type QueryStandingOrdersArgs = {
  gameId: Scalars['ID']['input'];
};


export type QueryChannelDeliveriesArgs = {
  channelId: Scalars['ID']['input'];
};


export type QueryWebhookDeliveriesArgs = {
  webhookId: Scalars['ID']['input'];
};


export type QueryMyCountedGamesArgs = {
  after?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryGameStatisticsArgs = {
  gameId: Scalars['ID']['input'];
};


export type QueryGameExportArgs = {
  gameId: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};


export type QuerySharedExportArgs = {
  exportCode: Scalars['String']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};


export type QueryInvitationArgs = {
  inviteCode: Scalars['String']['input'];
};


export type QueryExportCodesArgs = {
  gameId: Scalars['ID']['input'];
};


export type QueryReceiptArgs = {
  gameId: Scalars['ID']['input'];
  version: Scalars['Int']['input'];
};


export type QueryContestArgs = {
  id: Scalars['ID']['input'];
};


export type QueryContestEntryCodesArgs = {
  contestId: Scalars['ID']['input'];
};


export type QueryEntryInvitationArgs = {
  entryCode: Scalars['String']['input'];
};


export type QueryContestExportArgs = {
  contestId: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
};

export type Mutation = {
  readonly register: Registration;
  readonly createGame: GameUpdate;
  readonly createContest: ContestWithCodes;
  readonly closeContest: Contest;
  readonly joinGame: GameUpdate;
  readonly addBot: GameUpdate;
  readonly startAttempt: GameUpdate;
  readonly makeMove: GameUpdate;
  readonly askTakeBack: GameUpdate;
  readonly askForHint: GameUpdate;
  readonly askCallOff: GameUpdate;
  readonly answerTakeBack: GameUpdate;
  readonly sendMessage: Message;
  readonly markMessagesRead: MessagesRead;
  readonly declineInvitation: DeclinedInvitation;
  readonly contributeEntropy: GameUpdate;
  readonly spectateGame: GameUpdate;
  readonly leaveGame: Departure;
  readonly removePlayer: GameUpdate;
  readonly renameGame: GameUpdate;
  readonly renewInviteCode: GameUpdate;
  readonly allowSpectators: GameUpdate;
  readonly handOverHosting: GameUpdate;
  readonly closeGame: GameUpdate;
  readonly updateAccount: Account;
  readonly deleteAccount: Deletion;
  readonly createToken: IssuedToken;
  readonly revokeToken: Revocation;
  readonly revokeApp: AppRevocation;
  readonly renewRecoveryCode: RecoveryCode;
  readonly recoverAccount: IssuedToken;
  readonly confirmRecoveryCode: Account;
  readonly createPairingCode: PairingCode;
  readonly redeemPairingCode: IssuedToken;
  readonly markSeen: Seen;
  readonly setStandingOrders: StandingOrders;
  readonly setPace: GameUpdate;
  readonly nudgePlayer: GameUpdate;
  readonly setAvailability: Account;
  readonly createWebhook: CreatedWebhook;
  readonly testWebhook: Delivery;
  readonly deleteWebhook: DeletedWebhook;
  readonly createPushSubscription: Channel;
  readonly addEmailAddress: Channel;
  readonly updateChannel: Channel;
  readonly testChannel: Delivery;
  readonly deleteChannel: DeletedChannel;
  readonly createExportCode: CreatedExportCode;
  readonly revokeExportCode: RevokedExportCode;
};


export type MutationRegisterArgs = {
  input: RegisterInput;
};


export type MutationCreateGameArgs = {
  input: CreateGameInput;
};


export type MutationCreateContestArgs = {
  input: CreateContestInput;
};


export type MutationCloseContestArgs = {
  input: CloseContestInput;
};


export type MutationJoinGameArgs = {
  input: JoinGameInput;
};


export type MutationAddBotArgs = {
  input: GameInput;
};


export type MutationStartAttemptArgs = {
  input: StartAttemptInput;
};


export type MutationMakeMoveArgs = {
  input: MakeMoveInput;
};


export type MutationAskTakeBackArgs = {
  input: GameInput;
};


export type MutationAskForHintArgs = {
  input: AskForHintInput;
};


export type MutationAskCallOffArgs = {
  input: GameInput;
};


export type MutationAnswerTakeBackArgs = {
  input: AnswerTakeBackInput;
};


export type MutationSendMessageArgs = {
  input: SendMessageInput;
};


export type MutationMarkMessagesReadArgs = {
  input: MarkMessagesReadInput;
};


export type MutationDeclineInvitationArgs = {
  input: DeclineInvitationInput;
};


export type MutationContributeEntropyArgs = {
  input: ContributeEntropyInput;
};


export type MutationSpectateGameArgs = {
  input: SpectateGameInput;
};


export type MutationLeaveGameArgs = {
  input: GameInput;
};


export type MutationRemovePlayerArgs = {
  input: RemovePlayerInput;
};


export type MutationRenameGameArgs = {
  input: RenameGameInput;
};


export type MutationRenewInviteCodeArgs = {
  input: GameInput;
};


export type MutationAllowSpectatorsArgs = {
  input: AllowSpectatorsInput;
};


export type MutationHandOverHostingArgs = {
  input: HandOverHostingInput;
};


export type MutationCloseGameArgs = {
  input: GameInput;
};


export type MutationUpdateAccountArgs = {
  input: UpdateAccountInput;
};


export type MutationDeleteAccountArgs = {
  input: DeleteAccountInput;
};


export type MutationCreateTokenArgs = {
  input: CreateTokenInput;
};


export type MutationRevokeTokenArgs = {
  input: RevokeTokenInput;
};


export type MutationRevokeAppArgs = {
  input: RevokeAppInput;
};


export type MutationRecoverAccountArgs = {
  input: RecoverAccountInput;
};


export type MutationConfirmRecoveryCodeArgs = {
  input: ConfirmRecoveryCodeInput;
};


export type MutationCreatePairingCodeArgs = {
  input: CreatePairingCodeInput;
};


export type MutationRedeemPairingCodeArgs = {
  input: RedeemPairingCodeInput;
};


export type MutationMarkSeenArgs = {
  input: MarkSeenInput;
};


export type MutationSetStandingOrdersArgs = {
  input: SetStandingOrdersInput;
};


export type MutationSetPaceArgs = {
  input: SetPaceInput;
};


export type MutationNudgePlayerArgs = {
  input: NudgePlayerInput;
};


export type MutationSetAvailabilityArgs = {
  input: SetAvailabilityInput;
};


export type MutationCreateWebhookArgs = {
  input: CreateWebhookInput;
};


export type MutationTestWebhookArgs = {
  input: WebhookInput;
};


export type MutationDeleteWebhookArgs = {
  input: WebhookInput;
};


export type MutationCreatePushSubscriptionArgs = {
  input: CreatePushSubscriptionInput;
};


export type MutationAddEmailAddressArgs = {
  input: AddEmailAddressInput;
};


export type MutationUpdateChannelArgs = {
  input: UpdateChannelInput;
};


export type MutationTestChannelArgs = {
  input: ChannelInput;
};


export type MutationDeleteChannelArgs = {
  input: ChannelInput;
};


export type MutationCreateExportCodeArgs = {
  input: CreateExportCodeInput;
};


export type MutationRevokeExportCodeArgs = {
  input: RevokeExportCodeInput;
};

export type Subscription = {
  readonly gameUpdated: GameUpdate;
  readonly inboxUpdated: InboxUpdate;
  readonly talkUpdated: TalkUpdate;
};


export type SubscriptionGameUpdatedArgs = {
  gameId: Scalars['ID']['input'];
  afterVersion?: InputMaybe<Scalars['Int']['input']>;
};


export type SubscriptionTalkUpdatedArgs = {
  gameId: Scalars['ID']['input'];
};

export type RegisterInput = {
  readonly name: Scalars['String']['input'];
  readonly timeZone?: InputMaybe<Scalars['String']['input']>;
  readonly tokenName: Scalars['String']['input'];
  readonly isProgram?: InputMaybe<Scalars['Boolean']['input']>;
};

export type UpdateAccountInput = {
  readonly name?: InputMaybe<Scalars['String']['input']>;
  readonly timeZone?: InputMaybe<Scalars['String']['input']>;
  readonly isProgram?: InputMaybe<Scalars['Boolean']['input']>;
};

export type DeleteAccountInput = {
  readonly playerId: Scalars['ID']['input'];
};

export type CreateTokenInput = {
  readonly name: Scalars['String']['input'];
  readonly scopes: ReadonlyArray<Scope>;
  readonly gameIds?: InputMaybe<ReadonlyArray<Scalars['ID']['input']>>;
  readonly expiresInSeconds?: InputMaybe<Scalars['Int']['input']>;
};

export type RevokeTokenInput = {
  readonly tokenId: Scalars['ID']['input'];
};

export type RevokeAppInput = {
  readonly appId: Scalars['ID']['input'];
};

export type RecoverAccountInput = {
  readonly recoveryCode: Scalars['String']['input'];
  readonly tokenName: Scalars['String']['input'];
  readonly keepOtherTokens: Scalars['Boolean']['input'];
};

export type ConfirmRecoveryCodeInput = {
  readonly recoveryCode: Scalars['String']['input'];
};

export type CreatePairingCodeInput = {
  readonly scopes: ReadonlyArray<Scope>;
};

export type RedeemPairingCodeInput = {
  readonly pairingCode: Scalars['String']['input'];
  readonly tokenName: Scalars['String']['input'];
};

export type CreateGameInput = {
  readonly players?: InputMaybe<Scalars['Int']['input']>;
  readonly edition?: InputMaybe<Edition>;
  readonly name?: InputMaybe<Scalars['String']['input']>;
  readonly rules?: InputMaybe<RulesInput>;
  readonly pace?: InputMaybe<PaceInput>;
  readonly continueFrom?: InputMaybe<Scalars['ID']['input']>;
  readonly entryCode?: InputMaybe<Scalars['String']['input']>;
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type RulesInput = {
  readonly challengeDeck: Scalars['Boolean']['input'];
  readonly distressSignal: Scalars['Boolean']['input'];
  readonly communicateAnyTime: Scalars['Boolean']['input'];
  readonly rocketsAnyTime: Scalars['Boolean']['input'];
  readonly skipInDraft: Scalars['Boolean']['input'];
  readonly handoverAlways: Scalars['Boolean']['input'];
  readonly realTime?: InputMaybe<Scalars['Boolean']['input']>;
};

export type JoinGameInput = {
  readonly inviteCode: Scalars['String']['input'];
};

export type SpectateGameInput = {
  readonly spectatorCode: Scalars['String']['input'];
};

export type GameInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type RemovePlayerInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly playerId: Scalars['ID']['input'];
  readonly withdraw: Scalars['Boolean']['input'];
  readonly expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type RenameGameInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly name?: InputMaybe<Scalars['String']['input']>;
  readonly expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type AllowSpectatorsInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly allowed: Scalars['Boolean']['input'];
  readonly expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type StartAttemptInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly mission?: InputMaybe<Scalars['Int']['input']>;
  readonly custom?: InputMaybe<CustomMissionInput>;
  readonly deal?: InputMaybe<DealInput>;
  readonly keepTasks?: InputMaybe<Scalars['Boolean']['input']>;
  readonly entropy?: InputMaybe<EntropyInput>;
  readonly expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type ContributeEntropyInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly entropy: EntropyInput;
  readonly expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type EntropyInput = {
  readonly commitment: Scalars['String']['input'];
  readonly value: Scalars['String']['input'];
};

export type CustomMissionInput = {
  readonly taskCount?: InputMaybe<Scalars['Int']['input']>;
  readonly difficulty?: InputMaybe<Scalars['Int']['input']>;
  readonly communication?: InputMaybe<CommunicationMode>;
  readonly tokens: ReadonlyArray<OrderToken>;
  readonly assignment: Assignment;
  readonly deadZone: Scalars['Boolean']['input'];
  readonly disruption?: InputMaybe<Scalars['Int']['input']>;
};

export type DealInput = {
  readonly hands: ReadonlyArray<ReadonlyArray<Card>>;
  readonly tasks: ReadonlyArray<Card>;
  readonly taskKeys?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
};

export type MakeMoveInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly moveId?: InputMaybe<Scalars['ID']['input']>;
  readonly move?: InputMaybe<MoveInput>;
  readonly expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  readonly expectedStep?: InputMaybe<Scalars['Int']['input']>;
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type MoveInput = {
  readonly id?: InputMaybe<Scalars['ID']['input']>;
  readonly label?: InputMaybe<Scalars['String']['input']>;
  readonly type: MoveType;
  readonly card?: InputMaybe<Card>;
  readonly toCard?: InputMaybe<Card>;
  readonly taskKey?: InputMaybe<Scalars['String']['input']>;
  readonly prediction?: InputMaybe<Scalars['Int']['input']>;
  readonly seat?: InputMaybe<Scalars['Int']['input']>;
  readonly answer?: InputMaybe<Answer>;
  readonly vote?: InputMaybe<DistressVote>;
  readonly signature?: InputMaybe<MoveSignatureInput>;
};

export type MoveSignatureInput = {
  readonly publicKey: Scalars['String']['input'];
  readonly seenVersion: Scalars['Int']['input'];
  readonly value: Scalars['String']['input'];
  readonly salt?: InputMaybe<Scalars['String']['input']>;
};

export type Move = {
  readonly id: Scalars['ID']['output'];
  readonly type: MoveType;
  readonly card?: Maybe<Card>;
  readonly toCard?: Maybe<Card>;
  readonly taskKey?: Maybe<Scalars['String']['output']>;
  readonly prediction?: Maybe<Scalars['Int']['output']>;
  readonly seat?: Maybe<Scalars['Int']['output']>;
  readonly answer?: Maybe<Answer>;
  readonly vote?: Maybe<DistressVote>;
  readonly label: Scalars['String']['output'];
};

export type MoveType =
  | 'TAKE_TASK'
  | 'WANT_TASK'
  | 'GIVE_TASK'
  | 'PREDICT'
  | 'MOVE_TOKEN'
  | 'ANSWER'
  | 'CHOOSE_SEAT'
  | 'OFFER_TASK'
  | 'VOTE_DISTRESS'
  | 'PASS_CARD'
  | 'COMMUNICATE'
  | 'HOLD'
  | 'SKIP'
  | 'PLAY_CARD'
  | 'CONCEDE'
  | 'WITHDRAW_CONCESSION';

export type Answer =
  | 'YES'
  | 'NO'
  | 'GOOD'
  | 'BAD'
  | 'FIRST_FOUR'
  | 'MIDDLE'
  | 'LAST_TRICK';

export type DistressVote =
  | 'NO'
  | 'LEFT'
  | 'RIGHT'
  | 'ANY';

export type Direction =
  | 'LEFT'
  | 'RIGHT';

export type Hint =
  | 'HIGHEST'
  | 'LOWEST'
  | 'ONLY';

export type OrderToken =
  | 'FIRST'
  | 'SECOND'
  | 'THIRD'
  | 'FOURTH'
  | 'FIFTH'
  | 'LAST'
  | 'ARROW_1'
  | 'ARROW_2'
  | 'ARROW_3'
  | 'ARROW_4';

export type Assignment =
  | 'DRAFT'
  | 'COMMANDER_DECISION'
  | 'COMMANDER_DISTRIBUTION'
  | 'DRAFT_HARDEST_FIRST'
  | 'DRAFT_WITHOUT_COMMANDER'
  | 'ONE_SEAT'
  | 'COMMANDER_OR_WILLING'
  | 'ONE_VOLUNTEER'
  | 'TWO_VOLUNTEERS'
  | 'FREE';

export type Edition =
  | 'PLANET_NINE'
  | 'DEEP_SEA';

export type CommunicationMode =
  | 'NORMAL'
  | 'CURRENTS'
  | 'RAPTURE'
  | 'NONE'
  | 'UNFAMILIAR';

export type GameStatus =
  | 'LOBBY'
  | 'ACTIVE'
  | 'CLOSED';

export type SeatKind =
  | 'HUMAN'
  | 'BOT'
  | 'JARVIS';

export type Progress =
  | 'OPEN'
  | 'DONE'
  | 'FAILED';

export type Phase =
  | 'TOKENS'
  | 'QUESTION'
  | 'CHOICE'
  | 'DRAFT'
  | 'HANDOVER'
  | 'WISHES'
  | 'SHARING'
  | 'PREDICTION'
  | 'DISTRESS_VOTE'
  | 'DISTRESS_PASS'
  | 'TRICKS'
  | 'ENDED';

export type Role =
  | 'WINS_NO_TRICK'
  | 'SILENT'
  | 'WINS_ONE_TRICK'
  | 'WINS_FIRST_AND_LAST'
  | 'WINS_ALL_PINK'
  | 'WINS_FIRST_FOUR'
  | 'WINS_LAST_TRICK';

export type DepartureCause =
  | 'LEFT'
  | 'REMOVED_BY_HOST'
  | 'REMOVED_BY_VOTE'
  | 'TIMED_OUT'
  | 'REPLACED';

export type OutcomeReason =
  | 'MISSION_COMPLETE'
  | 'TASK_WON_BY_OTHER'
  | 'TASK_OUT_OF_ORDER'
  | 'TASK_LEFT_OVER'
  | 'CONCEDED'
  | 'GAME_CLOSED'
  | 'CALLED_OFF'
  | 'LAST_TASK_TOO_EARLY'
  | 'CARD_WON_BY_OTHER'
  | 'CARD_LEFT_OVER'
  | 'FORBIDDEN_CARD_WON'
  | 'TOO_FEW_WINNERS_LEFT'
  | 'ROCKET_BEATEN'
  | 'ROCKET_OUT_OF_ORDER'
  | 'TRICKS_UNBALANCED'
  | 'TRICK_MISSED'
  | 'EXTRA_TRICK_WON'
  | 'TOO_FEW_TRICKS'
  | 'TIME_UP'
  | 'TOO_MANY_CARDS'
  | 'TOO_FEW_CARDS'
  | 'COLOR_COUNTS_WRONG'
  | 'FORBIDDEN_LEAD'
  | 'CARDS_USED_UP'
  | 'NO_FITTING_TRICK'
  | 'PREDICTION_MISSED'
  | 'TRICK_COUNTS_WRONG'
  | 'CARDS_UNBALANCED'
  | 'FIRST_WINNER_CAUGHT'
  | 'CARD_NOT_LAST';

export type Statistics = {
  readonly gameId?: Maybe<Scalars['ID']['output']>;
  readonly playerId?: Maybe<Scalars['ID']['output']>;
  readonly isComplete: Scalars['Boolean']['output'];
  readonly games: Scalars['Int']['output'];
  readonly campaign: ReadonlyArray<EditionStatistics>;
  readonly practice: ReadonlyArray<EditionStatistics>;
};

export type CountedGames = {
  readonly gameIds: ReadonlyArray<Scalars['ID']['output']>;
  readonly next?: Maybe<Scalars['ID']['output']>;
};

export type EditionStatistics = {
  readonly edition: Edition;
  readonly attempts: Scalars['Int']['output'];
  readonly won: Scalars['Int']['output'];
  readonly lost: Scalars['Int']['output'];
  readonly calledOff: Scalars['Int']['output'];
  readonly closed: Scalars['Int']['output'];
  readonly losses: ReadonlyArray<LossCount>;
  readonly tableSizes: ReadonlyArray<TableSizeStatistics>;
  readonly missions: ReadonlyArray<MissionStatistics>;
  readonly turns: TurnStatistics;
};

export type TableSizeStatistics = {
  readonly players: Scalars['Int']['output'];
  readonly attempts: Scalars['Int']['output'];
  readonly won: Scalars['Int']['output'];
  readonly lost: Scalars['Int']['output'];
  readonly calledOff: Scalars['Int']['output'];
  readonly closed: Scalars['Int']['output'];
  readonly losses: ReadonlyArray<LossCount>;
};

export type MissionStatistics = {
  readonly mission?: Maybe<Scalars['Int']['output']>;
  readonly players: Scalars['Int']['output'];
  readonly attempts: Scalars['Int']['output'];
  readonly won: Scalars['Int']['output'];
  readonly lost: Scalars['Int']['output'];
  readonly calledOff: Scalars['Int']['output'];
  readonly closed: Scalars['Int']['output'];
  readonly losses: ReadonlyArray<LossCount>;
};

export type LossCount = {
  readonly reason: OutcomeReason;
  readonly count: Scalars['Int']['output'];
};

export type TurnStatistics = {
  readonly byPlayer: Scalars['Int']['output'];
  readonly byOrder: Scalars['Int']['output'];
  readonly byDeadline: Scalars['Int']['output'];
  readonly byBot: Scalars['Int']['output'];
  readonly meanSeconds?: Maybe<Scalars['Int']['output']>;
  readonly median?: Maybe<TimeBand>;
  readonly ninetiethPercentile?: Maybe<TimeBand>;
  readonly bands: ReadonlyArray<TimeBand>;
};

export type TimeBand = {
  readonly fromSeconds: Scalars['Int']['output'];
  readonly underSeconds?: Maybe<Scalars['Int']['output']>;
  readonly count: Scalars['Int']['output'];
};

export type Card =
  | 'PINK_1'
  | 'PINK_2'
  | 'PINK_3'
  | 'PINK_4'
  | 'PINK_5'
  | 'PINK_6'
  | 'PINK_7'
  | 'PINK_8'
  | 'PINK_9'
  | 'BLUE_1'
  | 'BLUE_2'
  | 'BLUE_3'
  | 'BLUE_4'
  | 'BLUE_5'
  | 'BLUE_6'
  | 'BLUE_7'
  | 'BLUE_8'
  | 'BLUE_9'
  | 'GREEN_1'
  | 'GREEN_2'
  | 'GREEN_3'
  | 'GREEN_4'
  | 'GREEN_5'
  | 'GREEN_6'
  | 'GREEN_7'
  | 'GREEN_8'
  | 'GREEN_9'
  | 'YELLOW_1'
  | 'YELLOW_2'
  | 'YELLOW_3'
  | 'YELLOW_4'
  | 'YELLOW_5'
  | 'YELLOW_6'
  | 'YELLOW_7'
  | 'YELLOW_8'
  | 'YELLOW_9'
  | 'ROCKET_1'
  | 'ROCKET_2'
  | 'ROCKET_3'
  | 'ROCKET_4';

export type Registration = {
  readonly player: Account;
  readonly token: Scalars['String']['output'];
  readonly recoveryCode: Scalars['String']['output'];
};

export type Scope =
  | 'READ'
  | 'MOVE'
  | 'PLAY'
  | 'MANAGE';

export type Token = {
  readonly id: Scalars['ID']['output'];
  readonly name?: Maybe<Scalars['String']['output']>;
  readonly scopes: ReadonlyArray<Scope>;
  readonly gameIds?: Maybe<ReadonlyArray<Scalars['ID']['output']>>;
  readonly createdAt?: Maybe<Scalars['DateTime']['output']>;
  readonly expiresAt?: Maybe<Scalars['DateTime']['output']>;
};

export type App = {
  readonly id: Scalars['ID']['output'];
  readonly name: Scalars['String']['output'];
  readonly host?: Maybe<Scalars['String']['output']>;
  readonly clientId: Scalars['String']['output'];
  readonly scopes: ReadonlyArray<Scope>;
  readonly gameIds?: Maybe<ReadonlyArray<Scalars['ID']['output']>>;
  readonly createdAt: Scalars['DateTime']['output'];
  readonly expiresAt?: Maybe<Scalars['DateTime']['output']>;
};

export type AppConnection = {
  readonly totalCount: Scalars['Int']['output'];
  readonly nodes: ReadonlyArray<App>;
  readonly pageInfo: PageInfo;
};

export type AppRevocation = {
  readonly appId: Scalars['ID']['output'];
};

export type IssuedToken = {
  readonly token: Scalars['String']['output'];
  readonly details: Token;
  readonly player: Account;
  readonly recoveryCode?: Maybe<Scalars['String']['output']>;
  readonly endedTokens: ReadonlyArray<Token>;
  readonly endedWebhooks: ReadonlyArray<Webhook>;
  readonly endedChannels: ReadonlyArray<Channel>;
};

export type Revocation = {
  readonly tokenId: Scalars['ID']['output'];
};

export type Deletion = {
  readonly playerId: Scalars['ID']['output'];
};

export type RecoveryCode = {
  readonly recoveryCode: Scalars['String']['output'];
};

export type PairingCode = {
  readonly pairingCode: Scalars['String']['output'];
  readonly expiresAt: Scalars['DateTime']['output'];
};

export type SignInOptions = {
  readonly registrationOpen: Scalars['Boolean']['output'];
  readonly issuer?: Maybe<Scalars['String']['output']>;
  readonly audiences: ReadonlyArray<Scalars['String']['output']>;
};

export type Account = {
  readonly id: Scalars['ID']['output'];
  readonly name: Scalars['String']['output'];
  readonly isProgram: Scalars['Boolean']['output'];
  readonly player: Player;
  readonly timeZone?: Maybe<Scalars['String']['output']>;
  readonly timeZoneAmbiguous: Scalars['Boolean']['output'];
  readonly recoveryCodeUnsaved: Scalars['Boolean']['output'];
  readonly quietHours?: Maybe<QuietHours>;
  readonly holiday?: Maybe<Holiday>;
  readonly holidayMinutesLeft: Scalars['Int']['output'];
  readonly games: GameConnection;
  readonly watchedGames: GameConnection;
};


export type AccountGamesArgs = {
  waitingForMe?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};


export type AccountWatchedGamesArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};

export type Player = {
  readonly id: Scalars['ID']['output'];
  readonly name: Scalars['String']['output'];
  readonly isProgram: Scalars['Boolean']['output'];
};

export type InvitationStatus =
  | 'OPEN'
  | 'FULL'
  | 'CLOSED'
  | 'REPLACED';

export type Invitation = {
  readonly status: InvitationStatus;
  readonly name?: Maybe<Scalars['String']['output']>;
  readonly host?: Maybe<Player>;
  readonly players?: Maybe<Scalars['Int']['output']>;
  readonly edition?: Maybe<Edition>;
  readonly freeSeats: Scalars['Int']['output'];
  readonly rules?: Maybe<Rules>;
  readonly pace?: Maybe<Pace>;
  readonly contestId?: Maybe<Scalars['ID']['output']>;
};

export type GameUpdate = {
  readonly entries: ReadonlyArray<LogEntry>;
  readonly game: Game;
  readonly skipped: Scalars['Boolean']['output'];
};

export type LogEntry = {
  readonly id: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly at: Scalars['DateTime']['output'];
  readonly seat?: Maybe<Scalars['Int']['output']>;
  readonly origin: Origin;
  readonly byProgram: Scalars['Boolean']['output'];
  readonly hash: Scalars['String']['output'];
  readonly events: ReadonlyArray<GameEvent>;
};

export type GameEvent = {
  readonly summary: Scalars['String']['output'];
};

export type GameCreated = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly players: Scalars['Int']['output'];
  readonly edition: Edition;
  readonly rules: Rules;
};

export type GameContinued = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly continues: EarlierEntry;
  readonly missionsWon: Scalars['Int']['output'];
};

export type PlayerJoined = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly player: Player;
};

export type PlayerLeft = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly player: Player;
  readonly cause: DepartureCause;
};

export type HostChanged = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
};

export type RemovalVoted = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly toSeat: Scalars['Int']['output'];
  readonly withdrawn: Scalars['Boolean']['output'];
};

export type SpectatingChanged = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly allowed: Scalars['Boolean']['output'];
};

export type SpectatorJoined = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly player: Player;
};

export type SpectatorLeft = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly player: Player;
  readonly cause: DepartureCause;
};

export type WaitingListJoined = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly player: Player;
};

export type WaitingListLeft = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly player: Player;
  readonly cause: DepartureCause;
};

export type GameRenamed = GameEvent & {
  readonly summary: Scalars['String']['output'];
};

export type InviteCodeRenewed = GameEvent & {
  readonly summary: Scalars['String']['output'];
};

export type GameClosed = GameEvent & {
  readonly summary: Scalars['String']['output'];
};

export type SeedCommitted = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly commitment: Scalars['String']['output'];
};

export type EntropyContributed = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly commitment: Scalars['String']['output'];
  readonly entropy: Scalars['String']['output'];
};

export type AttemptStarted = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly attemptNumber: Scalars['Int']['output'];
  readonly mission: Mission;
  readonly practice: Scalars['Boolean']['output'];
  readonly chosenDeal: Scalars['Boolean']['output'];
};

export type CardsDealt = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly commander: Scalars['Int']['output'];
  readonly hand?: Maybe<ReadonlyArray<Card>>;
  readonly cardCounts: ReadonlyArray<Scalars['Int']['output']>;
};

export type TasksDrawn = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly tasks: ReadonlyArray<Task>;
  readonly kept: Scalars['Boolean']['output'];
};

export type LotsCast = GameEvent & {
  readonly summary: Scalars['String']['output'];
};

export type JarvisTurnedUp = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly cards: ReadonlyArray<Card>;
};

export type PhaseStarted = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly phase: Phase;
};

export type TokenMoved = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly card: Card;
  readonly toCard: Card;
  readonly swapped: Scalars['Boolean']['output'];
};

export type TokensKept = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
};

export type Answered = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly answer: Answer;
};

export type RoleGiven = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly role: Role;
};

export type TasksTurnedUp = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly cards: ReadonlyArray<Card>;
};

export type TasksGiven = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly cards: ReadonlyArray<Card>;
  readonly taskKeys: ReadonlyArray<Scalars['String']['output']>;
};

export type TaskTaken = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly card: Card;
  readonly automatic: Scalars['Boolean']['output'];
};

export type DraftSkipped = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
};

export type TaskOffered = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly toSeat: Scalars['Int']['output'];
  readonly card: Card;
};

export type OfferAccepted = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly toSeat: Scalars['Int']['output'];
  readonly card: Card;
};

export type OfferDeclined = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly toSeat: Scalars['Int']['output'];
  readonly card: Card;
};

export type HandoverSkipped = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
};

export type TerrainDrawn = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly card: Card;
  readonly communication: CommunicationMode;
};

export type TaskDrafted = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly taskKey: Scalars['String']['output'];
  readonly automatic: Scalars['Boolean']['output'];
};

export type VolunteersFound = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seats: ReadonlyArray<Scalars['Int']['output']>;
};

export type TaskWanted = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly taskKey: Scalars['String']['output'];
};

export type WishesEnded = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
};

export type TaskHandedOut = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly taskKey: Scalars['String']['output'];
  readonly automatic: Scalars['Boolean']['output'];
};

export type Predicted = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly taskKey: Scalars['String']['output'];
  readonly prediction?: Maybe<Scalars['Int']['output']>;
  readonly hidden: Scalars['Boolean']['output'];
};

export type DistressVoted = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly vote: DistressVote;
};

export type DistressDecided = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly direction?: Maybe<Direction>;
};

export type PassChosen = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly passedCard?: Maybe<Card>;
};

export type CardsPassed = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly direction?: Maybe<Direction>;
  readonly passedCard?: Maybe<Card>;
  readonly receivedCard?: Maybe<Card>;
  readonly jarvisPassedCard?: Maybe<Card>;
  readonly jarvisReceivedCard?: Maybe<Card>;
};

export type CardsDrawn = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly pile?: Maybe<Scalars['Int']['output']>;
  readonly passedCard?: Maybe<Card>;
  readonly receivedCard?: Maybe<Card>;
};

export type CardCommunicated = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly card: Card;
  readonly hint?: Maybe<Hint>;
};

export type HoldPlaced = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
};

export type HoldReleased = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
};

export type HoldLapsed = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
};

export type CardPlayed = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly card: Card;
};

export type TrickWon = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly trickNumber: Scalars['Int']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly card: Card;
};

export type TasksDone = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly cards: ReadonlyArray<Card>;
  readonly taskKeys: ReadonlyArray<Scalars['String']['output']>;
};

export type TasksFailed = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly cards: ReadonlyArray<Card>;
  readonly taskKeys: ReadonlyArray<Scalars['String']['output']>;
};

export type ObjectiveDecided = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly objective: Objective;
};

export type Conceded = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
};

export type ConcessionWithdrawn = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
};

export type TakeBackAsked = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly slip: Slip;
};

export type CallOffAsked = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
};

export type TakeBackAnswered = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly agree: Scalars['Boolean']['output'];
};

export type TakeBackWithdrawn = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
};

export type TakenBack = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly slip: Slip;
};

export type CalledOff = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
};

export type AttemptEnded = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly outcome: Outcome;
};

export type Departure = {
  readonly gameId: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly cause: DepartureCause;
};

export type AttemptPage = {
  readonly attempts: ReadonlyArray<Attempt>;
  readonly totalCount: Scalars['Int']['output'];
  readonly hasMore: Scalars['Boolean']['output'];
};

export type HistoryPage = {
  readonly entries: ReadonlyArray<LogEntry>;
  readonly hasMore: Scalars['Boolean']['output'];
};

export type Game = {
  readonly id: Scalars['ID']['output'];
  readonly name?: Maybe<Scalars['String']['output']>;
  readonly version: Scalars['Int']['output'];
  readonly hash: Scalars['String']['output'];
  readonly step: Scalars['Int']['output'];
  readonly status: GameStatus;
  readonly inviteCode?: Maybe<Scalars['String']['output']>;
  readonly nextDealCommitment?: Maybe<Scalars['String']['output']>;
  readonly edition: Edition;
  readonly rules: Rules;
  readonly seats: ReadonlyArray<Seat>;
  readonly mySeat?: Maybe<Scalars['Int']['output']>;
  readonly attempt?: Maybe<Attempt>;
  readonly logbook: Logbook;
  readonly waitingFor: ReadonlyArray<Scalars['Int']['output']>;
  readonly legalMoves: ReadonlyArray<Move>;
  readonly history: HistoryPage;
  readonly hostSeat?: Maybe<Scalars['Int']['output']>;
  readonly allowsSpectators: Scalars['Boolean']['output'];
  readonly spectatorCode?: Maybe<Scalars['String']['output']>;
  readonly spectators: ReadonlyArray<Player>;
  readonly waitingList: ReadonlyArray<Player>;
  readonly pace: Pace;
  readonly waiting?: Maybe<Waiting>;
  readonly seenVersion: Scalars['Int']['output'];
  readonly attempts: AttemptPage;
  readonly attemptByNumber?: Maybe<Attempt>;
  readonly takeBackRequest?: Maybe<TakeBackRequest>;
  readonly canAskTakeBack: Scalars['Boolean']['output'];
  readonly canAskCallOff: Scalars['Boolean']['output'];
  readonly canAskForHint: Scalars['Boolean']['output'];
  readonly canVoteOutHost: Scalars['Boolean']['output'];
  readonly canSetDeadlineForHost: Scalars['Boolean']['output'];
  readonly allowsFreeText: Scalars['Boolean']['output'];
  readonly messages: MessageConnection;
  readonly continues?: Maybe<EarlierEntry>;
  readonly contest?: Maybe<ContestEntry>;
};


export type GameHistoryArgs = {
  afterVersion: Scalars['Int']['input'];
  first: Scalars['Int']['input'];
  beforeVersion?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
};


export type GameAttemptsArgs = {
  afterNumber: Scalars['Int']['input'];
  first: Scalars['Int']['input'];
  beforeNumber?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
};


export type GameAttemptByNumberArgs = {
  number: Scalars['Int']['input'];
};


export type GameMessagesArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
  before?: InputMaybe<Scalars['String']['input']>;
};

export type Rules = {
  readonly challengeDeck: Scalars['Boolean']['output'];
  readonly distressSignal: Scalars['Boolean']['output'];
  readonly communicateAnyTime: Scalars['Boolean']['output'];
  readonly rocketsAnyTime: Scalars['Boolean']['output'];
  readonly skipInDraft: Scalars['Boolean']['output'];
  readonly handoverAlways: Scalars['Boolean']['output'];
  readonly realTime: Scalars['Boolean']['output'];
};

export type Seat = {
  readonly id: Scalars['ID']['output'];
  readonly index: Scalars['Int']['output'];
  readonly kind: SeatKind;
  readonly player?: Maybe<Player>;
  readonly name?: Maybe<Scalars['String']['output']>;
  readonly removalVotes: ReadonlyArray<Scalars['Int']['output']>;
  readonly holiday?: Maybe<Holiday>;
};

export type Mission = {
  readonly edition: Edition;
  readonly number?: Maybe<Scalars['Int']['output']>;
  readonly description: Scalars['String']['output'];
  readonly specialRules: ReadonlyArray<SpecialRule>;
  readonly taskCount: Scalars['Int']['output'];
  readonly difficulty?: Maybe<Scalars['Int']['output']>;
  readonly fixedTaskKeys: ReadonlyArray<Scalars['String']['output']>;
  readonly tokens: ReadonlyArray<OrderToken>;
  readonly assignment?: Maybe<Assignment>;
  readonly communication: CommunicationMode;
  readonly deadZone: Scalars['Boolean']['output'];
  readonly disruption?: Maybe<Scalars['Int']['output']>;
  readonly handover: Scalars['Boolean']['output'];
  readonly seconds?: Maybe<Scalars['Int']['output']>;
  readonly timed?: Maybe<TimedMission>;
  readonly scored: Scalars['Boolean']['output'];
};

export type TimedMission = {
  readonly seconds: Scalars['Int']['output'];
  readonly difficulty: Scalars['Int']['output'];
  readonly communication: CommunicationMode;
};

export type Attempt = {
  readonly id: Scalars['ID']['output'];
  readonly number: Scalars['Int']['output'];
  readonly mission: Mission;
  readonly practice: Scalars['Boolean']['output'];
  readonly chosenDeal: Scalars['Boolean']['output'];
  readonly phase: Phase;
  readonly prompt: Scalars['String']['output'];
  readonly decision?: Maybe<Decision>;
  readonly commander: Scalars['Int']['output'];
  readonly hand?: Maybe<ReadonlyArray<Card>>;
  readonly crew: ReadonlyArray<CrewMember>;
  readonly tasks: ReadonlyArray<Task>;
  readonly volunteers: ReadonlyArray<Scalars['Int']['output']>;
  readonly communication: CommunicationMode;
  readonly communicationsLeft?: Maybe<Scalars['Int']['output']>;
  readonly communicable: ReadonlyArray<Communication>;
  readonly objectives: ReadonlyArray<Objective>;
  readonly passDirection?: Maybe<Direction>;
  readonly passedCard?: Maybe<Card>;
  readonly receivedCard?: Maybe<Card>;
  readonly trickCount: Scalars['Int']['output'];
  readonly timeUpAt?: Maybe<Scalars['DateTime']['output']>;
  readonly currentTrick?: Maybe<Trick>;
  readonly tricks: ReadonlyArray<Trick>;
  readonly outcome?: Maybe<Outcome>;
  readonly tasksCanBeKept: Scalars['Boolean']['output'];
  readonly offer?: Maybe<Offer>;
  readonly jarvisPassedCard?: Maybe<Card>;
  readonly jarvisReceivedCard?: Maybe<Card>;
  readonly reveal?: Maybe<Reveal>;
  readonly firstVersion: Scalars['Int']['output'];
  readonly lastVersion?: Maybe<Scalars['Int']['output']>;
  readonly seatChanges: ReadonlyArray<SeatChange>;
  readonly takeBacks: ReadonlyArray<TakeBack>;
  readonly hintsUsed: Scalars['Int']['output'];
};

export type SeatChange = {
  readonly id: Scalars['ID']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly holders: ReadonlyArray<Player>;
};

export type CrewMember = {
  readonly seat: Scalars['Int']['output'];
  readonly cardCount: Scalars['Int']['output'];
  readonly tricksWon: Scalars['Int']['output'];
  readonly role?: Maybe<Role>;
  readonly answer?: Maybe<Answer>;
  readonly vote?: Maybe<DistressVote>;
  readonly communication?: Maybe<Communication>;
  readonly communications: ReadonlyArray<Communication>;
  readonly holding: Scalars['Boolean']['output'];
  readonly conceded: Scalars['Boolean']['output'];
  readonly faceUp: ReadonlyArray<Card>;
  readonly piles: ReadonlyArray<Pile>;
};

export type Pile = {
  readonly faceUp?: Maybe<Card>;
  readonly hasFaceDown: Scalars['Boolean']['output'];
};

export type Offer = {
  readonly id: Scalars['ID']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly toSeat: Scalars['Int']['output'];
  readonly card: Card;
};

export type Reveal = {
  readonly hands: ReadonlyArray<ReadonlyArray<Card>>;
  readonly tasks: ReadonlyArray<Card>;
  readonly taskKeys: ReadonlyArray<Scalars['String']['output']>;
  readonly passes: ReadonlyArray<Pass>;
  readonly draws: ReadonlyArray<Pass>;
  readonly handsAtLead: ReadonlyArray<ReadonlyArray<ReadonlyArray<Card>>>;
  readonly unfinishedTrick?: Maybe<Trick>;
};

export type AskForHintInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  readonly expectedStep?: InputMaybe<Scalars['Int']['input']>;
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type MoveHint = {
  readonly status: MoveHintStatus;
  readonly move?: Maybe<Move>;
  readonly winPercent?: Maybe<Scalars['Int']['output']>;
  readonly reason?: Maybe<Scalars['String']['output']>;
};

export type MoveHintStatus =
  | 'PENDING'
  | 'DONE'
  | 'FAILED';

export type HintAsked = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
};

export type Analysis = {
  readonly number: Scalars['Int']['output'];
  readonly status: AnalysisStatus;
  readonly summary: Scalars['String']['output'];
  readonly finding?: Maybe<Finding>;
  readonly winnable?: Maybe<Winnability>;
  readonly line?: Maybe<ReadonlyArray<Play>>;
  readonly losingCard?: Maybe<LosingCard>;
};

export type AnalysisStatus =
  | 'PENDING'
  | 'DONE';

export type Finding =
  | 'WON'
  | 'NOT_PLAYED'
  | 'LOST_FROM_THE_START'
  | 'LOST_BY_A_CARD'
  | 'STILL_WINNABLE'
  | 'UNKNOWN';

export type Winnability =
  | 'WINNABLE'
  | 'UNWINNABLE'
  | 'UNKNOWN';

export type LosingCard = {
  readonly seat: Scalars['Int']['output'];
  readonly card: Card;
  readonly trick: Scalars['Int']['output'];
  readonly version: Scalars['Int']['output'];
  readonly alternative: Card;
  readonly line: ReadonlyArray<Play>;
};

export type Pass = {
  readonly seat: Scalars['Int']['output'];
  readonly toSeat: Scalars['Int']['output'];
  readonly card: Card;
};

export type Communication = {
  readonly card: Card;
  readonly hint?: Maybe<Hint>;
};

export type Task = {
  readonly description: Scalars['String']['output'];
  readonly card?: Maybe<Card>;
  readonly token?: Maybe<OrderToken>;
  readonly owner?: Maybe<Scalars['Int']['output']>;
  readonly status: Progress;
  readonly key?: Maybe<Scalars['String']['output']>;
  readonly difficulty?: Maybe<Scalars['Int']['output']>;
  readonly rule?: Maybe<TaskRule>;
  readonly wantedBy: ReadonlyArray<Scalars['Int']['output']>;
  readonly prediction?: Maybe<Scalars['Int']['output']>;
  readonly progress?: Maybe<TaskProgress>;
};

export type TaskCard = {
  readonly key: Scalars['String']['output'];
  readonly description: Scalars['String']['output'];
  readonly difficulty: Scalars['Int']['output'];
  readonly rule: TaskRule;
};

export type TaskRule = {
  readonly kind: TaskKind;
  readonly sets: ReadonlyArray<CardSet>;
  readonly relation?: Maybe<Relation>;
  readonly than?: Maybe<Rivals>;
  readonly min?: Maybe<Scalars['Int']['output']>;
  readonly max?: Maybe<Scalars['Int']['output']>;
  readonly tricks?: Maybe<ReadonlyArray<Scalars['Int']['output']>>;
  readonly lastTrick?: Maybe<Scalars['Boolean']['output']>;
  readonly noOtherTrick?: Maybe<Scalars['Boolean']['output']>;
  readonly predicted?: Maybe<PredictionKind>;
};

export type TaskKind =
  | 'WIN_CARDS'
  | 'CARD_COUNT'
  | 'WHOLE_COLOR'
  | 'COMPARE_COLORS'
  | 'WIN_WITH'
  | 'TRICK_VALUES'
  | 'TRICK_SUM'
  | 'TRICK_COLORS'
  | 'WHICH_TRICKS'
  | 'TRICK_COUNT'
  | 'RUN'
  | 'NO_RUN'
  | 'COMPARE_TRICKS'
  | 'NEVER_LEAD';

export type CardSet = {
  readonly cards?: Maybe<ReadonlyArray<Card>>;
  readonly suits?: Maybe<ReadonlyArray<Suit>>;
  readonly values?: Maybe<ReadonlyArray<Scalars['Int']['output']>>;
  readonly min?: Maybe<Scalars['Int']['output']>;
  readonly max?: Maybe<Scalars['Int']['output']>;
};

export type Relation =
  | 'MORE'
  | 'FEWER'
  | 'EQUAL';

export type Rivals =
  | 'COMMANDER'
  | 'EACH_OTHER'
  | 'ALL_OTHERS';

export type PredictionKind =
  | 'OPEN'
  | 'HIDDEN';

export type TaskProgress = {
  readonly summary: Scalars['String']['output'];
  readonly tallies: ReadonlyArray<Tally>;
};

export type Tally = {
  readonly of: Scalars['String']['output'];
  readonly count: Scalars['Int']['output'];
  readonly min?: Maybe<Scalars['Int']['output']>;
  readonly max?: Maybe<Scalars['Int']['output']>;
};

export type Objective = {
  readonly description: Scalars['String']['output'];
  readonly rule: SpecialRule;
  readonly seat?: Maybe<Scalars['Int']['output']>;
  readonly status: Progress;
};

export type Trick = {
  readonly id: Scalars['ID']['output'];
  readonly number: Scalars['Int']['output'];
  readonly leader: Scalars['Int']['output'];
  readonly plays: ReadonlyArray<Play>;
  readonly winner?: Maybe<Scalars['Int']['output']>;
};

export type Play = {
  readonly seat: Scalars['Int']['output'];
  readonly card: Card;
};

export type Outcome = {
  readonly won: Scalars['Boolean']['output'];
  readonly summary: Scalars['String']['output'];
  readonly reason: OutcomeReason;
  readonly trick?: Maybe<Scalars['Int']['output']>;
  readonly seat?: Maybe<Scalars['Int']['output']>;
  readonly card?: Maybe<Card>;
  readonly owner?: Maybe<Scalars['Int']['output']>;
  readonly token?: Maybe<OrderToken>;
  readonly taskKey?: Maybe<Scalars['String']['output']>;
};

export type Decision = {
  readonly kind: DecisionKind;
  readonly seats: ReadonlyArray<Scalars['Int']['output']>;
  readonly role?: Maybe<Role>;
  readonly card?: Maybe<Card>;
  readonly taskKey?: Maybe<Scalars['String']['output']>;
  readonly trick?: Maybe<Scalars['Int']['output']>;
  readonly ledSuit?: Maybe<Suit>;
};

export type DecisionKind =
  | 'SWAP_TOKENS'
  | 'MOVE_TOKEN'
  | 'ANSWER'
  | 'CHOOSE_SEAT'
  | 'TAKE_TASK'
  | 'OFFER_TASK'
  | 'ANSWER_OFFER'
  | 'WANT_TASKS'
  | 'GIVE_TASK'
  | 'PREDICT'
  | 'VOTE_DISTRESS'
  | 'PASS_CARD'
  | 'COMMUNICATE_OR_SKIP'
  | 'LEAD'
  | 'FOLLOW';

export type SpecialRule = {
  readonly kind: SpecialRuleKind;
  readonly role?: Maybe<Role>;
  readonly forCommander: Scalars['Boolean']['output'];
  readonly among?: Maybe<Nominees>;
  readonly answers?: Maybe<ReadonlyArray<Answer>>;
  readonly card?: Maybe<Card>;
  readonly suit?: Maybe<Suit>;
  readonly suits?: Maybe<ReadonlyArray<Suit>>;
  readonly value?: Maybe<Scalars['Int']['output']>;
  readonly count?: Maybe<Scalars['Int']['output']>;
  readonly afterTrick?: Maybe<Scalars['Int']['output']>;
  readonly tricks?: Maybe<ReadonlyArray<Scalars['Int']['output']>>;
  readonly lastTrick?: Maybe<Scalars['Boolean']['output']>;
  readonly noOtherTrick?: Maybe<Scalars['Boolean']['output']>;
};

export type SpecialRuleKind =
  | 'NOMINATE'
  | 'SWAP_TOKENS'
  | 'MOVE_TOKEN'
  | 'ROLE_LEFT_OF_HOLDER'
  | 'DRAW_FROM_NEIGHBOR'
  | 'WIN_WITH_VALUE'
  | 'NO_WIN_WITH_VALUE'
  | 'WINS_COLOR'
  | 'EACH_ROCKET_WINS'
  | 'ROCKETS_IN_ORDER'
  | 'NO_WIN_WITH_ROCKET'
  | 'BALANCED_TRICKS'
  | 'WINS_TRICK_COUNT'
  | 'WINS_TRICKS'
  | 'LAST_TASK_IN_FINAL_TRICK'
  | 'BALANCED_VALUE'
  | 'NOBODY_LEADS'
  | 'FIRST_WINNER_STAYS_AHEAD'
  | 'LAST_CARD';

export type Nominees =
  | 'ALL_SEATS'
  | 'OTHER_SEATS'
  | 'OTHER_PLAYERS';

export type Logbook = {
  readonly score: Scalars['Int']['output'];
  readonly nextMission?: Maybe<Scalars['Int']['output']>;
  readonly missions: ReadonlyArray<MissionRecord>;
};

export type MissionRecord = {
  readonly id: Scalars['ID']['output'];
  readonly mission: Scalars['Int']['output'];
  readonly attempts: Scalars['Int']['output'];
  readonly calledOff: Scalars['Int']['output'];
  readonly distress: Scalars['Boolean']['output'];
  readonly won: Scalars['Boolean']['output'];
  readonly score: Scalars['Int']['output'];
  readonly lostTaskKeys: ReadonlyArray<Scalars['String']['output']>;
};

export type GameConnection = {
  readonly totalCount: Scalars['Int']['output'];
  readonly nodes: ReadonlyArray<Game>;
  readonly pageInfo: PageInfo;
};

export type PageInfo = {
  readonly hasNextPage: Scalars['Boolean']['output'];
  readonly endCursor?: Maybe<Scalars['String']['output']>;
};

export type InboxUpdate = {
  readonly gameId?: Maybe<Scalars['ID']['output']>;
  readonly game?: Maybe<Game>;
};

export type MarkSeenInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly version: Scalars['Int']['input'];
};

export type Seen = {
  readonly gameId: Scalars['ID']['output'];
  readonly seenVersion: Scalars['Int']['output'];
};

export type Waiting = {
  readonly kind: WaitKind;
  readonly summary: Scalars['String']['output'];
  readonly freeSeats: ReadonlyArray<Scalars['Int']['output']>;
  readonly since: Scalars['DateTime']['output'];
  readonly deadline?: Maybe<Scalars['DateTime']['output']>;
  readonly turns: ReadonlyArray<Turn>;
  readonly paused: Scalars['Boolean']['output'];
};

export type WaitKind =
  | 'MOVE'
  | 'DEAL'
  | 'PLAYERS';

export type Turn = {
  readonly id: Scalars['ID']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly since: Scalars['DateTime']['output'];
  readonly deadline?: Maybe<Scalars['DateTime']['output']>;
};

export type Origin =
  | 'PLAYER'
  | 'STANDING_ORDER'
  | 'DEADLINE'
  | 'BOT';

export type Pace = {
  readonly turnMinutes?: Maybe<Scalars['Int']['output']>;
  readonly onExpiry: Expiry;
  readonly allowsForcedPlay: Scalars['Boolean']['output'];
  readonly autoDeal: Scalars['Boolean']['output'];
  readonly allowsTakeBacks: Scalars['Boolean']['output'];
  readonly allowsFreeTalk: Scalars['Boolean']['output'];
};

export type PaceInput = {
  readonly turnMinutes?: InputMaybe<Scalars['Int']['input']>;
  readonly onExpiry?: InputMaybe<Expiry>;
  readonly allowsForcedPlay?: InputMaybe<Scalars['Boolean']['input']>;
  readonly autoDeal?: InputMaybe<Scalars['Boolean']['input']>;
  readonly allowsTakeBacks?: InputMaybe<Scalars['Boolean']['input']>;
  readonly allowsFreeTalk?: InputMaybe<Scalars['Boolean']['input']>;
};

export type Expiry =
  | 'REMIND'
  | 'OPEN_SEAT'
  | 'MAKE_MOVE';

export type SetPaceInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly pace: PaceInput;
  readonly expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type NudgePlayerInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly seat: Scalars['Int']['input'];
  readonly expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type PaceChanged = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly pace: Pace;
};

export type Nudged = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly toSeat: Scalars['Int']['output'];
};

export type TurnReminded = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
};

export type DeadlinePassed = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly action: Expiry;
};

export type Slip = {
  readonly fromVersion: Scalars['Int']['output'];
  readonly trick?: Maybe<Scalars['Int']['output']>;
  readonly card?: Maybe<Card>;
  readonly taskKey?: Maybe<Scalars['String']['output']>;
};

export type TakeBack = {
  readonly version: Scalars['Int']['output'];
  readonly seat: Scalars['Int']['output'];
  readonly slip: Slip;
};

export type TakeBackKind =
  | 'TAKE_BACK'
  | 'CALL_OFF';

export type TakeBackRequest = {
  readonly id: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly kind: TakeBackKind;
  readonly seat: Scalars['Int']['output'];
  readonly slip?: Maybe<Slip>;
  readonly waitingFor: ReadonlyArray<Scalars['Int']['output']>;
  readonly summary: Scalars['String']['output'];
};

export type AnswerTakeBackInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly agree: Scalars['Boolean']['input'];
  readonly requestVersion?: InputMaybe<Scalars['Int']['input']>;
  readonly expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type SendMessageInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly text: Scalars['String']['input'];
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type Message = {
  readonly id: Scalars['ID']['output'];
  readonly number: Scalars['Int']['output'];
  readonly author: Player;
  readonly text: Scalars['String']['output'];
  readonly phrase?: Maybe<Phrase>;
  readonly sentAt: Scalars['DateTime']['output'];
};

export type MessageConnection = {
  readonly nodes: ReadonlyArray<Message>;
  readonly pageInfo: MessagePageInfo;
  readonly unreadCount: Scalars['Int']['output'];
};

export type MessagePageInfo = {
  readonly hasPreviousPage: Scalars['Boolean']['output'];
  readonly hasNextPage: Scalars['Boolean']['output'];
  readonly startCursor?: Maybe<Scalars['String']['output']>;
  readonly endCursor?: Maybe<Scalars['String']['output']>;
};

export type TalkUpdate = {
  readonly gameId: Scalars['ID']['output'];
  readonly message?: Maybe<Message>;
  readonly unreadCount: Scalars['Int']['output'];
};

export type MarkMessagesReadInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly through?: InputMaybe<Scalars['ID']['input']>;
};

export type MessagesRead = {
  readonly gameId: Scalars['ID']['output'];
  readonly unreadCount: Scalars['Int']['output'];
};

export type Phrase =
  | 'HELLO'
  | 'GOOD_LUCK'
  | 'BACK_SOON'
  | 'BACK_TONIGHT'
  | 'BACK_TOMORROW'
  | 'BACK_IN_A_FEW_DAYS'
  | 'ONLINE_NOW'
  | 'TAKE_YOUR_TIME'
  | 'SORRY_FOR_THE_WAIT'
  | 'THANK_YOU'
  | 'GOOD_NIGHT';

export type FixedPhrase = {
  readonly key: Phrase;
  readonly text: Scalars['String']['output'];
};

export type HandOverHostingInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly playerId: Scalars['ID']['input'];
  readonly expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type EarlierEntry = {
  readonly gameId: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly hash: Scalars['String']['output'];
};

export type ReceivedInvitation = {
  readonly gameId: Scalars['ID']['output'];
  readonly inviteCode: Scalars['String']['output'];
  readonly invitedAt: Scalars['DateTime']['output'];
  readonly continues: EarlierEntry;
  readonly details: Invitation;
};

export type DeclineInvitationInput = {
  readonly gameId: Scalars['ID']['input'];
};

export type DeclinedInvitation = {
  readonly gameId: Scalars['ID']['output'];
};

export type StandingOrders = {
  readonly id: Scalars['ID']['output'];
  readonly version: Scalars['Int']['output'];
  readonly playForcedCards: Scalars['Boolean']['output'];
  readonly distressVote?: Maybe<DistressVote>;
  readonly preselection?: Maybe<Preselection>;
  readonly nextTrick?: Maybe<NextTrickOrder>;
  readonly communication?: Maybe<Communication>;
  readonly lapsed: ReadonlyArray<Lapse>;
};

export type Lapse = {
  readonly order: LapsedOrder;
  readonly reason: LapseReason;
  readonly summary: Scalars['String']['output'];
};

export type LapsedOrder =
  | 'PRESELECTION'
  | 'NEXT_TRICK'
  | 'COMMUNICATION';

export type LapseReason =
  | 'TAKE_BACK'
  | 'COMMUNICATION'
  | 'MUST_FOLLOW_SUIT'
  | 'NO_CARD_FOR_SUIT'
  | 'NO_CARD_TO_LEAD'
  | 'OTHER_LEADER'
  | 'CARD_GONE'
  | 'HINT_CHANGED';

export type Preselection = {
  readonly trick: Scalars['Int']['output'];
  readonly card?: Maybe<Card>;
  readonly bySuit: ReadonlyArray<SuitResponse>;
  readonly outlastsCommunication: Scalars['Boolean']['output'];
};

export type NextTrickOrder = {
  readonly trick: Scalars['Int']['output'];
  readonly lead?: Maybe<Card>;
  readonly bySuit: ReadonlyArray<SuitResponse>;
  readonly outlastsCommunication: Scalars['Boolean']['output'];
};

export type SuitResponse = {
  readonly led: Suit;
  readonly card: Card;
};

export type Suit =
  | 'PINK'
  | 'BLUE'
  | 'GREEN'
  | 'YELLOW'
  | 'ROCKET';

export type SetStandingOrdersInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly playForcedCards?: InputMaybe<Scalars['Boolean']['input']>;
  readonly distressVote?: InputMaybe<DistressVote>;
  readonly preselection?: InputMaybe<PreselectionInput>;
  readonly nextTrick?: InputMaybe<NextTrickInput>;
  readonly communicate?: InputMaybe<Card>;
  readonly signatures?: InputMaybe<OrderSignaturesInput>;
  readonly expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  readonly expectedStep?: InputMaybe<Scalars['Int']['input']>;
};

export type OrderSignaturesInput = {
  readonly playForcedCards?: InputMaybe<OrderSignatureInput>;
  readonly distressVote?: InputMaybe<OrderSignatureInput>;
  readonly preselection?: InputMaybe<OrderSignatureInput>;
  readonly nextTrick?: InputMaybe<OrderSignatureInput>;
  readonly communicate?: InputMaybe<OrderSignatureInput>;
};

export type OrderSignatureInput = {
  readonly publicKey: Scalars['String']['input'];
  readonly seenVersion: Scalars['Int']['input'];
  readonly value: Scalars['String']['input'];
  readonly salts: ReadonlyArray<Scalars['String']['input']>;
};

export type PreselectionInput = {
  readonly card?: InputMaybe<Card>;
  readonly bySuit: ReadonlyArray<SuitResponseInput>;
  readonly outlastsCommunication: Scalars['Boolean']['input'];
};

export type NextTrickInput = {
  readonly lead?: InputMaybe<Card>;
  readonly bySuit: ReadonlyArray<SuitResponseInput>;
  readonly outlastsCommunication: Scalars['Boolean']['input'];
};

export type SuitResponseInput = {
  readonly led: Suit;
  readonly card: Card;
};

export type QuietHours = {
  readonly from: Scalars['String']['output'];
  readonly until: Scalars['String']['output'];
  readonly timeZone: Scalars['String']['output'];
};

export type Holiday = {
  readonly from: Scalars['DateTime']['output'];
  readonly until: Scalars['DateTime']['output'];
};

export type SetAvailabilityInput = {
  readonly quietHours?: InputMaybe<QuietHoursInput>;
  readonly holiday?: InputMaybe<HolidayInput>;
};

export type QuietHoursInput = {
  readonly from: Scalars['String']['input'];
  readonly until: Scalars['String']['input'];
  readonly timeZone?: InputMaybe<Scalars['String']['input']>;
};

export type HolidayInput = {
  readonly from?: InputMaybe<Scalars['DateTime']['input']>;
  readonly until: Scalars['DateTime']['input'];
};

export type NoticeKind =
  | 'YOUR_TURN'
  | 'DEADLINE_NEAR'
  | 'DEADLINE_PASSED'
  | 'NUDGED'
  | 'ATTEMPT_ENDED'
  | 'SEAT_OPEN'
  | 'TABLE_FULL'
  | 'SEATED'
  | 'REMOVED'
  | 'TAKE_BACK_ASKED'
  | 'INVITED'
  | 'CONTEST_CLOSED'
  | 'TEST'
  | 'CONFIRMATION';

export type ChannelType =
  | 'WEBHOOK'
  | 'WEB_PUSH'
  | 'EMAIL';

export type ChannelStatus =
  | 'ACTIVE'
  | 'UNCONFIRMED'
  | 'FAILING'
  | 'DISABLED';

export type Channel = {
  readonly id: Scalars['ID']['output'];
  readonly type: ChannelType;
  readonly label: Scalars['String']['output'];
  readonly kinds: ReadonlyArray<NoticeKind>;
  readonly mention?: Maybe<Scalars['String']['output']>;
  readonly createdAt: Scalars['DateTime']['output'];
  readonly status: ChannelStatus;
  readonly failingBecause?: Maybe<Scalars['String']['output']>;
  readonly disabledBecause?: Maybe<Scalars['String']['output']>;
};

export type CreatePushSubscriptionInput = {
  readonly endpoint: Scalars['String']['input'];
  readonly p256dh: Scalars['String']['input'];
  readonly auth: Scalars['String']['input'];
  readonly kinds?: InputMaybe<ReadonlyArray<NoticeKind>>;
};

export type AddEmailAddressInput = {
  readonly address: Scalars['String']['input'];
  readonly kinds?: InputMaybe<ReadonlyArray<NoticeKind>>;
};

export type UpdateChannelInput = {
  readonly channelId: Scalars['ID']['input'];
  readonly kinds?: InputMaybe<ReadonlyArray<NoticeKind>>;
  readonly mention?: InputMaybe<Scalars['String']['input']>;
};

export type ChannelInput = {
  readonly channelId: Scalars['ID']['input'];
};

export type DeletedChannel = {
  readonly channelId: Scalars['ID']['output'];
};

export type WebhookFormat =
  | 'STANDARD'
  | 'DISCORD'
  | 'SLACK';

export type CreateWebhookInput = {
  readonly url: Scalars['String']['input'];
  readonly format?: InputMaybe<WebhookFormat>;
  readonly kinds?: InputMaybe<ReadonlyArray<NoticeKind>>;
  readonly mention?: InputMaybe<Scalars['String']['input']>;
};

export type WebhookInput = {
  readonly webhookId: Scalars['ID']['input'];
};

export type Webhook = {
  readonly id: Scalars['ID']['output'];
  readonly origin: Scalars['String']['output'];
  readonly format: WebhookFormat;
  readonly kinds: ReadonlyArray<NoticeKind>;
  readonly createdAt: Scalars['DateTime']['output'];
  readonly mention?: Maybe<Scalars['String']['output']>;
  readonly failingBecause?: Maybe<Scalars['String']['output']>;
  readonly disabledBecause?: Maybe<Scalars['String']['output']>;
};

export type CreatedWebhook = {
  readonly webhook: Webhook;
  readonly secret: Scalars['String']['output'];
};

export type DeletedWebhook = {
  readonly webhookId: Scalars['ID']['output'];
};

export type Delivery = {
  readonly id: Scalars['ID']['output'];
  readonly kind: NoticeKind;
  readonly gameId?: Maybe<Scalars['ID']['output']>;
  readonly createdAt: Scalars['DateTime']['output'];
  readonly status: DeliveryStatus;
  readonly tries: Scalars['Int']['output'];
  readonly triedAt?: Maybe<Scalars['DateTime']['output']>;
  readonly result?: Maybe<Scalars['String']['output']>;
};

export type DeliveryStatus =
  | 'PENDING'
  | 'DELIVERED'
  | 'DROPPED'
  | 'FAILED';

export type ExportPage = {
  readonly lines: ReadonlyArray<Scalars['String']['output']>;
  readonly next?: Maybe<Scalars['String']['output']>;
};

export type Receipt = {
  readonly body: Scalars['String']['output'];
  readonly publicKey: Scalars['String']['output'];
  readonly signature: Scalars['String']['output'];
};

export type SigningKey = {
  readonly publicKey: Scalars['String']['output'];
  readonly since: Scalars['DateTime']['output'];
};

export type ExportCode = {
  readonly id: Scalars['ID']['output'];
  readonly madeBy: Player;
  readonly createdAt: Scalars['DateTime']['output'];
};

export type CreatedExportCode = {
  readonly exportCode: Scalars['String']['output'];
  readonly details: ExportCode;
};

export type RevokedExportCode = {
  readonly codeId: Scalars['ID']['output'];
};

export type CreateExportCodeInput = {
  readonly gameId: Scalars['ID']['input'];
};

export type RevokeExportCodeInput = {
  readonly gameId: Scalars['ID']['input'];
  readonly codeId: Scalars['ID']['input'];
};

export type CreateContestInput = {
  readonly name: Scalars['String']['input'];
  readonly players: Scalars['Int']['input'];
  readonly missions: ReadonlyArray<Scalars['Int']['input']>;
  readonly entries: Scalars['Int']['input'];
  readonly edition?: InputMaybe<Edition>;
  readonly rules?: InputMaybe<RulesInput>;
  readonly pace?: InputMaybe<PaceInput>;
  readonly closesAt?: InputMaybe<Scalars['DateTime']['input']>;
  readonly attemptLimit?: InputMaybe<Scalars['Int']['input']>;
  readonly idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type CloseContestInput = {
  readonly contestId: Scalars['ID']['input'];
};

export type ContestWithCodes = {
  readonly contest: Contest;
  readonly entryCodes: ReadonlyArray<Scalars['String']['output']>;
  readonly entryLinks: ReadonlyArray<Scalars['String']['output']>;
};

export type Contest = {
  readonly id: Scalars['ID']['output'];
  readonly name: Scalars['String']['output'];
  readonly url: Scalars['String']['output'];
  readonly organiser: Player;
  readonly status: ContestStatus;
  readonly players: Scalars['Int']['output'];
  readonly edition: Edition;
  readonly rules: Rules;
  readonly pace: Pace;
  readonly missions: ReadonlyArray<Scalars['Int']['output']>;
  readonly attemptLimit?: Maybe<Scalars['Int']['output']>;
  readonly entries: Scalars['Int']['output'];
  readonly createdAt: Scalars['DateTime']['output'];
  readonly closesAt: Scalars['DateTime']['output'];
  readonly closedAt?: Maybe<Scalars['DateTime']['output']>;
  readonly commitment: Scalars['String']['output'];
  readonly seed?: Maybe<Scalars['String']['output']>;
  readonly standings: ReadonlyArray<Standing>;
};


export type ContestStandingsArgs = {
  first: Scalars['Int']['input'];
};

export type ContestStatus =
  | 'OPEN'
  | 'CLOSING'
  | 'CLOSED';

export type Standing = {
  readonly rank: Scalars['Int']['output'];
  readonly entry: Scalars['Int']['output'];
  readonly gameId: Scalars['ID']['output'];
  readonly name?: Maybe<Scalars['String']['output']>;
  readonly players: ReadonlyArray<Player>;
  readonly missionsWon: Scalars['Int']['output'];
  readonly score: Scalars['Int']['output'];
  readonly isFinished: Scalars['Boolean']['output'];
  readonly seatChanged: Scalars['Boolean']['output'];
  readonly attempts: ReadonlyArray<ContestAttempt>;
};

export type ContestAttempt = {
  readonly mission: Scalars['Int']['output'];
  readonly number: Scalars['Int']['output'];
  readonly result: ContestAttemptResult;
  readonly distress: Scalars['Boolean']['output'];
  readonly seatChanged: Scalars['Boolean']['output'];
};

export type ContestAttemptResult =
  | 'RUNNING'
  | 'WON'
  | 'LOST'
  | 'CUT_SHORT';

export type EntryInvitation = {
  readonly status: EntryCodeStatus;
  readonly entry: Scalars['Int']['output'];
  readonly contest: Contest;
};

export type EntryCodeStatus =
  | 'OPEN'
  | 'USED'
  | 'LATE';

export type ContestEntry = {
  readonly contestId: Scalars['ID']['output'];
  readonly entry: Scalars['Int']['output'];
  readonly missions: ReadonlyArray<Scalars['Int']['output']>;
  readonly openMissions: ReadonlyArray<Scalars['Int']['output']>;
  readonly attemptLimit?: Maybe<Scalars['Int']['output']>;
  readonly closesAt: Scalars['DateTime']['output'];
  readonly hasFixedDeadline: Scalars['Boolean']['output'];
  readonly isSealed: Scalars['Boolean']['output'];
  readonly hiddenAttempts: Scalars['Int']['output'];
};

export type ContestEntered = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly contestId: Scalars['ID']['output'];
  readonly entry: Scalars['Int']['output'];
  readonly commitment: Scalars['String']['output'];
};

export type ContestDealt = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly missionNumber: Scalars['Int']['output'];
  readonly attemptAtMission: Scalars['Int']['output'];
};

export type ContestClosed = GameEvent & {
  readonly summary: Scalars['String']['output'];
};

export type ContestSeedOpened = GameEvent & {
  readonly summary: Scalars['String']['output'];
  readonly seed: Scalars['String']['output'];
};



export type ResolverTypeWrapper<T> = Promise<T> | T;


export type ResolverWithResolve<TResult, TParent, TContext, TArgs> = {
  resolve: ResolverFn<TResult, TParent, TContext, TArgs>;
};
export type Resolver<TResult, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = ResolverFn<TResult, TParent, TContext, TArgs> | ResolverWithResolve<TResult, TParent, TContext, TArgs>;

export type ResolverFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => Promise<TResult> | TResult;

export type SubscriptionSubscribeFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => AsyncIterable<TResult> | Promise<AsyncIterable<TResult>>;

export type SubscriptionResolveFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;

export interface SubscriptionSubscriberObject<TResult, TKey extends string, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<{ [key in TKey]: TResult }, TParent, TContext, TArgs>;
  resolve?: SubscriptionResolveFn<TResult, { [key in TKey]: TResult }, TContext, TArgs>;
}

export interface SubscriptionResolverObject<TResult, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<any, TParent, TContext, TArgs>;
  resolve: SubscriptionResolveFn<TResult, any, TContext, TArgs>;
}

export type SubscriptionObject<TResult, TKey extends string, TParent, TContext, TArgs> =
  | SubscriptionSubscriberObject<TResult, TKey, TParent, TContext, TArgs>
  | SubscriptionResolverObject<TResult, TParent, TContext, TArgs>;

export type SubscriptionResolver<TResult, TKey extends string, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> =
  | ((...args: any[]) => SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>)
  | SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>;

export type TypeResolveFn<TTypes, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (
  parent: TParent,
  context: TContext,
  info: GraphQLResolveInfo
) => Maybe<TTypes> | Promise<Maybe<TTypes>>;

export type IsTypeOfResolverFn<T = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (obj: T, context: TContext, info: GraphQLResolveInfo) => boolean | Promise<boolean>;

export type NextResolverFn<T> = () => Promise<T>;

export type DirectiveResolverFn<TResult = Record<PropertyKey, never>, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = (
  next: NextResolverFn<TResult>,
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;





/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = {
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Subscription: ResolverTypeWrapper<Record<PropertyKey, never>>;
  RegisterInput: RegisterInput;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
  UpdateAccountInput: UpdateAccountInput;
  DeleteAccountInput: DeleteAccountInput;
  CreateTokenInput: CreateTokenInput;
  RevokeTokenInput: RevokeTokenInput;
  RevokeAppInput: RevokeAppInput;
  RecoverAccountInput: RecoverAccountInput;
  ConfirmRecoveryCodeInput: ConfirmRecoveryCodeInput;
  CreatePairingCodeInput: CreatePairingCodeInput;
  RedeemPairingCodeInput: RedeemPairingCodeInput;
  CreateGameInput: CreateGameInput;
  RulesInput: RulesInput;
  JoinGameInput: JoinGameInput;
  SpectateGameInput: SpectateGameInput;
  GameInput: GameInput;
  RemovePlayerInput: RemovePlayerInput;
  RenameGameInput: RenameGameInput;
  AllowSpectatorsInput: AllowSpectatorsInput;
  StartAttemptInput: StartAttemptInput;
  ContributeEntropyInput: ContributeEntropyInput;
  EntropyInput: EntropyInput;
  CustomMissionInput: CustomMissionInput;
  DealInput: DealInput;
  MakeMoveInput: MakeMoveInput;
  MoveInput: MoveInput;
  MoveSignatureInput: MoveSignatureInput;
  Move: ResolverTypeWrapper<SeatedMove>;
  MoveType: MoveType;
  Answer: Answer;
  DistressVote: DistressVote;
  Direction: Direction;
  Hint: Hint;
  OrderToken: OrderToken;
  Assignment: Assignment;
  Edition: Edition;
  CommunicationMode: CommunicationMode;
  GameStatus: GameStatus;
  SeatKind: SeatKind;
  Progress: Progress;
  Phase: Phase;
  Role: Role;
  DepartureCause: DepartureCause;
  OutcomeReason: OutcomeReason;
  Statistics: ResolverTypeWrapper<Statistics>;
  CountedGames: ResolverTypeWrapper<CountedGames>;
  EditionStatistics: ResolverTypeWrapper<EditionStatistics>;
  TableSizeStatistics: ResolverTypeWrapper<TableSizeStatistics>;
  MissionStatistics: ResolverTypeWrapper<MissionStatistics>;
  LossCount: ResolverTypeWrapper<LossCount>;
  TurnStatistics: ResolverTypeWrapper<TurnStatistics>;
  TimeBand: ResolverTypeWrapper<TimeBand>;
  Card: Card;
  Registration: ResolverTypeWrapper<Omit<Registration, 'player'> & { player: ResolversTypes['Account'] }>;
  Scope: Scope;
  Token: ResolverTypeWrapper<Token>;
  App: ResolverTypeWrapper<App>;
  AppConnection: ResolverTypeWrapper<AppConnection>;
  AppRevocation: ResolverTypeWrapper<AppRevocation>;
  IssuedToken: ResolverTypeWrapper<SignIn>;
  Revocation: ResolverTypeWrapper<Revocation>;
  Deletion: ResolverTypeWrapper<Deletion>;
  RecoveryCode: ResolverTypeWrapper<RecoveryCode>;
  PairingCode: ResolverTypeWrapper<PairingCode>;
  SignInOptions: ResolverTypeWrapper<SignInOptions>;
  Account: ResolverTypeWrapper<AccountView>;
  Player: ResolverTypeWrapper<Player>;
  InvitationStatus: InvitationStatus;
  Invitation: ResolverTypeWrapper<Omit<Invitation, 'host' | 'rules'> & { host?: Maybe<ResolversTypes['Player']>, rules?: Maybe<ResolversTypes['Rules']> }>;
  GameUpdate: ResolverTypeWrapper<UpdateView>;
  LogEntry: ResolverTypeWrapper<EntryView>;
  GameEvent: ResolverTypeWrapper<GameEventView>;
  GameCreated: ResolverTypeWrapper<Omit<GameCreated, 'rules'> & { rules: ResolversTypes['Rules'] }>;
  GameContinued: ResolverTypeWrapper<GameContinued>;
  PlayerJoined: ResolverTypeWrapper<PlayerEventView>;
  PlayerLeft: ResolverTypeWrapper<PlayerEventView>;
  HostChanged: ResolverTypeWrapper<HostChanged>;
  RemovalVoted: ResolverTypeWrapper<RemovalVoted>;
  SpectatingChanged: ResolverTypeWrapper<SpectatingChanged>;
  SpectatorJoined: ResolverTypeWrapper<PlayerEventView>;
  SpectatorLeft: ResolverTypeWrapper<PlayerEventView>;
  WaitingListJoined: ResolverTypeWrapper<PlayerEventView>;
  WaitingListLeft: ResolverTypeWrapper<PlayerEventView>;
  GameRenamed: ResolverTypeWrapper<GameRenamed>;
  InviteCodeRenewed: ResolverTypeWrapper<InviteCodeRenewed>;
  GameClosed: ResolverTypeWrapper<GameClosed>;
  SeedCommitted: ResolverTypeWrapper<SeedCommitted>;
  EntropyContributed: ResolverTypeWrapper<EntropyContributed>;
  AttemptStarted: ResolverTypeWrapper<AttemptStarted>;
  CardsDealt: ResolverTypeWrapper<CardsDealt>;
  TasksDrawn: ResolverTypeWrapper<TasksDrawn>;
  LotsCast: ResolverTypeWrapper<LotsCast>;
  JarvisTurnedUp: ResolverTypeWrapper<JarvisTurnedUp>;
  PhaseStarted: ResolverTypeWrapper<PhaseStarted>;
  TokenMoved: ResolverTypeWrapper<TokenMoved>;
  TokensKept: ResolverTypeWrapper<TokensKept>;
  Answered: ResolverTypeWrapper<Answered>;
  RoleGiven: ResolverTypeWrapper<RoleGiven>;
  TasksTurnedUp: ResolverTypeWrapper<TasksTurnedUp>;
  TasksGiven: ResolverTypeWrapper<TasksGiven>;
  TaskTaken: ResolverTypeWrapper<TaskTaken>;
  DraftSkipped: ResolverTypeWrapper<DraftSkipped>;
  TaskOffered: ResolverTypeWrapper<TaskOffered>;
  OfferAccepted: ResolverTypeWrapper<OfferAccepted>;
  OfferDeclined: ResolverTypeWrapper<OfferDeclined>;
  HandoverSkipped: ResolverTypeWrapper<HandoverSkipped>;
  TerrainDrawn: ResolverTypeWrapper<TerrainDrawn>;
  TaskDrafted: ResolverTypeWrapper<TaskDrafted>;
  VolunteersFound: ResolverTypeWrapper<VolunteersFound>;
  TaskWanted: ResolverTypeWrapper<TaskWanted>;
  WishesEnded: ResolverTypeWrapper<WishesEnded>;
  TaskHandedOut: ResolverTypeWrapper<TaskHandedOut>;
  Predicted: ResolverTypeWrapper<Predicted>;
  DistressVoted: ResolverTypeWrapper<DistressVoted>;
  DistressDecided: ResolverTypeWrapper<DistressDecided>;
  PassChosen: ResolverTypeWrapper<PassChosen>;
  CardsPassed: ResolverTypeWrapper<CardsPassed>;
  CardsDrawn: ResolverTypeWrapper<CardsDrawn>;
  CardCommunicated: ResolverTypeWrapper<CardCommunicated>;
  HoldPlaced: ResolverTypeWrapper<HoldPlaced>;
  HoldReleased: ResolverTypeWrapper<HoldReleased>;
  HoldLapsed: ResolverTypeWrapper<HoldLapsed>;
  CardPlayed: ResolverTypeWrapper<CardPlayed>;
  TrickWon: ResolverTypeWrapper<TrickWon>;
  TasksDone: ResolverTypeWrapper<TasksDone>;
  TasksFailed: ResolverTypeWrapper<TasksFailed>;
  ObjectiveDecided: ResolverTypeWrapper<SeatedVerdict>;
  Conceded: ResolverTypeWrapper<Conceded>;
  ConcessionWithdrawn: ResolverTypeWrapper<ConcessionWithdrawn>;
  TakeBackAsked: ResolverTypeWrapper<TakeBackAsked>;
  CallOffAsked: ResolverTypeWrapper<CallOffAsked>;
  TakeBackAnswered: ResolverTypeWrapper<TakeBackAnswered>;
  TakeBackWithdrawn: ResolverTypeWrapper<TakeBackWithdrawn>;
  TakenBack: ResolverTypeWrapper<TakenBack>;
  CalledOff: ResolverTypeWrapper<CalledOff>;
  AttemptEnded: ResolverTypeWrapper<SeatedEnding>;
  Departure: ResolverTypeWrapper<Departure>;
  AttemptPage: ResolverTypeWrapper<Omit<AttemptPage, 'attempts'> & { attempts: ReadonlyArray<ResolversTypes['Attempt']> }>;
  HistoryPage: ResolverTypeWrapper<Omit<HistoryPage, 'entries'> & { entries: ReadonlyArray<ResolversTypes['LogEntry']> }>;
  Game: ResolverTypeWrapper<GameView>;
  Rules: ResolverTypeWrapper<Rules>;
  Seat: ResolverTypeWrapper<SeatView>;
  Mission: ResolverTypeWrapper<Mission>;
  TimedMission: ResolverTypeWrapper<TimedMission>;
  Attempt: ResolverTypeWrapper<GameAttemptView>;
  SeatChange: ResolverTypeWrapper<SeatChangeView>;
  CrewMember: ResolverTypeWrapper<CrewMember>;
  Pile: ResolverTypeWrapper<Pile>;
  Offer: ResolverTypeWrapper<Offer>;
  Reveal: ResolverTypeWrapper<Reveal>;
  AskForHintInput: AskForHintInput;
  MoveHint: ResolverTypeWrapper<Omit<MoveHint, 'move'> & { move?: Maybe<ResolversTypes['Move']> }>;
  MoveHintStatus: MoveHintStatus;
  HintAsked: ResolverTypeWrapper<HintAsked>;
  Analysis: ResolverTypeWrapper<SeatedAnalysis>;
  AnalysisStatus: AnalysisStatus;
  Finding: Finding;
  Winnability: Winnability;
  LosingCard: ResolverTypeWrapper<LosingCard>;
  Pass: ResolverTypeWrapper<Pass>;
  Communication: ResolverTypeWrapper<Communication>;
  Task: ResolverTypeWrapper<Task>;
  TaskCard: ResolverTypeWrapper<TaskCard>;
  TaskRule: ResolverTypeWrapper<TaskRule>;
  TaskKind: TaskKind;
  CardSet: ResolverTypeWrapper<CardSet>;
  Relation: Relation;
  Rivals: Rivals;
  PredictionKind: PredictionKind;
  TaskProgress: ResolverTypeWrapper<TaskProgress>;
  Tally: ResolverTypeWrapper<Tally>;
  Objective: ResolverTypeWrapper<SeatedObjective>;
  Trick: ResolverTypeWrapper<Trick>;
  Play: ResolverTypeWrapper<Play>;
  Outcome: ResolverTypeWrapper<SeatedOutcome>;
  Decision: ResolverTypeWrapper<Decision>;
  DecisionKind: DecisionKind;
  SpecialRule: ResolverTypeWrapper<SpecialRule>;
  SpecialRuleKind: SpecialRuleKind;
  Nominees: Nominees;
  Logbook: ResolverTypeWrapper<Logbook>;
  MissionRecord: ResolverTypeWrapper<MissionRecord>;
  GameConnection: ResolverTypeWrapper<Omit<GameConnection, 'nodes'> & { nodes: ReadonlyArray<ResolversTypes['Game']> }>;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  InboxUpdate: ResolverTypeWrapper<InboxUpdateView>;
  MarkSeenInput: MarkSeenInput;
  Seen: ResolverTypeWrapper<Seen>;
  Waiting: ResolverTypeWrapper<WaitingView>;
  WaitKind: WaitKind;
  Turn: ResolverTypeWrapper<TurnView>;
  Origin: Origin;
  Pace: ResolverTypeWrapper<Pace>;
  PaceInput: PaceInput;
  Expiry: Expiry;
  SetPaceInput: SetPaceInput;
  NudgePlayerInput: NudgePlayerInput;
  PaceChanged: ResolverTypeWrapper<PaceChanged>;
  Nudged: ResolverTypeWrapper<Nudged>;
  TurnReminded: ResolverTypeWrapper<TurnReminded>;
  DeadlinePassed: ResolverTypeWrapper<DeadlinePassed>;
  Slip: ResolverTypeWrapper<Slip>;
  TakeBack: ResolverTypeWrapper<TakeBack>;
  TakeBackKind: TakeBackKind;
  TakeBackRequest: ResolverTypeWrapper<RequestView>;
  AnswerTakeBackInput: AnswerTakeBackInput;
  SendMessageInput: SendMessageInput;
  Message: ResolverTypeWrapper<MessageView>;
  MessageConnection: ResolverTypeWrapper<MessagePage>;
  MessagePageInfo: ResolverTypeWrapper<MessagePageInfo>;
  TalkUpdate: ResolverTypeWrapper<TalkUpdateView>;
  MarkMessagesReadInput: MarkMessagesReadInput;
  MessagesRead: ResolverTypeWrapper<MessagesRead>;
  Phrase: Phrase;
  FixedPhrase: ResolverTypeWrapper<FixedPhrase>;
  HandOverHostingInput: HandOverHostingInput;
  EarlierEntry: ResolverTypeWrapper<EarlierEntry>;
  ReceivedInvitation: ResolverTypeWrapper<Omit<ReceivedInvitation, 'details'> & { details: ResolversTypes['Invitation'] }>;
  DeclineInvitationInput: DeclineInvitationInput;
  DeclinedInvitation: ResolverTypeWrapper<DeclinedInvitation>;
  StandingOrders: ResolverTypeWrapper<StandingOrders>;
  Lapse: ResolverTypeWrapper<Lapse>;
  LapsedOrder: LapsedOrder;
  LapseReason: LapseReason;
  Preselection: ResolverTypeWrapper<Preselection>;
  NextTrickOrder: ResolverTypeWrapper<NextTrickOrder>;
  SuitResponse: ResolverTypeWrapper<SuitResponse>;
  Suit: Suit;
  SetStandingOrdersInput: SetStandingOrdersInput;
  OrderSignaturesInput: OrderSignaturesInput;
  OrderSignatureInput: OrderSignatureInput;
  PreselectionInput: PreselectionInput;
  NextTrickInput: NextTrickInput;
  SuitResponseInput: SuitResponseInput;
  QuietHours: ResolverTypeWrapper<QuietHours>;
  Holiday: ResolverTypeWrapper<Holiday>;
  SetAvailabilityInput: SetAvailabilityInput;
  QuietHoursInput: QuietHoursInput;
  HolidayInput: HolidayInput;
  NoticeKind: NoticeKind;
  ChannelType: ChannelType;
  ChannelStatus: ChannelStatus;
  Channel: ResolverTypeWrapper<Channel>;
  CreatePushSubscriptionInput: CreatePushSubscriptionInput;
  AddEmailAddressInput: AddEmailAddressInput;
  UpdateChannelInput: UpdateChannelInput;
  ChannelInput: ChannelInput;
  DeletedChannel: ResolverTypeWrapper<DeletedChannel>;
  WebhookFormat: WebhookFormat;
  CreateWebhookInput: CreateWebhookInput;
  WebhookInput: WebhookInput;
  Webhook: ResolverTypeWrapper<Webhook>;
  CreatedWebhook: ResolverTypeWrapper<CreatedWebhook>;
  DeletedWebhook: ResolverTypeWrapper<DeletedWebhook>;
  Delivery: ResolverTypeWrapper<Delivery>;
  DeliveryStatus: DeliveryStatus;
  ExportPage: ResolverTypeWrapper<ExportPage>;
  Receipt: ResolverTypeWrapper<Receipt>;
  SigningKey: ResolverTypeWrapper<SigningKey>;
  ExportCode: ResolverTypeWrapper<Omit<ExportCode, 'madeBy'> & { madeBy: ResolversTypes['Player'] }>;
  CreatedExportCode: ResolverTypeWrapper<Omit<CreatedExportCode, 'details'> & { details: ResolversTypes['ExportCode'] }>;
  RevokedExportCode: ResolverTypeWrapper<RevokedExportCode>;
  CreateExportCodeInput: CreateExportCodeInput;
  RevokeExportCodeInput: RevokeExportCodeInput;
  CreateContestInput: CreateContestInput;
  CloseContestInput: CloseContestInput;
  ContestWithCodes: ResolverTypeWrapper<Omit<ContestWithCodes, 'contest'> & { contest: ResolversTypes['Contest'] }>;
  Contest: ResolverTypeWrapper<ContestView>;
  ContestStatus: ContestStatus;
  Standing: ResolverTypeWrapper<StandingView>;
  ContestAttempt: ResolverTypeWrapper<ContestAttempt>;
  ContestAttemptResult: ContestAttemptResult;
  EntryInvitation: ResolverTypeWrapper<Omit<EntryInvitation, 'contest'> & { contest: ResolversTypes['Contest'] }>;
  EntryCodeStatus: EntryCodeStatus;
  ContestEntry: ResolverTypeWrapper<ContestEntry>;
  ContestEntered: ResolverTypeWrapper<ContestEntered>;
  ContestDealt: ResolverTypeWrapper<ContestDealt>;
  ContestClosed: ResolverTypeWrapper<ContestClosed>;
  ContestSeedOpened: ResolverTypeWrapper<ContestSeedOpened>;
};

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = {
  DateTime: Scalars['DateTime']['output'];
  Query: Record<PropertyKey, never>;
  ID: Scalars['ID']['output'];
  Int: Scalars['Int']['output'];
  String: Scalars['String']['output'];
  Mutation: Record<PropertyKey, never>;
  Subscription: Record<PropertyKey, never>;
  RegisterInput: RegisterInput;
  Boolean: Scalars['Boolean']['output'];
  UpdateAccountInput: UpdateAccountInput;
  DeleteAccountInput: DeleteAccountInput;
  CreateTokenInput: CreateTokenInput;
  RevokeTokenInput: RevokeTokenInput;
  RevokeAppInput: RevokeAppInput;
  RecoverAccountInput: RecoverAccountInput;
  ConfirmRecoveryCodeInput: ConfirmRecoveryCodeInput;
  CreatePairingCodeInput: CreatePairingCodeInput;
  RedeemPairingCodeInput: RedeemPairingCodeInput;
  CreateGameInput: CreateGameInput;
  RulesInput: RulesInput;
  JoinGameInput: JoinGameInput;
  SpectateGameInput: SpectateGameInput;
  GameInput: GameInput;
  RemovePlayerInput: RemovePlayerInput;
  RenameGameInput: RenameGameInput;
  AllowSpectatorsInput: AllowSpectatorsInput;
  StartAttemptInput: StartAttemptInput;
  ContributeEntropyInput: ContributeEntropyInput;
  EntropyInput: EntropyInput;
  CustomMissionInput: CustomMissionInput;
  DealInput: DealInput;
  MakeMoveInput: MakeMoveInput;
  MoveInput: MoveInput;
  MoveSignatureInput: MoveSignatureInput;
  Move: SeatedMove;
  Statistics: Statistics;
  CountedGames: CountedGames;
  EditionStatistics: EditionStatistics;
  TableSizeStatistics: TableSizeStatistics;
  MissionStatistics: MissionStatistics;
  LossCount: LossCount;
  TurnStatistics: TurnStatistics;
  TimeBand: TimeBand;
  Registration: Omit<Registration, 'player'> & { player: ResolversParentTypes['Account'] };
  Token: Token;
  App: App;
  AppConnection: AppConnection;
  AppRevocation: AppRevocation;
  IssuedToken: SignIn;
  Revocation: Revocation;
  Deletion: Deletion;
  RecoveryCode: RecoveryCode;
  PairingCode: PairingCode;
  SignInOptions: SignInOptions;
  Account: AccountView;
  Player: Player;
  Invitation: Omit<Invitation, 'host' | 'rules'> & { host?: Maybe<ResolversParentTypes['Player']>, rules?: Maybe<ResolversParentTypes['Rules']> };
  GameUpdate: UpdateView;
  LogEntry: EntryView;
  GameEvent: GameEventView;
  GameCreated: Omit<GameCreated, 'rules'> & { rules: ResolversParentTypes['Rules'] };
  GameContinued: GameContinued;
  PlayerJoined: PlayerEventView;
  PlayerLeft: PlayerEventView;
  HostChanged: HostChanged;
  RemovalVoted: RemovalVoted;
  SpectatingChanged: SpectatingChanged;
  SpectatorJoined: PlayerEventView;
  SpectatorLeft: PlayerEventView;
  WaitingListJoined: PlayerEventView;
  WaitingListLeft: PlayerEventView;
  GameRenamed: GameRenamed;
  InviteCodeRenewed: InviteCodeRenewed;
  GameClosed: GameClosed;
  SeedCommitted: SeedCommitted;
  EntropyContributed: EntropyContributed;
  AttemptStarted: AttemptStarted;
  CardsDealt: CardsDealt;
  TasksDrawn: TasksDrawn;
  LotsCast: LotsCast;
  JarvisTurnedUp: JarvisTurnedUp;
  PhaseStarted: PhaseStarted;
  TokenMoved: TokenMoved;
  TokensKept: TokensKept;
  Answered: Answered;
  RoleGiven: RoleGiven;
  TasksTurnedUp: TasksTurnedUp;
  TasksGiven: TasksGiven;
  TaskTaken: TaskTaken;
  DraftSkipped: DraftSkipped;
  TaskOffered: TaskOffered;
  OfferAccepted: OfferAccepted;
  OfferDeclined: OfferDeclined;
  HandoverSkipped: HandoverSkipped;
  TerrainDrawn: TerrainDrawn;
  TaskDrafted: TaskDrafted;
  VolunteersFound: VolunteersFound;
  TaskWanted: TaskWanted;
  WishesEnded: WishesEnded;
  TaskHandedOut: TaskHandedOut;
  Predicted: Predicted;
  DistressVoted: DistressVoted;
  DistressDecided: DistressDecided;
  PassChosen: PassChosen;
  CardsPassed: CardsPassed;
  CardsDrawn: CardsDrawn;
  CardCommunicated: CardCommunicated;
  HoldPlaced: HoldPlaced;
  HoldReleased: HoldReleased;
  HoldLapsed: HoldLapsed;
  CardPlayed: CardPlayed;
  TrickWon: TrickWon;
  TasksDone: TasksDone;
  TasksFailed: TasksFailed;
  ObjectiveDecided: SeatedVerdict;
  Conceded: Conceded;
  ConcessionWithdrawn: ConcessionWithdrawn;
  TakeBackAsked: TakeBackAsked;
  CallOffAsked: CallOffAsked;
  TakeBackAnswered: TakeBackAnswered;
  TakeBackWithdrawn: TakeBackWithdrawn;
  TakenBack: TakenBack;
  CalledOff: CalledOff;
  AttemptEnded: SeatedEnding;
  Departure: Departure;
  AttemptPage: Omit<AttemptPage, 'attempts'> & { attempts: ReadonlyArray<ResolversParentTypes['Attempt']> };
  HistoryPage: Omit<HistoryPage, 'entries'> & { entries: ReadonlyArray<ResolversParentTypes['LogEntry']> };
  Game: GameView;
  Rules: Rules;
  Seat: SeatView;
  Mission: Mission;
  TimedMission: TimedMission;
  Attempt: GameAttemptView;
  SeatChange: SeatChangeView;
  CrewMember: CrewMember;
  Pile: Pile;
  Offer: Offer;
  Reveal: Reveal;
  AskForHintInput: AskForHintInput;
  MoveHint: Omit<MoveHint, 'move'> & { move?: Maybe<ResolversParentTypes['Move']> };
  HintAsked: HintAsked;
  Analysis: SeatedAnalysis;
  LosingCard: LosingCard;
  Pass: Pass;
  Communication: Communication;
  Task: Task;
  TaskCard: TaskCard;
  TaskRule: TaskRule;
  CardSet: CardSet;
  TaskProgress: TaskProgress;
  Tally: Tally;
  Objective: SeatedObjective;
  Trick: Trick;
  Play: Play;
  Outcome: SeatedOutcome;
  Decision: Decision;
  SpecialRule: SpecialRule;
  Logbook: Logbook;
  MissionRecord: MissionRecord;
  GameConnection: Omit<GameConnection, 'nodes'> & { nodes: ReadonlyArray<ResolversParentTypes['Game']> };
  PageInfo: PageInfo;
  InboxUpdate: InboxUpdateView;
  MarkSeenInput: MarkSeenInput;
  Seen: Seen;
  Waiting: WaitingView;
  Turn: TurnView;
  Pace: Pace;
  PaceInput: PaceInput;
  SetPaceInput: SetPaceInput;
  NudgePlayerInput: NudgePlayerInput;
  PaceChanged: PaceChanged;
  Nudged: Nudged;
  TurnReminded: TurnReminded;
  DeadlinePassed: DeadlinePassed;
  Slip: Slip;
  TakeBack: TakeBack;
  TakeBackRequest: RequestView;
  AnswerTakeBackInput: AnswerTakeBackInput;
  SendMessageInput: SendMessageInput;
  Message: MessageView;
  MessageConnection: MessagePage;
  MessagePageInfo: MessagePageInfo;
  TalkUpdate: TalkUpdateView;
  MarkMessagesReadInput: MarkMessagesReadInput;
  MessagesRead: MessagesRead;
  FixedPhrase: FixedPhrase;
  HandOverHostingInput: HandOverHostingInput;
  EarlierEntry: EarlierEntry;
  ReceivedInvitation: Omit<ReceivedInvitation, 'details'> & { details: ResolversParentTypes['Invitation'] };
  DeclineInvitationInput: DeclineInvitationInput;
  DeclinedInvitation: DeclinedInvitation;
  StandingOrders: StandingOrders;
  Lapse: Lapse;
  Preselection: Preselection;
  NextTrickOrder: NextTrickOrder;
  SuitResponse: SuitResponse;
  SetStandingOrdersInput: SetStandingOrdersInput;
  OrderSignaturesInput: OrderSignaturesInput;
  OrderSignatureInput: OrderSignatureInput;
  PreselectionInput: PreselectionInput;
  NextTrickInput: NextTrickInput;
  SuitResponseInput: SuitResponseInput;
  QuietHours: QuietHours;
  Holiday: Holiday;
  SetAvailabilityInput: SetAvailabilityInput;
  QuietHoursInput: QuietHoursInput;
  HolidayInput: HolidayInput;
  Channel: Channel;
  CreatePushSubscriptionInput: CreatePushSubscriptionInput;
  AddEmailAddressInput: AddEmailAddressInput;
  UpdateChannelInput: UpdateChannelInput;
  ChannelInput: ChannelInput;
  DeletedChannel: DeletedChannel;
  CreateWebhookInput: CreateWebhookInput;
  WebhookInput: WebhookInput;
  Webhook: Webhook;
  CreatedWebhook: CreatedWebhook;
  DeletedWebhook: DeletedWebhook;
  Delivery: Delivery;
  ExportPage: ExportPage;
  Receipt: Receipt;
  SigningKey: SigningKey;
  ExportCode: Omit<ExportCode, 'madeBy'> & { madeBy: ResolversParentTypes['Player'] };
  CreatedExportCode: Omit<CreatedExportCode, 'details'> & { details: ResolversParentTypes['ExportCode'] };
  RevokedExportCode: RevokedExportCode;
  CreateExportCodeInput: CreateExportCodeInput;
  RevokeExportCodeInput: RevokeExportCodeInput;
  CreateContestInput: CreateContestInput;
  CloseContestInput: CloseContestInput;
  ContestWithCodes: Omit<ContestWithCodes, 'contest'> & { contest: ResolversParentTypes['Contest'] };
  Contest: ContestView;
  Standing: StandingView;
  ContestAttempt: ContestAttempt;
  EntryInvitation: Omit<EntryInvitation, 'contest'> & { contest: ResolversParentTypes['Contest'] };
  ContestEntry: ContestEntry;
  ContestEntered: ContestEntered;
  ContestDealt: ContestDealt;
  ContestClosed: ContestClosed;
  ContestSeedOpened: ContestSeedOpened;
};

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export type QueryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = {
  me?: Resolver<Maybe<ResolversTypes['Account']>, ParentType, ContextType>;
  game?: Resolver<Maybe<ResolversTypes['Game']>, ParentType, ContextType, RequireFields<QueryGameArgs, 'id'>>;
  attemptAnalysis?: Resolver<Maybe<ResolversTypes['Analysis']>, ParentType, ContextType, RequireFields<QueryAttemptAnalysisArgs, 'gameId' | 'number'>>;
  moveHint?: Resolver<Maybe<ResolversTypes['MoveHint']>, ParentType, ContextType, RequireFields<QueryMoveHintArgs, 'gameId'>>;
  departure?: Resolver<ResolversTypes['Departure'], ParentType, ContextType, RequireFields<QueryDepartureArgs, 'gameId'>>;
  missions?: Resolver<ReadonlyArray<ResolversTypes['Mission']>, ParentType, ContextType, RequireFields<QueryMissionsArgs, 'edition'>>;
  taskDeck?: Resolver<ReadonlyArray<ResolversTypes['TaskCard']>, ParentType, ContextType, RequireFields<QueryTaskDeckArgs, 'players'>>;
  subscriptionUrl?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  signInOptions?: Resolver<ResolversTypes['SignInOptions'], ParentType, ContextType>;
  currentToken?: Resolver<ResolversTypes['Token'], ParentType, ContextType>;
  tokens?: Resolver<ReadonlyArray<ResolversTypes['Token']>, ParentType, ContextType>;
  apps?: Resolver<ResolversTypes['AppConnection'], ParentType, ContextType, Partial<QueryAppsArgs>>;
  standingOrders?: Resolver<ResolversTypes['StandingOrders'], ParentType, ContextType, RequireFields<QueryStandingOrdersArgs, 'gameId'>>;
  channelTypes?: Resolver<ReadonlyArray<ResolversTypes['ChannelType']>, ParentType, ContextType>;
  vapidPublicKey?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  channels?: Resolver<ReadonlyArray<ResolversTypes['Channel']>, ParentType, ContextType>;
  channelDeliveries?: Resolver<ReadonlyArray<ResolversTypes['Delivery']>, ParentType, ContextType, RequireFields<QueryChannelDeliveriesArgs, 'channelId'>>;
  webhooks?: Resolver<ReadonlyArray<ResolversTypes['Webhook']>, ParentType, ContextType>;
  webhookDeliveries?: Resolver<ReadonlyArray<ResolversTypes['Delivery']>, ParentType, ContextType, RequireFields<QueryWebhookDeliveriesArgs, 'webhookId'>>;
  myStatistics?: Resolver<ResolversTypes['Statistics'], ParentType, ContextType>;
  myCountedGames?: Resolver<ResolversTypes['CountedGames'], ParentType, ContextType, Partial<QueryMyCountedGamesArgs>>;
  gameStatistics?: Resolver<ResolversTypes['Statistics'], ParentType, ContextType, RequireFields<QueryGameStatisticsArgs, 'gameId'>>;
  gameExport?: Resolver<ResolversTypes['ExportPage'], ParentType, ContextType, RequireFields<QueryGameExportArgs, 'gameId'>>;
  sharedExport?: Resolver<ResolversTypes['ExportPage'], ParentType, ContextType, RequireFields<QuerySharedExportArgs, 'exportCode'>>;
  invitation?: Resolver<ResolversTypes['Invitation'], ParentType, ContextType, RequireFields<QueryInvitationArgs, 'inviteCode'>>;
  invitations?: Resolver<ReadonlyArray<ResolversTypes['ReceivedInvitation']>, ParentType, ContextType>;
  phrases?: Resolver<ReadonlyArray<ResolversTypes['FixedPhrase']>, ParentType, ContextType>;
  exportCodes?: Resolver<ReadonlyArray<ResolversTypes['ExportCode']>, ParentType, ContextType, RequireFields<QueryExportCodesArgs, 'gameId'>>;
  receipt?: Resolver<ResolversTypes['Receipt'], ParentType, ContextType, RequireFields<QueryReceiptArgs, 'gameId' | 'version'>>;
  signingKeys?: Resolver<ReadonlyArray<ResolversTypes['SigningKey']>, ParentType, ContextType>;
  contest?: Resolver<ResolversTypes['Contest'], ParentType, ContextType, RequireFields<QueryContestArgs, 'id'>>;
  myContests?: Resolver<ReadonlyArray<ResolversTypes['Contest']>, ParentType, ContextType>;
  contestEntryCodes?: Resolver<ResolversTypes['ContestWithCodes'], ParentType, ContextType, RequireFields<QueryContestEntryCodesArgs, 'contestId'>>;
  entryInvitation?: Resolver<ResolversTypes['EntryInvitation'], ParentType, ContextType, RequireFields<QueryEntryInvitationArgs, 'entryCode'>>;
  contestExport?: Resolver<ResolversTypes['ExportPage'], ParentType, ContextType, RequireFields<QueryContestExportArgs, 'contestId'>>;
};

export type MutationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = {
  register?: Resolver<ResolversTypes['Registration'], ParentType, ContextType, RequireFields<MutationRegisterArgs, 'input'>>;
  createGame?: Resolver<ResolversTypes['GameUpdate'], ParentType, ContextType, RequireFields<MutationCreateGameArgs, 'input'>>;
  createContest?: Resolver<ResolversTypes['ContestWithCodes'], ParentType, ContextType, RequireFields<MutationCreateContestArgs, 'input'>>;
  closeContest?: Resolver<ResolversTypes['Contest'], ParentType, ContextType, RequireFields<MutationCloseContestArgs, 'input'>>;
  joinGame?: Resolver<ResolversTypes['GameUpdate'], ParentType, ContextType, RequireFields<MutationJoinGameArgs, 'input'>>;
  addBot?: Resolver<ResolversTypes['GameUpdate'], ParentType, ContextType, RequireFields<MutationAddBotArgs, 'input'>>;
  startAttempt?: Resolver<ResolversTypes['GameUpdate'], ParentType, ContextType, RequireFields<MutationStartAttemptArgs, 'input'>>;
  makeMove?: Resolver<ResolversTypes['GameUpdate'], ParentType, ContextType, RequireFields<MutationMakeMoveArgs, 'input'>>;
  askTakeBack?: Resolver<ResolversTypes['GameUpdate'], ParentType, ContextType, RequireFields<MutationAskTakeBackArgs, 'input'>>;
  askForHint?: Resolver<ResolversTypes['GameUpdate'], ParentType, ContextType, RequireFields<MutationAskForHintArgs, 'input'>>;
  askCallOff?: Resolver<ResolversTypes['GameUpdate'], ParentType, ContextType, RequireFields<MutationAskCallOffArgs, 'input'>>;
  answerTakeBack?: Resolver<ResolversTypes['GameUpdate'], ParentType, ContextType, RequireFields<MutationAnswerTakeBackArgs, 'input'>>;
  sendMessage?: Resolver<ResolversTypes['Message'], ParentType, ContextType, RequireFields<MutationSendMessageArgs, 'input'>>;
  markMessagesRead?: Resolver<ResolversTypes['MessagesRead'], ParentType, ContextType, RequireFields<MutationMarkMessagesReadArgs, 'input'>>;
  declineInvitation?: Resolver<ResolversTypes['DeclinedInvitation'], ParentType, ContextType, RequireFields<MutationDeclineInvitationArgs, 'input'>>;
  contributeEntropy?: Resolver<ResolversTypes['GameUpdate'], ParentType, ContextType, RequireFields<MutationContributeEntropyArgs, 'input'>>;
  spectateGame?: Resolver<ResolversTypes['GameUpdate'], ParentType, ContextType, RequireFields<MutationSpectateGameArgs, 'input'>>;
  leaveGame?: Resolver<ResolversTypes['Departure'], ParentType, ContextType, RequireFields<MutationLeaveGameArgs, 'input'>>;
  removePlayer?: Resolver<ResolversTypes['GameUpdate'], ParentType, ContextType, RequireFields<MutationRemovePlayerArgs, 'input'>>;
  renameGame?: Resolver<ResolversTypes['GameUpdate'], ParentType, ContextType, RequireFields<MutationRenameGameArgs, 'input'>>;
  renewInviteCode?: Resolver<ResolversTypes['GameUpdate'], ParentType, ContextType, RequireFields<MutationRenewInviteCodeArgs, 'input'>>;
  allowSpectators?: Resolver<ResolversTypes['GameUpdate'], ParentType, ContextType, RequireFields<MutationAllowSpectatorsArgs, 'input'>>;
  handOverHosting?: Resolver<ResolversTypes['GameUpdate'], ParentType, ContextType, RequireFields<MutationHandOverHostingArgs, 'input'>>;
  closeGame?: Resolver<ResolversTypes['GameUpdate'], ParentType, ContextType, RequireFields<MutationCloseGameArgs, 'input'>>;
  updateAccount?: Resolver<ResolversTypes['Account'], ParentType, ContextType, RequireFields<MutationUpdateAccountArgs, 'input'>>;
  deleteAccount?: Resolver<ResolversTypes['Deletion'], ParentType, ContextType, RequireFields<MutationDeleteAccountArgs, 'input'>>;
  createToken?: Resolver<ResolversTypes['IssuedToken'], ParentType, ContextType, RequireFields<MutationCreateTokenArgs, 'input'>>;
  revokeToken?: Resolver<ResolversTypes['Revocation'], ParentType, ContextType, RequireFields<MutationRevokeTokenArgs, 'input'>>;
  revokeApp?: Resolver<ResolversTypes['AppRevocation'], ParentType, ContextType, RequireFields<MutationRevokeAppArgs, 'input'>>;
  renewRecoveryCode?: Resolver<ResolversTypes['RecoveryCode'], ParentType, ContextType>;
  recoverAccount?: Resolver<ResolversTypes['IssuedToken'], ParentType, ContextType, RequireFields<MutationRecoverAccountArgs, 'input'>>;
  confirmRecoveryCode?: Resolver<ResolversTypes['Account'], ParentType, ContextType, RequireFields<MutationConfirmRecoveryCodeArgs, 'input'>>;
  createPairingCode?: Resolver<ResolversTypes['PairingCode'], ParentType, ContextType, RequireFields<MutationCreatePairingCodeArgs, 'input'>>;
  redeemPairingCode?: Resolver<ResolversTypes['IssuedToken'], ParentType, ContextType, RequireFields<MutationRedeemPairingCodeArgs, 'input'>>;
  markSeen?: Resolver<ResolversTypes['Seen'], ParentType, ContextType, RequireFields<MutationMarkSeenArgs, 'input'>>;
  setStandingOrders?: Resolver<ResolversTypes['StandingOrders'], ParentType, ContextType, RequireFields<MutationSetStandingOrdersArgs, 'input'>>;
  setPace?: Resolver<ResolversTypes['GameUpdate'], ParentType, ContextType, RequireFields<MutationSetPaceArgs, 'input'>>;
  nudgePlayer?: Resolver<ResolversTypes['GameUpdate'], ParentType, ContextType, RequireFields<MutationNudgePlayerArgs, 'input'>>;
  setAvailability?: Resolver<ResolversTypes['Account'], ParentType, ContextType, RequireFields<MutationSetAvailabilityArgs, 'input'>>;
  createWebhook?: Resolver<ResolversTypes['CreatedWebhook'], ParentType, ContextType, RequireFields<MutationCreateWebhookArgs, 'input'>>;
  testWebhook?: Resolver<ResolversTypes['Delivery'], ParentType, ContextType, RequireFields<MutationTestWebhookArgs, 'input'>>;
  deleteWebhook?: Resolver<ResolversTypes['DeletedWebhook'], ParentType, ContextType, RequireFields<MutationDeleteWebhookArgs, 'input'>>;
  createPushSubscription?: Resolver<ResolversTypes['Channel'], ParentType, ContextType, RequireFields<MutationCreatePushSubscriptionArgs, 'input'>>;
  addEmailAddress?: Resolver<ResolversTypes['Channel'], ParentType, ContextType, RequireFields<MutationAddEmailAddressArgs, 'input'>>;
  updateChannel?: Resolver<ResolversTypes['Channel'], ParentType, ContextType, RequireFields<MutationUpdateChannelArgs, 'input'>>;
  testChannel?: Resolver<ResolversTypes['Delivery'], ParentType, ContextType, RequireFields<MutationTestChannelArgs, 'input'>>;
  deleteChannel?: Resolver<ResolversTypes['DeletedChannel'], ParentType, ContextType, RequireFields<MutationDeleteChannelArgs, 'input'>>;
  createExportCode?: Resolver<ResolversTypes['CreatedExportCode'], ParentType, ContextType, RequireFields<MutationCreateExportCodeArgs, 'input'>>;
  revokeExportCode?: Resolver<ResolversTypes['RevokedExportCode'], ParentType, ContextType, RequireFields<MutationRevokeExportCodeArgs, 'input'>>;
};

export type SubscriptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Subscription'] = ResolversParentTypes['Subscription']> = {
  gameUpdated?: SubscriptionResolver<ResolversTypes['GameUpdate'], "gameUpdated", ParentType, ContextType, RequireFields<SubscriptionGameUpdatedArgs, 'gameId'>>;
  inboxUpdated?: SubscriptionResolver<ResolversTypes['InboxUpdate'], "inboxUpdated", ParentType, ContextType>;
  talkUpdated?: SubscriptionResolver<ResolversTypes['TalkUpdate'], "talkUpdated", ParentType, ContextType, RequireFields<SubscriptionTalkUpdatedArgs, 'gameId'>>;
};

export type MoveResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Move'] = ResolversParentTypes['Move']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  type?: Resolver<ResolversTypes['MoveType'], ParentType, ContextType>;
  card?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType>;
  toCard?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType>;
  taskKey?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  prediction?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  seat?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  answer?: Resolver<Maybe<ResolversTypes['Answer']>, ParentType, ContextType>;
  vote?: Resolver<Maybe<ResolversTypes['DistressVote']>, ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type StatisticsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Statistics'] = ResolversParentTypes['Statistics']> = {
  gameId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  playerId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  isComplete?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  games?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  campaign?: Resolver<ReadonlyArray<ResolversTypes['EditionStatistics']>, ParentType, ContextType>;
  practice?: Resolver<ReadonlyArray<ResolversTypes['EditionStatistics']>, ParentType, ContextType>;
};

export type CountedGamesResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CountedGames'] = ResolversParentTypes['CountedGames']> = {
  gameIds?: Resolver<ReadonlyArray<ResolversTypes['ID']>, ParentType, ContextType>;
  next?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
};

export type EditionStatisticsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EditionStatistics'] = ResolversParentTypes['EditionStatistics']> = {
  edition?: Resolver<ResolversTypes['Edition'], ParentType, ContextType>;
  attempts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  won?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  lost?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  calledOff?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  closed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  losses?: Resolver<ReadonlyArray<ResolversTypes['LossCount']>, ParentType, ContextType>;
  tableSizes?: Resolver<ReadonlyArray<ResolversTypes['TableSizeStatistics']>, ParentType, ContextType>;
  missions?: Resolver<ReadonlyArray<ResolversTypes['MissionStatistics']>, ParentType, ContextType>;
  turns?: Resolver<ResolversTypes['TurnStatistics'], ParentType, ContextType>;
};

export type TableSizeStatisticsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TableSizeStatistics'] = ResolversParentTypes['TableSizeStatistics']> = {
  players?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  attempts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  won?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  lost?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  calledOff?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  closed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  losses?: Resolver<ReadonlyArray<ResolversTypes['LossCount']>, ParentType, ContextType>;
};

export type MissionStatisticsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MissionStatistics'] = ResolversParentTypes['MissionStatistics']> = {
  mission?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  players?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  attempts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  won?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  lost?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  calledOff?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  closed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  losses?: Resolver<ReadonlyArray<ResolversTypes['LossCount']>, ParentType, ContextType>;
};

export type LossCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LossCount'] = ResolversParentTypes['LossCount']> = {
  reason?: Resolver<ResolversTypes['OutcomeReason'], ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type TurnStatisticsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TurnStatistics'] = ResolversParentTypes['TurnStatistics']> = {
  byPlayer?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  byOrder?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  byDeadline?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  byBot?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  meanSeconds?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  median?: Resolver<Maybe<ResolversTypes['TimeBand']>, ParentType, ContextType>;
  ninetiethPercentile?: Resolver<Maybe<ResolversTypes['TimeBand']>, ParentType, ContextType>;
  bands?: Resolver<ReadonlyArray<ResolversTypes['TimeBand']>, ParentType, ContextType>;
};

export type TimeBandResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TimeBand'] = ResolversParentTypes['TimeBand']> = {
  fromSeconds?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  underSeconds?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type RegistrationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Registration'] = ResolversParentTypes['Registration']> = {
  player?: Resolver<ResolversTypes['Account'], ParentType, ContextType>;
  token?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  recoveryCode?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type TokenResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Token'] = ResolversParentTypes['Token']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  scopes?: Resolver<ReadonlyArray<ResolversTypes['Scope']>, ParentType, ContextType>;
  gameIds?: Resolver<Maybe<ReadonlyArray<ResolversTypes['ID']>>, ParentType, ContextType>;
  createdAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  expiresAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
};

export type AppResolvers<ContextType = Context, ParentType extends ResolversParentTypes['App'] = ResolversParentTypes['App']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  host?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  clientId?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  scopes?: Resolver<ReadonlyArray<ResolversTypes['Scope']>, ParentType, ContextType>;
  gameIds?: Resolver<Maybe<ReadonlyArray<ResolversTypes['ID']>>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  expiresAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
};

export type AppConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AppConnection'] = ResolversParentTypes['AppConnection']> = {
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['App']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type AppRevocationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AppRevocation'] = ResolversParentTypes['AppRevocation']> = {
  appId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type IssuedTokenResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IssuedToken'] = ResolversParentTypes['IssuedToken']> = {
  token?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  details?: Resolver<ResolversTypes['Token'], ParentType, ContextType>;
  player?: Resolver<ResolversTypes['Account'], ParentType, ContextType>;
  recoveryCode?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  endedTokens?: Resolver<ReadonlyArray<ResolversTypes['Token']>, ParentType, ContextType>;
  endedWebhooks?: Resolver<ReadonlyArray<ResolversTypes['Webhook']>, ParentType, ContextType>;
  endedChannels?: Resolver<ReadonlyArray<ResolversTypes['Channel']>, ParentType, ContextType>;
};

export type RevocationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Revocation'] = ResolversParentTypes['Revocation']> = {
  tokenId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type DeletionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Deletion'] = ResolversParentTypes['Deletion']> = {
  playerId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type RecoveryCodeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RecoveryCode'] = ResolversParentTypes['RecoveryCode']> = {
  recoveryCode?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type PairingCodeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PairingCode'] = ResolversParentTypes['PairingCode']> = {
  pairingCode?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  expiresAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
};

export type SignInOptionsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SignInOptions'] = ResolversParentTypes['SignInOptions']> = {
  registrationOpen?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  issuer?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  audiences?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
};

export type AccountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Account'] = ResolversParentTypes['Account']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  isProgram?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  player?: Resolver<ResolversTypes['Player'], ParentType, ContextType>;
  timeZone?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  timeZoneAmbiguous?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  recoveryCodeUnsaved?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  quietHours?: Resolver<Maybe<ResolversTypes['QuietHours']>, ParentType, ContextType>;
  holiday?: Resolver<Maybe<ResolversTypes['Holiday']>, ParentType, ContextType>;
  holidayMinutesLeft?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  games?: Resolver<ResolversTypes['GameConnection'], ParentType, ContextType, Partial<AccountGamesArgs>>;
  watchedGames?: Resolver<ResolversTypes['GameConnection'], ParentType, ContextType, Partial<AccountWatchedGamesArgs>>;
};

export type PlayerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Player'] = ResolversParentTypes['Player']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  isProgram?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type InvitationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Invitation'] = ResolversParentTypes['Invitation']> = {
  status?: Resolver<ResolversTypes['InvitationStatus'], ParentType, ContextType>;
  name?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  host?: Resolver<Maybe<ResolversTypes['Player']>, ParentType, ContextType>;
  players?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  edition?: Resolver<Maybe<ResolversTypes['Edition']>, ParentType, ContextType>;
  freeSeats?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  rules?: Resolver<Maybe<ResolversTypes['Rules']>, ParentType, ContextType>;
  pace?: Resolver<Maybe<ResolversTypes['Pace']>, ParentType, ContextType>;
  contestId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
};

export type GameUpdateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GameUpdate'] = ResolversParentTypes['GameUpdate']> = {
  entries?: Resolver<ReadonlyArray<ResolversTypes['LogEntry']>, ParentType, ContextType>;
  game?: Resolver<ResolversTypes['Game'], ParentType, ContextType>;
  skipped?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type LogEntryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LogEntry'] = ResolversParentTypes['LogEntry']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  seat?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  origin?: Resolver<ResolversTypes['Origin'], ParentType, ContextType>;
  byProgram?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  hash?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  events?: Resolver<ReadonlyArray<ResolversTypes['GameEvent']>, ParentType, ContextType>;
};

export type GameEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GameEvent'] = ResolversParentTypes['GameEvent']> = {
  __resolveType: TypeResolveFn<'GameCreated' | 'GameContinued' | 'PlayerJoined' | 'PlayerLeft' | 'HostChanged' | 'RemovalVoted' | 'SpectatingChanged' | 'SpectatorJoined' | 'SpectatorLeft' | 'WaitingListJoined' | 'WaitingListLeft' | 'GameRenamed' | 'InviteCodeRenewed' | 'GameClosed' | 'SeedCommitted' | 'EntropyContributed' | 'AttemptStarted' | 'CardsDealt' | 'TasksDrawn' | 'LotsCast' | 'JarvisTurnedUp' | 'PhaseStarted' | 'TokenMoved' | 'TokensKept' | 'Answered' | 'RoleGiven' | 'TasksTurnedUp' | 'TasksGiven' | 'TaskTaken' | 'DraftSkipped' | 'TaskOffered' | 'OfferAccepted' | 'OfferDeclined' | 'HandoverSkipped' | 'TerrainDrawn' | 'TaskDrafted' | 'VolunteersFound' | 'TaskWanted' | 'WishesEnded' | 'TaskHandedOut' | 'Predicted' | 'DistressVoted' | 'DistressDecided' | 'PassChosen' | 'CardsPassed' | 'CardsDrawn' | 'CardCommunicated' | 'HoldPlaced' | 'HoldReleased' | 'HoldLapsed' | 'CardPlayed' | 'TrickWon' | 'TasksDone' | 'TasksFailed' | 'ObjectiveDecided' | 'Conceded' | 'ConcessionWithdrawn' | 'TakeBackAsked' | 'CallOffAsked' | 'TakeBackAnswered' | 'TakeBackWithdrawn' | 'TakenBack' | 'CalledOff' | 'AttemptEnded' | 'HintAsked' | 'PaceChanged' | 'Nudged' | 'TurnReminded' | 'DeadlinePassed' | 'ContestEntered' | 'ContestDealt' | 'ContestClosed' | 'ContestSeedOpened', ParentType, ContextType>;
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type GameCreatedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GameCreated'] = ResolversParentTypes['GameCreated']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  players?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  edition?: Resolver<ResolversTypes['Edition'], ParentType, ContextType>;
  rules?: Resolver<ResolversTypes['Rules'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type GameContinuedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GameContinued'] = ResolversParentTypes['GameContinued']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  continues?: Resolver<ResolversTypes['EarlierEntry'], ParentType, ContextType>;
  missionsWon?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type PlayerJoinedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PlayerJoined'] = ResolversParentTypes['PlayerJoined']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  player?: Resolver<ResolversTypes['Player'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type PlayerLeftResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PlayerLeft'] = ResolversParentTypes['PlayerLeft']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  player?: Resolver<ResolversTypes['Player'], ParentType, ContextType>;
  cause?: Resolver<ResolversTypes['DepartureCause'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type HostChangedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HostChanged'] = ResolversParentTypes['HostChanged']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type RemovalVotedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RemovalVoted'] = ResolversParentTypes['RemovalVoted']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  toSeat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  withdrawn?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type SpectatingChangedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SpectatingChanged'] = ResolversParentTypes['SpectatingChanged']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  allowed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type SpectatorJoinedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SpectatorJoined'] = ResolversParentTypes['SpectatorJoined']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  player?: Resolver<ResolversTypes['Player'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type SpectatorLeftResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SpectatorLeft'] = ResolversParentTypes['SpectatorLeft']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  player?: Resolver<ResolversTypes['Player'], ParentType, ContextType>;
  cause?: Resolver<ResolversTypes['DepartureCause'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type WaitingListJoinedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WaitingListJoined'] = ResolversParentTypes['WaitingListJoined']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  player?: Resolver<ResolversTypes['Player'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type WaitingListLeftResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WaitingListLeft'] = ResolversParentTypes['WaitingListLeft']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  player?: Resolver<ResolversTypes['Player'], ParentType, ContextType>;
  cause?: Resolver<ResolversTypes['DepartureCause'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type GameRenamedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GameRenamed'] = ResolversParentTypes['GameRenamed']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type InviteCodeRenewedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['InviteCodeRenewed'] = ResolversParentTypes['InviteCodeRenewed']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type GameClosedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GameClosed'] = ResolversParentTypes['GameClosed']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type SeedCommittedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SeedCommitted'] = ResolversParentTypes['SeedCommitted']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  commitment?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type EntropyContributedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EntropyContributed'] = ResolversParentTypes['EntropyContributed']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  commitment?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  entropy?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type AttemptStartedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AttemptStarted'] = ResolversParentTypes['AttemptStarted']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  attemptNumber?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  mission?: Resolver<ResolversTypes['Mission'], ParentType, ContextType>;
  practice?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  chosenDeal?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type CardsDealtResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CardsDealt'] = ResolversParentTypes['CardsDealt']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  commander?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  hand?: Resolver<Maybe<ReadonlyArray<ResolversTypes['Card']>>, ParentType, ContextType>;
  cardCounts?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TasksDrawnResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TasksDrawn'] = ResolversParentTypes['TasksDrawn']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  tasks?: Resolver<ReadonlyArray<ResolversTypes['Task']>, ParentType, ContextType>;
  kept?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type LotsCastResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LotsCast'] = ResolversParentTypes['LotsCast']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type JarvisTurnedUpResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JarvisTurnedUp'] = ResolversParentTypes['JarvisTurnedUp']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  cards?: Resolver<ReadonlyArray<ResolversTypes['Card']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type PhaseStartedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PhaseStarted'] = ResolversParentTypes['PhaseStarted']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  phase?: Resolver<ResolversTypes['Phase'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TokenMovedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TokenMoved'] = ResolversParentTypes['TokenMoved']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  card?: Resolver<ResolversTypes['Card'], ParentType, ContextType>;
  toCard?: Resolver<ResolversTypes['Card'], ParentType, ContextType>;
  swapped?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TokensKeptResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TokensKept'] = ResolversParentTypes['TokensKept']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type AnsweredResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Answered'] = ResolversParentTypes['Answered']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  answer?: Resolver<ResolversTypes['Answer'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type RoleGivenResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RoleGiven'] = ResolversParentTypes['RoleGiven']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  role?: Resolver<ResolversTypes['Role'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TasksTurnedUpResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TasksTurnedUp'] = ResolversParentTypes['TasksTurnedUp']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  cards?: Resolver<ReadonlyArray<ResolversTypes['Card']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TasksGivenResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TasksGiven'] = ResolversParentTypes['TasksGiven']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  cards?: Resolver<ReadonlyArray<ResolversTypes['Card']>, ParentType, ContextType>;
  taskKeys?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TaskTakenResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TaskTaken'] = ResolversParentTypes['TaskTaken']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  card?: Resolver<ResolversTypes['Card'], ParentType, ContextType>;
  automatic?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type DraftSkippedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DraftSkipped'] = ResolversParentTypes['DraftSkipped']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TaskOfferedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TaskOffered'] = ResolversParentTypes['TaskOffered']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  toSeat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  card?: Resolver<ResolversTypes['Card'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type OfferAcceptedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['OfferAccepted'] = ResolversParentTypes['OfferAccepted']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  toSeat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  card?: Resolver<ResolversTypes['Card'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type OfferDeclinedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['OfferDeclined'] = ResolversParentTypes['OfferDeclined']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  toSeat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  card?: Resolver<ResolversTypes['Card'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type HandoverSkippedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HandoverSkipped'] = ResolversParentTypes['HandoverSkipped']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TerrainDrawnResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TerrainDrawn'] = ResolversParentTypes['TerrainDrawn']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  card?: Resolver<ResolversTypes['Card'], ParentType, ContextType>;
  communication?: Resolver<ResolversTypes['CommunicationMode'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TaskDraftedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TaskDrafted'] = ResolversParentTypes['TaskDrafted']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  taskKey?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  automatic?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type VolunteersFoundResolvers<ContextType = Context, ParentType extends ResolversParentTypes['VolunteersFound'] = ResolversParentTypes['VolunteersFound']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seats?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TaskWantedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TaskWanted'] = ResolversParentTypes['TaskWanted']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  taskKey?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type WishesEndedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WishesEnded'] = ResolversParentTypes['WishesEnded']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TaskHandedOutResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TaskHandedOut'] = ResolversParentTypes['TaskHandedOut']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  taskKey?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  automatic?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type PredictedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Predicted'] = ResolversParentTypes['Predicted']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  taskKey?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  prediction?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  hidden?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type DistressVotedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DistressVoted'] = ResolversParentTypes['DistressVoted']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  vote?: Resolver<ResolversTypes['DistressVote'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type DistressDecidedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DistressDecided'] = ResolversParentTypes['DistressDecided']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  direction?: Resolver<Maybe<ResolversTypes['Direction']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type PassChosenResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PassChosen'] = ResolversParentTypes['PassChosen']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  passedCard?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type CardsPassedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CardsPassed'] = ResolversParentTypes['CardsPassed']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  direction?: Resolver<Maybe<ResolversTypes['Direction']>, ParentType, ContextType>;
  passedCard?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType>;
  receivedCard?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType>;
  jarvisPassedCard?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType>;
  jarvisReceivedCard?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type CardsDrawnResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CardsDrawn'] = ResolversParentTypes['CardsDrawn']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pile?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  passedCard?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType>;
  receivedCard?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type CardCommunicatedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CardCommunicated'] = ResolversParentTypes['CardCommunicated']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  card?: Resolver<ResolversTypes['Card'], ParentType, ContextType>;
  hint?: Resolver<Maybe<ResolversTypes['Hint']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type HoldPlacedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HoldPlaced'] = ResolversParentTypes['HoldPlaced']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type HoldReleasedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HoldReleased'] = ResolversParentTypes['HoldReleased']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type HoldLapsedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HoldLapsed'] = ResolversParentTypes['HoldLapsed']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type CardPlayedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CardPlayed'] = ResolversParentTypes['CardPlayed']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  card?: Resolver<ResolversTypes['Card'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TrickWonResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TrickWon'] = ResolversParentTypes['TrickWon']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  trickNumber?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  card?: Resolver<ResolversTypes['Card'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TasksDoneResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TasksDone'] = ResolversParentTypes['TasksDone']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  cards?: Resolver<ReadonlyArray<ResolversTypes['Card']>, ParentType, ContextType>;
  taskKeys?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TasksFailedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TasksFailed'] = ResolversParentTypes['TasksFailed']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  cards?: Resolver<ReadonlyArray<ResolversTypes['Card']>, ParentType, ContextType>;
  taskKeys?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ObjectiveDecidedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ObjectiveDecided'] = ResolversParentTypes['ObjectiveDecided']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  objective?: Resolver<ResolversTypes['Objective'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ConcededResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Conceded'] = ResolversParentTypes['Conceded']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ConcessionWithdrawnResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ConcessionWithdrawn'] = ResolversParentTypes['ConcessionWithdrawn']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TakeBackAskedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TakeBackAsked'] = ResolversParentTypes['TakeBackAsked']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  slip?: Resolver<ResolversTypes['Slip'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type CallOffAskedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CallOffAsked'] = ResolversParentTypes['CallOffAsked']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TakeBackAnsweredResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TakeBackAnswered'] = ResolversParentTypes['TakeBackAnswered']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  agree?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TakeBackWithdrawnResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TakeBackWithdrawn'] = ResolversParentTypes['TakeBackWithdrawn']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TakenBackResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TakenBack'] = ResolversParentTypes['TakenBack']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  slip?: Resolver<ResolversTypes['Slip'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type CalledOffResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CalledOff'] = ResolversParentTypes['CalledOff']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type AttemptEndedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AttemptEnded'] = ResolversParentTypes['AttemptEnded']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['Outcome'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type DepartureResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Departure'] = ResolversParentTypes['Departure']> = {
  gameId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  cause?: Resolver<ResolversTypes['DepartureCause'], ParentType, ContextType>;
};

export type AttemptPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AttemptPage'] = ResolversParentTypes['AttemptPage']> = {
  attempts?: Resolver<ReadonlyArray<ResolversTypes['Attempt']>, ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  hasMore?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type HistoryPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HistoryPage'] = ResolversParentTypes['HistoryPage']> = {
  entries?: Resolver<ReadonlyArray<ResolversTypes['LogEntry']>, ParentType, ContextType>;
  hasMore?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type GameResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Game'] = ResolversParentTypes['Game']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  hash?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  step?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['GameStatus'], ParentType, ContextType>;
  inviteCode?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  nextDealCommitment?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  edition?: Resolver<ResolversTypes['Edition'], ParentType, ContextType>;
  rules?: Resolver<ResolversTypes['Rules'], ParentType, ContextType>;
  seats?: Resolver<ReadonlyArray<ResolversTypes['Seat']>, ParentType, ContextType>;
  mySeat?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  attempt?: Resolver<Maybe<ResolversTypes['Attempt']>, ParentType, ContextType>;
  logbook?: Resolver<ResolversTypes['Logbook'], ParentType, ContextType>;
  waitingFor?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  legalMoves?: Resolver<ReadonlyArray<ResolversTypes['Move']>, ParentType, ContextType>;
  history?: Resolver<ResolversTypes['HistoryPage'], ParentType, ContextType, RequireFields<GameHistoryArgs, 'afterVersion' | 'first'>>;
  hostSeat?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  allowsSpectators?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  spectatorCode?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  spectators?: Resolver<ReadonlyArray<ResolversTypes['Player']>, ParentType, ContextType>;
  waitingList?: Resolver<ReadonlyArray<ResolversTypes['Player']>, ParentType, ContextType>;
  pace?: Resolver<ResolversTypes['Pace'], ParentType, ContextType>;
  waiting?: Resolver<Maybe<ResolversTypes['Waiting']>, ParentType, ContextType>;
  seenVersion?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  attempts?: Resolver<ResolversTypes['AttemptPage'], ParentType, ContextType, RequireFields<GameAttemptsArgs, 'afterNumber' | 'first'>>;
  attemptByNumber?: Resolver<Maybe<ResolversTypes['Attempt']>, ParentType, ContextType, RequireFields<GameAttemptByNumberArgs, 'number'>>;
  takeBackRequest?: Resolver<Maybe<ResolversTypes['TakeBackRequest']>, ParentType, ContextType>;
  canAskTakeBack?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  canAskCallOff?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  canAskForHint?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  canVoteOutHost?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  canSetDeadlineForHost?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  allowsFreeText?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  messages?: Resolver<ResolversTypes['MessageConnection'], ParentType, ContextType, Partial<GameMessagesArgs>>;
  continues?: Resolver<Maybe<ResolversTypes['EarlierEntry']>, ParentType, ContextType>;
  contest?: Resolver<Maybe<ResolversTypes['ContestEntry']>, ParentType, ContextType>;
};

export type RulesResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Rules'] = ResolversParentTypes['Rules']> = {
  challengeDeck?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  distressSignal?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  communicateAnyTime?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  rocketsAnyTime?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  skipInDraft?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  handoverAlways?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  realTime?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type SeatResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Seat'] = ResolversParentTypes['Seat']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  index?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['SeatKind'], ParentType, ContextType>;
  player?: Resolver<Maybe<ResolversTypes['Player']>, ParentType, ContextType>;
  name?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  removalVotes?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  holiday?: Resolver<Maybe<ResolversTypes['Holiday']>, ParentType, ContextType>;
};

export type MissionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mission'] = ResolversParentTypes['Mission']> = {
  edition?: Resolver<ResolversTypes['Edition'], ParentType, ContextType>;
  number?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  description?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  specialRules?: Resolver<ReadonlyArray<ResolversTypes['SpecialRule']>, ParentType, ContextType>;
  taskCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  difficulty?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  fixedTaskKeys?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  tokens?: Resolver<ReadonlyArray<ResolversTypes['OrderToken']>, ParentType, ContextType>;
  assignment?: Resolver<Maybe<ResolversTypes['Assignment']>, ParentType, ContextType>;
  communication?: Resolver<ResolversTypes['CommunicationMode'], ParentType, ContextType>;
  deadZone?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  disruption?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  handover?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  seconds?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  timed?: Resolver<Maybe<ResolversTypes['TimedMission']>, ParentType, ContextType>;
  scored?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type TimedMissionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TimedMission'] = ResolversParentTypes['TimedMission']> = {
  seconds?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  difficulty?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  communication?: Resolver<ResolversTypes['CommunicationMode'], ParentType, ContextType>;
};

export type AttemptResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Attempt'] = ResolversParentTypes['Attempt']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  mission?: Resolver<ResolversTypes['Mission'], ParentType, ContextType>;
  practice?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  chosenDeal?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  phase?: Resolver<ResolversTypes['Phase'], ParentType, ContextType>;
  prompt?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  decision?: Resolver<Maybe<ResolversTypes['Decision']>, ParentType, ContextType>;
  commander?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  hand?: Resolver<Maybe<ReadonlyArray<ResolversTypes['Card']>>, ParentType, ContextType>;
  crew?: Resolver<ReadonlyArray<ResolversTypes['CrewMember']>, ParentType, ContextType>;
  tasks?: Resolver<ReadonlyArray<ResolversTypes['Task']>, ParentType, ContextType>;
  volunteers?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  communication?: Resolver<ResolversTypes['CommunicationMode'], ParentType, ContextType>;
  communicationsLeft?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  communicable?: Resolver<ReadonlyArray<ResolversTypes['Communication']>, ParentType, ContextType>;
  objectives?: Resolver<ReadonlyArray<ResolversTypes['Objective']>, ParentType, ContextType>;
  passDirection?: Resolver<Maybe<ResolversTypes['Direction']>, ParentType, ContextType>;
  passedCard?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType>;
  receivedCard?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType>;
  trickCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  timeUpAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  currentTrick?: Resolver<Maybe<ResolversTypes['Trick']>, ParentType, ContextType>;
  tricks?: Resolver<ReadonlyArray<ResolversTypes['Trick']>, ParentType, ContextType>;
  outcome?: Resolver<Maybe<ResolversTypes['Outcome']>, ParentType, ContextType>;
  tasksCanBeKept?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  offer?: Resolver<Maybe<ResolversTypes['Offer']>, ParentType, ContextType>;
  jarvisPassedCard?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType>;
  jarvisReceivedCard?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType>;
  reveal?: Resolver<Maybe<ResolversTypes['Reveal']>, ParentType, ContextType>;
  firstVersion?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  lastVersion?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  seatChanges?: Resolver<ReadonlyArray<ResolversTypes['SeatChange']>, ParentType, ContextType>;
  takeBacks?: Resolver<ReadonlyArray<ResolversTypes['TakeBack']>, ParentType, ContextType>;
  hintsUsed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type SeatChangeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SeatChange'] = ResolversParentTypes['SeatChange']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  holders?: Resolver<ReadonlyArray<ResolversTypes['Player']>, ParentType, ContextType>;
};

export type CrewMemberResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CrewMember'] = ResolversParentTypes['CrewMember']> = {
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  cardCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  tricksWon?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  role?: Resolver<Maybe<ResolversTypes['Role']>, ParentType, ContextType>;
  answer?: Resolver<Maybe<ResolversTypes['Answer']>, ParentType, ContextType>;
  vote?: Resolver<Maybe<ResolversTypes['DistressVote']>, ParentType, ContextType>;
  communication?: Resolver<Maybe<ResolversTypes['Communication']>, ParentType, ContextType>;
  communications?: Resolver<ReadonlyArray<ResolversTypes['Communication']>, ParentType, ContextType>;
  holding?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  conceded?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  faceUp?: Resolver<ReadonlyArray<ResolversTypes['Card']>, ParentType, ContextType>;
  piles?: Resolver<ReadonlyArray<ResolversTypes['Pile']>, ParentType, ContextType>;
};

export type PileResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Pile'] = ResolversParentTypes['Pile']> = {
  faceUp?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType>;
  hasFaceDown?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type OfferResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Offer'] = ResolversParentTypes['Offer']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  toSeat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  card?: Resolver<ResolversTypes['Card'], ParentType, ContextType>;
};

export type RevealResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Reveal'] = ResolversParentTypes['Reveal']> = {
  hands?: Resolver<ReadonlyArray<ReadonlyArray<ResolversTypes['Card']>>, ParentType, ContextType>;
  tasks?: Resolver<ReadonlyArray<ResolversTypes['Card']>, ParentType, ContextType>;
  taskKeys?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  passes?: Resolver<ReadonlyArray<ResolversTypes['Pass']>, ParentType, ContextType>;
  draws?: Resolver<ReadonlyArray<ResolversTypes['Pass']>, ParentType, ContextType>;
  handsAtLead?: Resolver<ReadonlyArray<ReadonlyArray<ReadonlyArray<ResolversTypes['Card']>>>, ParentType, ContextType>;
  unfinishedTrick?: Resolver<Maybe<ResolversTypes['Trick']>, ParentType, ContextType>;
};

export type MoveHintResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MoveHint'] = ResolversParentTypes['MoveHint']> = {
  status?: Resolver<ResolversTypes['MoveHintStatus'], ParentType, ContextType>;
  move?: Resolver<Maybe<ResolversTypes['Move']>, ParentType, ContextType>;
  winPercent?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  reason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type HintAskedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HintAsked'] = ResolversParentTypes['HintAsked']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type AnalysisResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Analysis'] = ResolversParentTypes['Analysis']> = {
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['AnalysisStatus'], ParentType, ContextType>;
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  finding?: Resolver<Maybe<ResolversTypes['Finding']>, ParentType, ContextType>;
  winnable?: Resolver<Maybe<ResolversTypes['Winnability']>, ParentType, ContextType>;
  line?: Resolver<Maybe<ReadonlyArray<ResolversTypes['Play']>>, ParentType, ContextType>;
  losingCard?: Resolver<Maybe<ResolversTypes['LosingCard']>, ParentType, ContextType>;
};

export type LosingCardResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LosingCard'] = ResolversParentTypes['LosingCard']> = {
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  card?: Resolver<ResolversTypes['Card'], ParentType, ContextType>;
  trick?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  alternative?: Resolver<ResolversTypes['Card'], ParentType, ContextType>;
  line?: Resolver<ReadonlyArray<ResolversTypes['Play']>, ParentType, ContextType>;
};

export type PassResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Pass'] = ResolversParentTypes['Pass']> = {
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  toSeat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  card?: Resolver<ResolversTypes['Card'], ParentType, ContextType>;
};

export type CommunicationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Communication'] = ResolversParentTypes['Communication']> = {
  card?: Resolver<ResolversTypes['Card'], ParentType, ContextType>;
  hint?: Resolver<Maybe<ResolversTypes['Hint']>, ParentType, ContextType>;
};

export type TaskResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Task'] = ResolversParentTypes['Task']> = {
  description?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  card?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType>;
  token?: Resolver<Maybe<ResolversTypes['OrderToken']>, ParentType, ContextType>;
  owner?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['Progress'], ParentType, ContextType>;
  key?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  difficulty?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  rule?: Resolver<Maybe<ResolversTypes['TaskRule']>, ParentType, ContextType>;
  wantedBy?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  prediction?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  progress?: Resolver<Maybe<ResolversTypes['TaskProgress']>, ParentType, ContextType>;
};

export type TaskCardResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TaskCard'] = ResolversParentTypes['TaskCard']> = {
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  description?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  difficulty?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  rule?: Resolver<ResolversTypes['TaskRule'], ParentType, ContextType>;
};

export type TaskRuleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TaskRule'] = ResolversParentTypes['TaskRule']> = {
  kind?: Resolver<ResolversTypes['TaskKind'], ParentType, ContextType>;
  sets?: Resolver<ReadonlyArray<ResolversTypes['CardSet']>, ParentType, ContextType>;
  relation?: Resolver<Maybe<ResolversTypes['Relation']>, ParentType, ContextType>;
  than?: Resolver<Maybe<ResolversTypes['Rivals']>, ParentType, ContextType>;
  min?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  max?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  tricks?: Resolver<Maybe<ReadonlyArray<ResolversTypes['Int']>>, ParentType, ContextType>;
  lastTrick?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  noOtherTrick?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  predicted?: Resolver<Maybe<ResolversTypes['PredictionKind']>, ParentType, ContextType>;
};

export type CardSetResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CardSet'] = ResolversParentTypes['CardSet']> = {
  cards?: Resolver<Maybe<ReadonlyArray<ResolversTypes['Card']>>, ParentType, ContextType>;
  suits?: Resolver<Maybe<ReadonlyArray<ResolversTypes['Suit']>>, ParentType, ContextType>;
  values?: Resolver<Maybe<ReadonlyArray<ResolversTypes['Int']>>, ParentType, ContextType>;
  min?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  max?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
};

export type TaskProgressResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TaskProgress'] = ResolversParentTypes['TaskProgress']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  tallies?: Resolver<ReadonlyArray<ResolversTypes['Tally']>, ParentType, ContextType>;
};

export type TallyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Tally'] = ResolversParentTypes['Tally']> = {
  of?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  min?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  max?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
};

export type ObjectiveResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Objective'] = ResolversParentTypes['Objective']> = {
  description?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  rule?: Resolver<ResolversTypes['SpecialRule'], ParentType, ContextType>;
  seat?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['Progress'], ParentType, ContextType>;
};

export type TrickResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Trick'] = ResolversParentTypes['Trick']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  leader?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  plays?: Resolver<ReadonlyArray<ResolversTypes['Play']>, ParentType, ContextType>;
  winner?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
};

export type PlayResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Play'] = ResolversParentTypes['Play']> = {
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  card?: Resolver<ResolversTypes['Card'], ParentType, ContextType>;
};

export type OutcomeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Outcome'] = ResolversParentTypes['Outcome']> = {
  won?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['OutcomeReason'], ParentType, ContextType>;
  trick?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  seat?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  card?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType>;
  owner?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  token?: Resolver<Maybe<ResolversTypes['OrderToken']>, ParentType, ContextType>;
  taskKey?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type DecisionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Decision'] = ResolversParentTypes['Decision']> = {
  kind?: Resolver<ResolversTypes['DecisionKind'], ParentType, ContextType>;
  seats?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  role?: Resolver<Maybe<ResolversTypes['Role']>, ParentType, ContextType>;
  card?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType>;
  taskKey?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  trick?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  ledSuit?: Resolver<Maybe<ResolversTypes['Suit']>, ParentType, ContextType>;
};

export type SpecialRuleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SpecialRule'] = ResolversParentTypes['SpecialRule']> = {
  kind?: Resolver<ResolversTypes['SpecialRuleKind'], ParentType, ContextType>;
  role?: Resolver<Maybe<ResolversTypes['Role']>, ParentType, ContextType>;
  forCommander?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  among?: Resolver<Maybe<ResolversTypes['Nominees']>, ParentType, ContextType>;
  answers?: Resolver<Maybe<ReadonlyArray<ResolversTypes['Answer']>>, ParentType, ContextType>;
  card?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType>;
  suit?: Resolver<Maybe<ResolversTypes['Suit']>, ParentType, ContextType>;
  suits?: Resolver<Maybe<ReadonlyArray<ResolversTypes['Suit']>>, ParentType, ContextType>;
  value?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  count?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  afterTrick?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  tricks?: Resolver<Maybe<ReadonlyArray<ResolversTypes['Int']>>, ParentType, ContextType>;
  lastTrick?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  noOtherTrick?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
};

export type LogbookResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Logbook'] = ResolversParentTypes['Logbook']> = {
  score?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nextMission?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  missions?: Resolver<ReadonlyArray<ResolversTypes['MissionRecord']>, ParentType, ContextType>;
};

export type MissionRecordResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MissionRecord'] = ResolversParentTypes['MissionRecord']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  mission?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  attempts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  calledOff?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  distress?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  won?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  lostTaskKeys?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
};

export type GameConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GameConnection'] = ResolversParentTypes['GameConnection']> = {
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Game']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type PageInfoResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = {
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type InboxUpdateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['InboxUpdate'] = ResolversParentTypes['InboxUpdate']> = {
  gameId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  game?: Resolver<Maybe<ResolversTypes['Game']>, ParentType, ContextType>;
};

export type SeenResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Seen'] = ResolversParentTypes['Seen']> = {
  gameId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  seenVersion?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type WaitingResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Waiting'] = ResolversParentTypes['Waiting']> = {
  kind?: Resolver<ResolversTypes['WaitKind'], ParentType, ContextType>;
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  freeSeats?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  since?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  deadline?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  turns?: Resolver<ReadonlyArray<ResolversTypes['Turn']>, ParentType, ContextType>;
  paused?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type TurnResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Turn'] = ResolversParentTypes['Turn']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  since?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  deadline?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
};

export type PaceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Pace'] = ResolversParentTypes['Pace']> = {
  turnMinutes?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  onExpiry?: Resolver<ResolversTypes['Expiry'], ParentType, ContextType>;
  allowsForcedPlay?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  autoDeal?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  allowsTakeBacks?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  allowsFreeTalk?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type PaceChangedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PaceChanged'] = ResolversParentTypes['PaceChanged']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pace?: Resolver<ResolversTypes['Pace'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type NudgedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Nudged'] = ResolversParentTypes['Nudged']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  toSeat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TurnRemindedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TurnReminded'] = ResolversParentTypes['TurnReminded']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type DeadlinePassedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DeadlinePassed'] = ResolversParentTypes['DeadlinePassed']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  action?: Resolver<ResolversTypes['Expiry'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type SlipResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Slip'] = ResolversParentTypes['Slip']> = {
  fromVersion?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  trick?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  card?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType>;
  taskKey?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type TakeBackResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TakeBack'] = ResolversParentTypes['TakeBack']> = {
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  slip?: Resolver<ResolversTypes['Slip'], ParentType, ContextType>;
};

export type TakeBackRequestResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TakeBackRequest'] = ResolversParentTypes['TakeBackRequest']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['TakeBackKind'], ParentType, ContextType>;
  seat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  slip?: Resolver<Maybe<ResolversTypes['Slip']>, ParentType, ContextType>;
  waitingFor?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type MessageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Message'] = ResolversParentTypes['Message']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  author?: Resolver<ResolversTypes['Player'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  phrase?: Resolver<Maybe<ResolversTypes['Phrase']>, ParentType, ContextType>;
  sentAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
};

export type MessageConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MessageConnection'] = ResolversParentTypes['MessageConnection']> = {
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Message']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['MessagePageInfo'], ParentType, ContextType>;
  unreadCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MessagePageInfoResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MessagePageInfo'] = ResolversParentTypes['MessagePageInfo']> = {
  hasPreviousPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  startCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type TalkUpdateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TalkUpdate'] = ResolversParentTypes['TalkUpdate']> = {
  gameId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  message?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  unreadCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MessagesReadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MessagesRead'] = ResolversParentTypes['MessagesRead']> = {
  gameId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  unreadCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type FixedPhraseResolvers<ContextType = Context, ParentType extends ResolversParentTypes['FixedPhrase'] = ResolversParentTypes['FixedPhrase']> = {
  key?: Resolver<ResolversTypes['Phrase'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type EarlierEntryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EarlierEntry'] = ResolversParentTypes['EarlierEntry']> = {
  gameId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  hash?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ReceivedInvitationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReceivedInvitation'] = ResolversParentTypes['ReceivedInvitation']> = {
  gameId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  inviteCode?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  invitedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  continues?: Resolver<ResolversTypes['EarlierEntry'], ParentType, ContextType>;
  details?: Resolver<ResolversTypes['Invitation'], ParentType, ContextType>;
};

export type DeclinedInvitationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DeclinedInvitation'] = ResolversParentTypes['DeclinedInvitation']> = {
  gameId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type StandingOrdersResolvers<ContextType = Context, ParentType extends ResolversParentTypes['StandingOrders'] = ResolversParentTypes['StandingOrders']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  playForcedCards?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  distressVote?: Resolver<Maybe<ResolversTypes['DistressVote']>, ParentType, ContextType>;
  preselection?: Resolver<Maybe<ResolversTypes['Preselection']>, ParentType, ContextType>;
  nextTrick?: Resolver<Maybe<ResolversTypes['NextTrickOrder']>, ParentType, ContextType>;
  communication?: Resolver<Maybe<ResolversTypes['Communication']>, ParentType, ContextType>;
  lapsed?: Resolver<ReadonlyArray<ResolversTypes['Lapse']>, ParentType, ContextType>;
};

export type LapseResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Lapse'] = ResolversParentTypes['Lapse']> = {
  order?: Resolver<ResolversTypes['LapsedOrder'], ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['LapseReason'], ParentType, ContextType>;
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type PreselectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Preselection'] = ResolversParentTypes['Preselection']> = {
  trick?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  card?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType>;
  bySuit?: Resolver<ReadonlyArray<ResolversTypes['SuitResponse']>, ParentType, ContextType>;
  outlastsCommunication?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type NextTrickOrderResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NextTrickOrder'] = ResolversParentTypes['NextTrickOrder']> = {
  trick?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  lead?: Resolver<Maybe<ResolversTypes['Card']>, ParentType, ContextType>;
  bySuit?: Resolver<ReadonlyArray<ResolversTypes['SuitResponse']>, ParentType, ContextType>;
  outlastsCommunication?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type SuitResponseResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SuitResponse'] = ResolversParentTypes['SuitResponse']> = {
  led?: Resolver<ResolversTypes['Suit'], ParentType, ContextType>;
  card?: Resolver<ResolversTypes['Card'], ParentType, ContextType>;
};

export type QuietHoursResolvers<ContextType = Context, ParentType extends ResolversParentTypes['QuietHours'] = ResolversParentTypes['QuietHours']> = {
  from?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  until?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type HolidayResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Holiday'] = ResolversParentTypes['Holiday']> = {
  from?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  until?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
};

export type ChannelResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Channel'] = ResolversParentTypes['Channel']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  type?: Resolver<ResolversTypes['ChannelType'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  kinds?: Resolver<ReadonlyArray<ResolversTypes['NoticeKind']>, ParentType, ContextType>;
  mention?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['ChannelStatus'], ParentType, ContextType>;
  failingBecause?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  disabledBecause?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type DeletedChannelResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DeletedChannel'] = ResolversParentTypes['DeletedChannel']> = {
  channelId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type WebhookResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Webhook'] = ResolversParentTypes['Webhook']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  origin?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  format?: Resolver<ResolversTypes['WebhookFormat'], ParentType, ContextType>;
  kinds?: Resolver<ReadonlyArray<ResolversTypes['NoticeKind']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  mention?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  failingBecause?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  disabledBecause?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type CreatedWebhookResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CreatedWebhook'] = ResolversParentTypes['CreatedWebhook']> = {
  webhook?: Resolver<ResolversTypes['Webhook'], ParentType, ContextType>;
  secret?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type DeletedWebhookResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DeletedWebhook'] = ResolversParentTypes['DeletedWebhook']> = {
  webhookId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type DeliveryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Delivery'] = ResolversParentTypes['Delivery']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['NoticeKind'], ParentType, ContextType>;
  gameId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['DeliveryStatus'], ParentType, ContextType>;
  tries?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  triedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  result?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type ExportPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ExportPage'] = ResolversParentTypes['ExportPage']> = {
  lines?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  next?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type ReceiptResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Receipt'] = ResolversParentTypes['Receipt']> = {
  body?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  publicKey?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  signature?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type SigningKeyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SigningKey'] = ResolversParentTypes['SigningKey']> = {
  publicKey?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  since?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
};

export type ExportCodeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ExportCode'] = ResolversParentTypes['ExportCode']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  madeBy?: Resolver<ResolversTypes['Player'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
};

export type CreatedExportCodeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CreatedExportCode'] = ResolversParentTypes['CreatedExportCode']> = {
  exportCode?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  details?: Resolver<ResolversTypes['ExportCode'], ParentType, ContextType>;
};

export type RevokedExportCodeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RevokedExportCode'] = ResolversParentTypes['RevokedExportCode']> = {
  codeId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type ContestWithCodesResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ContestWithCodes'] = ResolversParentTypes['ContestWithCodes']> = {
  contest?: Resolver<ResolversTypes['Contest'], ParentType, ContextType>;
  entryCodes?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  entryLinks?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
};

export type ContestResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Contest'] = ResolversParentTypes['Contest']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  url?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  organiser?: Resolver<ResolversTypes['Player'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['ContestStatus'], ParentType, ContextType>;
  players?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  edition?: Resolver<ResolversTypes['Edition'], ParentType, ContextType>;
  rules?: Resolver<ResolversTypes['Rules'], ParentType, ContextType>;
  pace?: Resolver<ResolversTypes['Pace'], ParentType, ContextType>;
  missions?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  attemptLimit?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  entries?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  closesAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  closedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  commitment?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seed?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  standings?: Resolver<ReadonlyArray<ResolversTypes['Standing']>, ParentType, ContextType, RequireFields<ContestStandingsArgs, 'first'>>;
};

export type StandingResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Standing'] = ResolversParentTypes['Standing']> = {
  rank?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  entry?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  gameId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  players?: Resolver<ReadonlyArray<ResolversTypes['Player']>, ParentType, ContextType>;
  missionsWon?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  isFinished?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  seatChanged?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  attempts?: Resolver<ReadonlyArray<ResolversTypes['ContestAttempt']>, ParentType, ContextType>;
};

export type ContestAttemptResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ContestAttempt'] = ResolversParentTypes['ContestAttempt']> = {
  mission?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  result?: Resolver<ResolversTypes['ContestAttemptResult'], ParentType, ContextType>;
  distress?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  seatChanged?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type EntryInvitationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EntryInvitation'] = ResolversParentTypes['EntryInvitation']> = {
  status?: Resolver<ResolversTypes['EntryCodeStatus'], ParentType, ContextType>;
  entry?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  contest?: Resolver<ResolversTypes['Contest'], ParentType, ContextType>;
};

export type ContestEntryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ContestEntry'] = ResolversParentTypes['ContestEntry']> = {
  contestId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  entry?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  missions?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  openMissions?: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  attemptLimit?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  closesAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  hasFixedDeadline?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isSealed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  hiddenAttempts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ContestEnteredResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ContestEntered'] = ResolversParentTypes['ContestEntered']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  contestId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  entry?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  commitment?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ContestDealtResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ContestDealt'] = ResolversParentTypes['ContestDealt']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  missionNumber?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  attemptAtMission?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ContestClosedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ContestClosed'] = ResolversParentTypes['ContestClosed']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ContestSeedOpenedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ContestSeedOpened'] = ResolversParentTypes['ContestSeedOpened']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  seed?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type Resolvers<ContextType = Context> = {
  DateTime?: GraphQLScalarType;
  Query?: QueryResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  Subscription?: SubscriptionResolvers<ContextType>;
  Move?: MoveResolvers<ContextType>;
  Statistics?: StatisticsResolvers<ContextType>;
  CountedGames?: CountedGamesResolvers<ContextType>;
  EditionStatistics?: EditionStatisticsResolvers<ContextType>;
  TableSizeStatistics?: TableSizeStatisticsResolvers<ContextType>;
  MissionStatistics?: MissionStatisticsResolvers<ContextType>;
  LossCount?: LossCountResolvers<ContextType>;
  TurnStatistics?: TurnStatisticsResolvers<ContextType>;
  TimeBand?: TimeBandResolvers<ContextType>;
  Registration?: RegistrationResolvers<ContextType>;
  Token?: TokenResolvers<ContextType>;
  App?: AppResolvers<ContextType>;
  AppConnection?: AppConnectionResolvers<ContextType>;
  AppRevocation?: AppRevocationResolvers<ContextType>;
  IssuedToken?: IssuedTokenResolvers<ContextType>;
  Revocation?: RevocationResolvers<ContextType>;
  Deletion?: DeletionResolvers<ContextType>;
  RecoveryCode?: RecoveryCodeResolvers<ContextType>;
  PairingCode?: PairingCodeResolvers<ContextType>;
  SignInOptions?: SignInOptionsResolvers<ContextType>;
  Account?: AccountResolvers<ContextType>;
  Player?: PlayerResolvers<ContextType>;
  Invitation?: InvitationResolvers<ContextType>;
  GameUpdate?: GameUpdateResolvers<ContextType>;
  LogEntry?: LogEntryResolvers<ContextType>;
  GameEvent?: GameEventResolvers<ContextType>;
  GameCreated?: GameCreatedResolvers<ContextType>;
  GameContinued?: GameContinuedResolvers<ContextType>;
  PlayerJoined?: PlayerJoinedResolvers<ContextType>;
  PlayerLeft?: PlayerLeftResolvers<ContextType>;
  HostChanged?: HostChangedResolvers<ContextType>;
  RemovalVoted?: RemovalVotedResolvers<ContextType>;
  SpectatingChanged?: SpectatingChangedResolvers<ContextType>;
  SpectatorJoined?: SpectatorJoinedResolvers<ContextType>;
  SpectatorLeft?: SpectatorLeftResolvers<ContextType>;
  WaitingListJoined?: WaitingListJoinedResolvers<ContextType>;
  WaitingListLeft?: WaitingListLeftResolvers<ContextType>;
  GameRenamed?: GameRenamedResolvers<ContextType>;
  InviteCodeRenewed?: InviteCodeRenewedResolvers<ContextType>;
  GameClosed?: GameClosedResolvers<ContextType>;
  SeedCommitted?: SeedCommittedResolvers<ContextType>;
  EntropyContributed?: EntropyContributedResolvers<ContextType>;
  AttemptStarted?: AttemptStartedResolvers<ContextType>;
  CardsDealt?: CardsDealtResolvers<ContextType>;
  TasksDrawn?: TasksDrawnResolvers<ContextType>;
  LotsCast?: LotsCastResolvers<ContextType>;
  JarvisTurnedUp?: JarvisTurnedUpResolvers<ContextType>;
  PhaseStarted?: PhaseStartedResolvers<ContextType>;
  TokenMoved?: TokenMovedResolvers<ContextType>;
  TokensKept?: TokensKeptResolvers<ContextType>;
  Answered?: AnsweredResolvers<ContextType>;
  RoleGiven?: RoleGivenResolvers<ContextType>;
  TasksTurnedUp?: TasksTurnedUpResolvers<ContextType>;
  TasksGiven?: TasksGivenResolvers<ContextType>;
  TaskTaken?: TaskTakenResolvers<ContextType>;
  DraftSkipped?: DraftSkippedResolvers<ContextType>;
  TaskOffered?: TaskOfferedResolvers<ContextType>;
  OfferAccepted?: OfferAcceptedResolvers<ContextType>;
  OfferDeclined?: OfferDeclinedResolvers<ContextType>;
  HandoverSkipped?: HandoverSkippedResolvers<ContextType>;
  TerrainDrawn?: TerrainDrawnResolvers<ContextType>;
  TaskDrafted?: TaskDraftedResolvers<ContextType>;
  VolunteersFound?: VolunteersFoundResolvers<ContextType>;
  TaskWanted?: TaskWantedResolvers<ContextType>;
  WishesEnded?: WishesEndedResolvers<ContextType>;
  TaskHandedOut?: TaskHandedOutResolvers<ContextType>;
  Predicted?: PredictedResolvers<ContextType>;
  DistressVoted?: DistressVotedResolvers<ContextType>;
  DistressDecided?: DistressDecidedResolvers<ContextType>;
  PassChosen?: PassChosenResolvers<ContextType>;
  CardsPassed?: CardsPassedResolvers<ContextType>;
  CardsDrawn?: CardsDrawnResolvers<ContextType>;
  CardCommunicated?: CardCommunicatedResolvers<ContextType>;
  HoldPlaced?: HoldPlacedResolvers<ContextType>;
  HoldReleased?: HoldReleasedResolvers<ContextType>;
  HoldLapsed?: HoldLapsedResolvers<ContextType>;
  CardPlayed?: CardPlayedResolvers<ContextType>;
  TrickWon?: TrickWonResolvers<ContextType>;
  TasksDone?: TasksDoneResolvers<ContextType>;
  TasksFailed?: TasksFailedResolvers<ContextType>;
  ObjectiveDecided?: ObjectiveDecidedResolvers<ContextType>;
  Conceded?: ConcededResolvers<ContextType>;
  ConcessionWithdrawn?: ConcessionWithdrawnResolvers<ContextType>;
  TakeBackAsked?: TakeBackAskedResolvers<ContextType>;
  CallOffAsked?: CallOffAskedResolvers<ContextType>;
  TakeBackAnswered?: TakeBackAnsweredResolvers<ContextType>;
  TakeBackWithdrawn?: TakeBackWithdrawnResolvers<ContextType>;
  TakenBack?: TakenBackResolvers<ContextType>;
  CalledOff?: CalledOffResolvers<ContextType>;
  AttemptEnded?: AttemptEndedResolvers<ContextType>;
  Departure?: DepartureResolvers<ContextType>;
  AttemptPage?: AttemptPageResolvers<ContextType>;
  HistoryPage?: HistoryPageResolvers<ContextType>;
  Game?: GameResolvers<ContextType>;
  Rules?: RulesResolvers<ContextType>;
  Seat?: SeatResolvers<ContextType>;
  Mission?: MissionResolvers<ContextType>;
  TimedMission?: TimedMissionResolvers<ContextType>;
  Attempt?: AttemptResolvers<ContextType>;
  SeatChange?: SeatChangeResolvers<ContextType>;
  CrewMember?: CrewMemberResolvers<ContextType>;
  Pile?: PileResolvers<ContextType>;
  Offer?: OfferResolvers<ContextType>;
  Reveal?: RevealResolvers<ContextType>;
  MoveHint?: MoveHintResolvers<ContextType>;
  HintAsked?: HintAskedResolvers<ContextType>;
  Analysis?: AnalysisResolvers<ContextType>;
  LosingCard?: LosingCardResolvers<ContextType>;
  Pass?: PassResolvers<ContextType>;
  Communication?: CommunicationResolvers<ContextType>;
  Task?: TaskResolvers<ContextType>;
  TaskCard?: TaskCardResolvers<ContextType>;
  TaskRule?: TaskRuleResolvers<ContextType>;
  CardSet?: CardSetResolvers<ContextType>;
  TaskProgress?: TaskProgressResolvers<ContextType>;
  Tally?: TallyResolvers<ContextType>;
  Objective?: ObjectiveResolvers<ContextType>;
  Trick?: TrickResolvers<ContextType>;
  Play?: PlayResolvers<ContextType>;
  Outcome?: OutcomeResolvers<ContextType>;
  Decision?: DecisionResolvers<ContextType>;
  SpecialRule?: SpecialRuleResolvers<ContextType>;
  Logbook?: LogbookResolvers<ContextType>;
  MissionRecord?: MissionRecordResolvers<ContextType>;
  GameConnection?: GameConnectionResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  InboxUpdate?: InboxUpdateResolvers<ContextType>;
  Seen?: SeenResolvers<ContextType>;
  Waiting?: WaitingResolvers<ContextType>;
  Turn?: TurnResolvers<ContextType>;
  Pace?: PaceResolvers<ContextType>;
  PaceChanged?: PaceChangedResolvers<ContextType>;
  Nudged?: NudgedResolvers<ContextType>;
  TurnReminded?: TurnRemindedResolvers<ContextType>;
  DeadlinePassed?: DeadlinePassedResolvers<ContextType>;
  Slip?: SlipResolvers<ContextType>;
  TakeBack?: TakeBackResolvers<ContextType>;
  TakeBackRequest?: TakeBackRequestResolvers<ContextType>;
  Message?: MessageResolvers<ContextType>;
  MessageConnection?: MessageConnectionResolvers<ContextType>;
  MessagePageInfo?: MessagePageInfoResolvers<ContextType>;
  TalkUpdate?: TalkUpdateResolvers<ContextType>;
  MessagesRead?: MessagesReadResolvers<ContextType>;
  FixedPhrase?: FixedPhraseResolvers<ContextType>;
  EarlierEntry?: EarlierEntryResolvers<ContextType>;
  ReceivedInvitation?: ReceivedInvitationResolvers<ContextType>;
  DeclinedInvitation?: DeclinedInvitationResolvers<ContextType>;
  StandingOrders?: StandingOrdersResolvers<ContextType>;
  Lapse?: LapseResolvers<ContextType>;
  Preselection?: PreselectionResolvers<ContextType>;
  NextTrickOrder?: NextTrickOrderResolvers<ContextType>;
  SuitResponse?: SuitResponseResolvers<ContextType>;
  QuietHours?: QuietHoursResolvers<ContextType>;
  Holiday?: HolidayResolvers<ContextType>;
  Channel?: ChannelResolvers<ContextType>;
  DeletedChannel?: DeletedChannelResolvers<ContextType>;
  Webhook?: WebhookResolvers<ContextType>;
  CreatedWebhook?: CreatedWebhookResolvers<ContextType>;
  DeletedWebhook?: DeletedWebhookResolvers<ContextType>;
  Delivery?: DeliveryResolvers<ContextType>;
  ExportPage?: ExportPageResolvers<ContextType>;
  Receipt?: ReceiptResolvers<ContextType>;
  SigningKey?: SigningKeyResolvers<ContextType>;
  ExportCode?: ExportCodeResolvers<ContextType>;
  CreatedExportCode?: CreatedExportCodeResolvers<ContextType>;
  RevokedExportCode?: RevokedExportCodeResolvers<ContextType>;
  ContestWithCodes?: ContestWithCodesResolvers<ContextType>;
  Contest?: ContestResolvers<ContextType>;
  Standing?: StandingResolvers<ContextType>;
  ContestAttempt?: ContestAttemptResolvers<ContextType>;
  EntryInvitation?: EntryInvitationResolvers<ContextType>;
  ContestEntry?: ContestEntryResolvers<ContextType>;
  ContestEntered?: ContestEnteredResolvers<ContextType>;
  ContestDealt?: ContestDealtResolvers<ContextType>;
  ContestClosed?: ContestClosedResolvers<ContextType>;
  ContestSeedOpened?: ContestSeedOpenedResolvers<ContextType>;
};

