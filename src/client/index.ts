// The entry `crew-api/client`. CHANGELOG.md must name any change that breaks these exports.

export { type CrewClient, createClient } from './client.ts';
export { CrewError, type ErrorCode } from './error.ts';
export type * from './generated.ts';
export { durationOf } from './duration.ts';
export { type DeviceKey, newDeviceKey } from './signing/device-key.ts';
export { isolated } from './isolate.ts';
export { withNames } from './names.ts';
export { type AppTokenStore, appToken } from './oauth/app-token.ts';
export {
  type PendingSignIn,
  type AppSignIn,
  beginSignIn,
  finishSignIn,
  signOut,
} from './oauth/sign-in.ts';
export type { AppTokens } from './oauth/token-request.ts';
export type {
  CallOptions,
  ConnectionState,
  RecoveryOptions,
  RequestOptions,
  SubscriptionOptions,
} from './call-options.ts';
export type { ClientOptions, KeptReceipt } from './options.ts';
