/** Something that others build on, and that may therefore only grow. */
export interface Contract {
  /** Its baseline's name in baselines/. */
  readonly file: string;
  /** The contract as it stands, less whatever only explains it. */
  current(): string;
  /** One sentence for each change that could break a client written for `before`. */
  breaks(before: string, after: string): string[] | Promise<string[]>;
}
