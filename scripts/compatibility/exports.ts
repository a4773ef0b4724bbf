import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { Document, isScalar, parse, visit } from 'yaml';
import { Comparison, under } from './comparison.ts';
import type { Contract } from './contract.ts';
import { type Fields, type Flow, type NamedShapes, type Shape, sortedByKey } from './shape.ts';
import { TypeShapes } from './type-shapes.ts';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  module: ts.ModuleKind.NodeNext,
  lib: ['lib.es2023.d.ts'],
  types: ['node'],
  typeRoots: [join(ROOT, 'node_modules/@types')],
};

interface Manifest {
  readonly bin?: Record<string, string>;
  readonly exports?: Record<string, string | Record<string, string>>;
}

interface Surface {
  readonly commands: readonly string[];
  readonly subpaths: Readonly<Record<string, Entry>>;
}

interface Entry {
  /** Those of `exports`, such as `types` and `default`. */
  readonly conditions: readonly string[];
  readonly values: Fields;
  readonly types: Fields;
  readonly named: NamedShapes;
}

export const exportsContract: Contract = {
  file: 'exports.yml',
  current: () => describeExports(ts.createCompilerHost(OPTIONS)),

  breaks(beforeText, afterText) {
    const before = parse(beforeText, withoutPrototype) as Surface;
    const after = parse(afterText, withoutPrototype) as Surface;

    return [
      ...missing(before.commands, after.commands).map((name) => `The command ${name} is gone.`),
      ...Object.entries(before.subpaths).flatMap(([subpath, entry]) => {
        const now = after.subpaths[subpath];
        return now ? under(`${subpath}: `, breaksInEntry(entry, now)) : [`${subpath} is gone.`];
      }),
    ];
  },
};

/** What the package offers, read through the host from package.json and the sources of lib/. */
export function describeExports(host: ts.CompilerHost): string {
  const manifest = JSON.parse(host.readFile(join(ROOT, 'package.json')) ?? '') as Manifest;
  const subpaths = Object.entries(manifest.exports ?? {}).map(([subpath, target]) => {
    const targets = typeof target === 'string' ? { default: target } : target;
    const source = targets.types?.replace(/^\.\/lib\/(.*)\.d\.ts$/, 'src/$1.ts');
    return { subpath, conditions: Object.keys(targets), source: source && join(ROOT, source) };
  });

  const sources = subpaths.flatMap(({ source }) => source ?? []);
  const program = ts.createProgram(sources, OPTIONS, host);

  return asYaml({
    commands: Object.keys(manifest.bin ?? {}),
    subpaths: sortedByKey(
      subpaths.map(({ subpath, conditions, source }) => [
        subpath,
        { conditions, ...describeModule(program, source) },
      ]),
    ),
  });
}

function describeModule(program: ts.Program, source?: string): Omit<Entry, 'conditions'> {
  const checker = program.getTypeChecker();
  const file = source === undefined ? undefined : program.getSourceFile(source);
  const module = file && checker.getSymbolAtLocation(file);
  const exported = module ? checker.getExportsOfModule(module) : [];

  // `export type` leaves a class out of the module's own type, as it does at run time.
  const atRunTime = module ? checker.getTypeOfSymbol(module).getProperties() : [];
  const shapes = new TypeShapes(checker);
  const values: Record<string, Shape> = {};
  const types: Record<string, Shape> = {};

  for (const [name, symbol] of Object.entries(
    sortedByKey(exported.map((one) => [one.name, one])),
  )) {
    const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

    if (atRunTime.some((value) => value.name === name)) {
      values[name] = shapes.of(checker.getTypeOfSymbol(target));
    }
    if (target.flags & ts.SymbolFlags.Type) {
      types[name] = shapes.of(checker.getDeclaredTypeOfSymbol(target));
    }
  }
  return { values, types, named: shapes.named };
}

function breaksInEntry(before: Entry, after: Entry): string[] {
  const comparison = new Comparison(before.named, after.named);

  function breaksIn(kind: 'values' | 'types', flowsOf: (shape: Shape) => Flow[]): string[] {
    return Object.entries(before[kind]).flatMap(([name, shape]) => {
      const now = after[kind][name];
      if (now === undefined) return [`${name} is gone.`];
      return flowsOf(shape).flatMap((flow) => under(name, comparison.breaks(shape, now, flow)));
    });
  }

  // The values come first, since they show which way each type is passed.
  const inValues = breaksIn('values', () => ['result']);
  const inTypes = breaksIn('types', (shape) => {
    const flows = comparison.flowsOf(shape);
    return flows.length > 0 ? flows : ['result'];
  });

  const conditions = missing(before.conditions, after.conditions);
  const inConditions = conditions.map((name) => `The condition ${name} is gone.`);
  return [...new Set([...inConditions, ...inTypes, ...inValues])];
}

function missing(before: readonly string[], after: readonly string[]): string[] {
  return before.filter((name) => !after.includes(name));
}

/** Else an export named `valueOf` would still be found once it is gone. */
function withoutPrototype(_key: unknown, value: unknown): unknown {
  const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isRecord ? Object.setPrototypeOf(value, null) : value;
}

function asYaml(surface: Surface): string {
  const document = new Document(surface, { aliasDuplicateObjects: false });

  // Forty cards read better on one line than on forty.
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
