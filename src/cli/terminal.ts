import { escapeOf } from '../platform/text.ts';

/** Escape sequences and line breaks, and the marks that turn round the text that follows them. */
const ACTIVE = /[\p{Control}\p{Line_Separator}\p{Paragraph_Separator}\p{Bidi_Control}]/gu;

/** Somebody else's text, with whatever would act on a terminal spelt out as `\u001b`. */
export function inert(text: string): string {
  return text.replace(ACTIVE, escapeOf);
}
