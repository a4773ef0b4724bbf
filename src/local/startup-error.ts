/** Something that the person at the terminal can put right. Its message is all that they are shown. */
export class StartupError extends Error {
  override readonly name = 'StartupError';
}
