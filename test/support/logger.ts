/** Keeps each line as the console would show it. */
export function recordingLogger() {
  const lines = [];
  return {
    lines,
    error: (message, cause, fields) =>
      lines.push(JSON.stringify({ message, ...fields, error: cause?.stack ?? String(cause) })),
  };
}
