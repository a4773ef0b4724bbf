import { LogFault } from '../../log/entry.ts';

/** The entry may be valid, but uses a format, an edition or rules that are newer than this code. */
export class TooNew extends LogFault {}
