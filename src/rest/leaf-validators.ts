import { type GraphQLEnumType, type GraphQLLeafType, isEnumType } from 'graphql';
import { z } from 'zod';
import { normalizeWord, withoutBlanks } from '../platform/pasted.ts';
import { cardSpelt } from './card-spelling.ts';

const MAX_QUOTED_LENGTH = 60;

const CARD_HELP =
  'a suit (pink, blue, green, yellow, or rocket or submarine) and a value, as in PINK_7, "pink 7" or P7';

/** The validator for a scalar or an enum. It accepts loose spellings, but only unambiguous ones. */
export function leafValidator(type: GraphQLLeafType): z.ZodType {
  if (isEnumType(type)) return type.name === 'Card' ? cardValidator(type) : enumValidator(type);

  switch (type.name) {
    case 'Int':
      return fromText(
        (text) => (/^[+-]?\d+$/.test(text.trim()) ? Number(text) : undefined),
        z.int32(mustBe('a whole number that fits in 32 bits')),
      );
    case 'Boolean':
      return fromText(
        (text) => ({ TRUE: true, FALSE: false })[normalizeWord(text)],
        z.boolean(mustBe('true or false')),
      );
    case 'ID':
      return fromText(withoutBlanks, z.string(mustBe('text')));
    case 'String':
      return z.string(mustBe('text'));
    case 'DateTime':
      return z.string(mustBe('a time in ISO 8601')).meta({ format: 'date-time' });
    default:
      throw new Error(`The scalar ${type.name} has no validator.`);
  }
}

/** The rest of a sentence that begins with the field's name. */
export function mustBe(expected: string): { error: (issue: { input: unknown }) => string } {
  return {
    error: ({ input }) =>
      input === undefined
        ? `is missing. It must be ${expected}.`
        : `must be ${expected}, not ${quoted(input)}.`,
  };
}

function quoted(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(
    value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value,
  );
}

function cardValidator(type: GraphQLEnumType): z.ZodType {
  const names = type.getValues().map(({ name }) => name);
  const validator = fromText(cardSpelt, z.enum(names, mustBe(`a card: ${CARD_HELP}`)));
  return validator.describe(`${type.description} A request may give ${CARD_HELP}.`);
}

function enumValidator(type: GraphQLEnumType): z.ZodType {
  const values = type.getValues();
  const names = values.map(({ name }) => name);
  const meanings = values.map(({ name, description }) => `- **${name}** ${description}`);

  return fromText(
    (text) => names.find((name) => normalizeWord(name) === normalizeWord(text)),
    z.enum(names, mustBe(`one of ${names.join(', ')}`)),
  ).describe([type.description, '', ...meanings].join('\n'));
}

/**
 * Text that `read` cannot convert is passed on unchanged, so that the error quotes what was typed.
 */
function fromText(read: (text: string) => unknown, validator: z.ZodType): z.ZodType {
  return z.preprocess(
    (value) => (typeof value === 'string' ? (read(value) ?? value) : value),
    validator,
  );
}
