import { type ClassDeclaration, type InterfaceDeclaration, Node, Project, Scope, SyntaxKind } from 'ts-morph';
import { append } from '../../src-main/engine/core/lists';

export interface Member {
  readonly name: string;
  readonly visibility: '+' | '#' | '-';
  /** Missing for an attribute. */
  readonly parameters?: readonly string[];
  /** As written in the source; empty where it is inferred. */
  readonly type: string;
  readonly modifier?: 'static' | 'abstract';
}

export interface Relation {
  readonly kind: 'extends' | 'implements' | 'holds' | 'holds many' | 'uses';
  readonly target: string;
}

/** A class or an interface. */
export interface ClassInfo {
  readonly name: string;
  readonly stereotype?: 'interface' | 'abstract';
  readonly members: readonly Member[];
  readonly relations: readonly Relation[];
}

type Declaration = ClassDeclaration | InterfaceDeclaration;

const VISIBILITY = { [Scope.Public]: '+', [Scope.Protected]: '#', [Scope.Private]: '-' } as const;

/** The classes and interfaces that the names inside `node` refer to. */
function referredTo(node: Node | undefined): Declaration[] {
  const names = node ? [node, ...node.getDescendants()].filter(Node.isIdentifier) : [];
  return names
    .map((name) => name.getSymbol())
    .flatMap((symbol) => (symbol?.getAliasedSymbol() ?? symbol)?.getDeclarations() ?? [])
    .filter((found) => Node.isClassDeclaration(found) || Node.isInterfaceDeclaration(found));
}

/** Each member's node, with the node that tells its type: its annotation, or else the class that it constructs. */
function partsOf(declaration: Declaration): { member: Member; typeNode?: Node }[] {
  const nodes = Node.isClassDeclaration(declaration)
    ? [
        ...declaration
          .getConstructors()
          .flatMap((made) => made.getParameters().filter((parameter) => parameter.isParameterProperty())),
        ...declaration.getProperties(),
        ...declaration.getGetAccessors(),
        ...declaration.getMethods(),
      ]
    : [...declaration.getProperties(), ...declaration.getMethods()];
  return nodes.map((node) => {
    const isMethod = Node.isMethodDeclaration(node) || Node.isMethodSignature(node);
    const returns = isMethod || Node.isGetAccessorDeclaration(node);
    const typeNode = returns
      ? node.getReturnTypeNode()
      : (node.getTypeNode() ?? node.getInitializerIfKind(SyntaxKind.NewExpression));
    const member: Member = {
      name: node.getName().replace(/^#/, ''),
      visibility: node.getName().startsWith('#')
        ? '-'
        : VISIBILITY['getScope' in node ? (node.getScope() ?? Scope.Public) : Scope.Public],
      parameters: isMethod ? node.getParameters().map((parameter) => parameter.getName()) : undefined,
      type: typeNode?.getText().replace(/^new ([^(]*)\(.*/s, '$1') ?? '',
      modifier:
        Node.isStaticable(node) && node.isStatic()
          ? 'static'
          : Node.isAbstractable(node) && node.isAbstract()
            ? 'abstract'
            : undefined,
    };
    return { member, typeNode: returns ? undefined : typeNode };
  });
}

function describe(declaration: Declaration): ClassInfo {
  const isClass = Node.isClassDeclaration(declaration);
  const parts = partsOf(declaration);
  const related = (kind: Relation['kind'], node: Node | undefined): Relation[] =>
    referredTo(node).map((target) => ({ kind, target: target.getName() ?? '' }));
  return {
    name: declaration.getName() ?? '',
    stereotype: isClass ? (declaration.isAbstract() ? 'abstract' : undefined) : 'interface',
    // Private methods are how a class works, not what it is.
    members: parts
      .map(({ member }) => member)
      .filter(({ parameters, visibility }) => !parameters || visibility !== '-'),
    relations: [
      ...[declaration.getExtends() ?? []].flat().flatMap((parent) => related('extends', parent.getExpression())),
      ...(isClass ? declaration.getImplements() : []).flatMap((parent) =>
        related('implements', parent.getExpression()),
      ),
      ...parts.flatMap(({ member, typeNode }) =>
        related(/\[\]|Map<|Set<|Record</.test(member.type) ? 'holds many' : 'holds', typeNode),
      ),
    ],
  };
}

/** Every class and interface by name, and for each exported name the files that export it. */
export function readClasses(globs: readonly string[]): {
  classes: Map<string, () => ClassInfo>;
  homes: Map<string, string[]>;
} {
  const project = new Project({ tsConfigFilePath: 'tsconfig.json', skipAddingFilesFromTsConfig: true });
  const classes = new Map<string, () => ClassInfo>();
  const homes = new Map<string, string[]>();
  for (const file of project.addSourceFilesAtPaths(globs)) {
    for (const declaration of [...file.getClasses(), ...file.getInterfaces()]) {
      const name = declaration.getName() ?? '';
      if (declaration.isExported()) append(homes, name, file.getBaseName());
      if (declaration.isExported() || !classes.has(name)) classes.set(name, () => describe(declaration));
    }
  }
  return { classes, homes };
}
