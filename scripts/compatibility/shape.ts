/** A type as plain data, so that it can be kept in a baseline and compared with a later one. */
export type Shape = Atom | Union | List | Library | Structure;

/** `string`, `null`, a literal as JSON writes it, or `#Name` for a shape that is kept by name. */
export type Atom = string;

export interface Union {
  readonly oneOf: readonly Shape[];
  readonly terms?: Terms;
}

/** What JSON Schema says beyond the type, by keyword: `default`, `format`, `maxLength`. */
export type Terms = Readonly<Record<string, unknown>>;

export interface List {
  readonly listOf: Shape;
  readonly mutable?: true;
}

/** A type that is not ours, such as `Promise`, is known by its name and arguments. */
export interface Library {
  readonly library: string;
  readonly of?: readonly Shape[];
}

/** An object, a function or a class. */
export interface Structure {
  readonly fields?: Fields;
  /** What lies under any other key. */
  readonly others?: Shape;
  readonly calls?: readonly Signature[];
  readonly constructs?: readonly Signature[];
}

/** The name of an optional field ends in `?`. */
export type Fields = Readonly<Record<string, Shape>>;

export interface Signature {
  readonly takes: Fields;
  readonly gives: Shape;
}

export type NamedShapes = Readonly<Record<string, Shape>>;

/** An input is made by the client, and may come to allow more. A result may promise more. */
export type Flow = 'input' | 'result';

export function sortedByKey<T>(entries: Iterable<readonly [string, T]>): Record<string, T> {
  return Object.fromEntries([...entries].sort(([a], [b]) => (a < b ? -1 : 1)));
}
