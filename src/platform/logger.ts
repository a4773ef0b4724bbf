/** Fields are ids and error texts: never a token, a request, a hand or a seed. */
export interface Logger {
  error(message: string, cause: unknown, fields?: Record<string, string | number>): void;
}

/** One JSON object a line on standard error, which CloudWatch Logs can query. */
export const CONSOLE_LOGGER: Logger = {
  error(message, cause, fields) {
    const error = cause instanceof Error ? (cause.stack ?? cause.message) : String(cause);
    console.error(JSON.stringify({ level: 'ERROR', message, ...fields, error }));
  },
};
