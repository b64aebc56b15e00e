import { relative } from 'node:path';
import { type ClassDeclaration, type InterfaceDeclaration, Node, Project, Scope, SyntaxKind } from 'ts-morph';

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
  readonly kind: 'extends' | 'implements' | 'holds' | 'holds many';
  readonly target: string;
}

/** A class, or an interface that a class implements. */
export interface ClassInfo {
  /** Its file and name, since two folders may each have a class of the same name. */
  readonly id: string;
  readonly name: string;
  readonly file: string;
  readonly stereotype?: 'interface' | 'abstract';
  readonly members: readonly Member[];
  readonly relations: readonly Relation[];
}

type Declaration = ClassDeclaration | InterfaceDeclaration;

const VISIBILITY = { [Scope.Public]: '+', [Scope.Protected]: '#', [Scope.Private]: '-' } as const;

const fileOf = (node: Node): string => relative('.', node.getSourceFile().getFilePath()).replaceAll('\\', '/');
const idOf = (node: Declaration): string => `${fileOf(node)}#${node.getName()}`;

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
      name: node.getName(),
      visibility: VISIBILITY['getScope' in node ? (node.getScope() ?? Scope.Public) : Scope.Public],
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
    referredTo(node).map((target) => ({ kind, target: idOf(target) }));
  return {
    id: idOf(declaration),
    name: declaration.getName() ?? '',
    file: fileOf(declaration),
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

export function readClasses(glob: string): ClassInfo[] {
  const project = new Project({ tsConfigFilePath: 'tsconfig.json', skipAddingFilesFromTsConfig: true });
  const files = project.addSourceFilesAtPaths(glob).sort((a, b) => (fileOf(a) < fileOf(b) ? -1 : 1));
  const classes = files.flatMap((file) => file.getClasses()).map(describe);
  const implemented = new Set(
    classes.flatMap(({ relations }) =>
      relations.filter(({ kind }) => kind === 'implements').map(({ target }) => target),
    ),
  );
  const interfaces = files.flatMap((file) => file.getInterfaces()).filter((found) => implemented.has(idOf(found)));
  return [...interfaces.map(describe), ...classes];
}
