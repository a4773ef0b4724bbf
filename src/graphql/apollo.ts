import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { Logger } from '../platform/logger.ts';
import type { Context } from './context.ts';
import { presentError } from './errors.ts';
import { PARSE_OPTIONS, loadSchema } from './schema.ts';

/** Every setting that Apollo would take from NODE_ENV is given, so that all stages behave alike. */
export function createApollo(logger: Logger): ApolloServer<Context> {
  const apollo = new ApolloServer<Context>({
    schema: loadSchema(),
    parseOptions: PARSE_OPTIONS,
    formatError: (_formatted, error) => presentError(error, logger),
    includeStacktraceInErrorResponses: false,
    introspection: true,
    stopOnTerminationSignals: false,
    // Instances share no cache, so a persisted query would be found only by luck.
    persistedQueries: false,
    // No cookie or other ambient credential is accepted, so there is no request to forge.
    csrfPrevention: false,
    plugins: [
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });

  apollo.startInBackgroundHandlingStartupErrorsByLoggingAndFailingAllRequests();
  return apollo;
}
