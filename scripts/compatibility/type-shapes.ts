import ts from 'typescript';
import {
  type Fields,
  type NamedShapes,
  type Shape,
  type Signature,
  type Structure,
  sortedByKey,
} from './shape.ts';

/** Writes down the compiler's types as shapes. Those that we have named are written once. */
export class TypeShapes {
  private readonly checker: ts.TypeChecker;
  private readonly names = new Map<ts.Type, string>();
  private readonly shapes = new Map<string, Shape>();

  constructor(checker: ts.TypeChecker) {
    this.checker = checker;
  }

  get named(): NamedShapes {
    return sortedByKey(this.shapes);
  }

  of(type: ts.Type): Shape {
    if (!isNamedByUs(type)) return this.spelledOut(type);

    let name = this.names.get(type);
    if (name === undefined) {
      // Two modules may each have a type of this name.
      name = this.textOf(type);
      while ([...this.names.values()].includes(name)) name += '_';

      this.names.set(type, name);
      this.shapes.set(name, this.spelledOut(type));
    }
    return `#${name}`;
  }

  private spelledOut(type: ts.Type): Shape {
    if (type.isUnion()) return this.oneOf(type.types);
    if (type.flags & ts.TypeFlags.TypeParameter) return this.typeParameter(type);
    if (!isObject(type)) return this.textOf(type);

    const name = type.getSymbol()?.name ?? 'tuple';
    if (!isLibraryClass(type) && !this.checker.isTupleType(type)) return this.structure(type);

    const of = (type as ts.TypeReference).typeArguments?.map((argument) => this.of(argument)) ?? [];
    const [element = 'unknown'] = of;
    if (name === 'ReadonlyArray') return { listOf: element };
    if (name === 'Array') return { listOf: element, mutable: true };
    return of.length > 0 ? { library: name, of } : { library: name };
  }

  /** The compiler's own order depends on what it happened to read first. */
  private oneOf(types: readonly ts.Type[]): Shape {
    const shapes = types.map((type) => this.of(type));
    const oneOf = Object.values(sortedByKey(shapes.map((shape) => [JSON.stringify(shape), shape])));

    if (oneOf.length === 2 && oneOf[0] === 'false' && oneOf[1] === 'true') return 'boolean';
    return oneOf.length > 1 ? { oneOf } : (oneOf[0] ?? 'never');
  }

  private typeParameter(type: ts.TypeParameter): Shape {
    const constraint = type.getConstraint();
    return constraint ? { library: 'type argument', of: [this.of(constraint)] } : 'type argument';
  }

  private structure(type: ts.Type): Structure {
    const calls = type.getCallSignatures().map((call) => this.signature(call));
    const constructs = type.getConstructSignatures().map((call) => this.signature(call));
    const others = type.getStringIndexType();

    // A class inherits statics from the platform, and those change with the platform's types.
    const properties = type
      .getProperties()
      .filter((property) => isPublic(property) && (constructs.length === 0 || isOurs(property)));

    const fields = sortedByKey(
      properties.map((property) => {
        // The name of a symbol's key ends in a number that differs from run to run.
        const name = property.name.replace(/^__@(\w+)@\d+$/, '[$1]');
        return this.field(name, property, (property.flags & ts.SymbolFlags.Optional) !== 0);
      }),
    );

    return {
      ...(properties.length > 0 && { fields }),
      ...(others && { others: this.of(others) }),
      ...(calls.length > 0 && { calls }),
      ...(constructs.length > 0 && { constructs }),
    };
  }

  private signature(signature: ts.Signature): Signature {
    const takes: Fields = Object.fromEntries(
      signature.parameters.map((parameter, index) => {
        const declaration = parameter.valueDeclaration as ts.ParameterDeclaration;
        const isOptional =
          this.checker.isOptionalParameter(declaration) || declaration.dotDotDotToken !== undefined;
        return this.field(`argument ${index + 1}`, parameter, isOptional);
      }),
    );
    return { takes, gives: this.of(signature.getReturnType()) };
  }

  private field(name: string, symbol: ts.Symbol, isOptional: boolean): [string, Shape] {
    const type = this.checker.getTypeOfSymbol(symbol);
    if (!isOptional) return [name, this.of(type)];
    if (!type.isUnion()) return [`${name}?`, this.of(type)];

    const given = type.types.filter(({ flags }) => (flags & ts.TypeFlags.Undefined) === 0);
    return [`${name}?`, this.oneOf(given)];
  }

  private textOf(type: ts.Type): string {
    return this.checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);
  }
}

function isObject(type: ts.Type): boolean {
  return type.isIntersection() ? type.types.every(isObject) : !!(type.flags & ts.TypeFlags.Object);
}

function isNamedByUs(type: ts.Type): boolean {
  if (type.aliasSymbol) return isOurs(type.aliasSymbol);
  return isClassOrInterface(type) && isOurs(type.symbol);
}

function isLibraryClass(type: ts.Type): boolean {
  return isClassOrInterface(type) && !isOurs(type.symbol);
}

function isClassOrInterface(type: ts.Type): boolean {
  const { target = type } = type as Partial<ts.TypeReference>;
  return target.isClassOrInterface();
}

function isOurs({ declarations = [] }: ts.Symbol): boolean {
  return declarations.some((declaration) => !declaration.getSourceFile().isDeclarationFile);
}

function isPublic({ name, valueDeclaration }: ts.Symbol): boolean {
  const flags = valueDeclaration ? ts.getCombinedModifierFlags(valueDeclaration) : 0;
  return !name.startsWith('#') && (flags & ts.ModifierFlags.NonPublicAccessibilityModifier) === 0;
}
