import { Composer, isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, Parser } from 'yaml';
import type { CST, ParsedNode, Scalar, YAMLError, YAMLMap } from 'yaml';
import type { SourceFile } from '../../source';
import { withCommas } from '../../text/english';
import type { Findings } from './findings';

export type Path = readonly PropertyKey[];

const DEEPEST = 32;
/** Enough for the largest world at 300 a room. */
const MOST_TOKENS = 600_000;
/** How many values all the aliases of a file may stand for. */
const MOST_ALIASED = 50_000;
const TOO_DEEP = `This is nested more than ${DEEPEST} deep, which is the limit.`;
const PROSE_KEYS = ['say', 'text', 'here', 'read', 'blocked', 'closed', 'nudge', 'goal', 'blurb', 'reply'];

const QUOTE_IT = 'Put the text in "double quotes".';
const SYNTAX_ADVICE: Partial<Record<YAMLError['code'], string>> = {
  BLOCK_AS_IMPLICIT_KEY: `A text holds a colon and a space, or a line is indented wrongly. ${QUOTE_IT}`,
  TAB_AS_INDENT: 'This line is indented with a tab. Use spaces.',
  BAD_INDENT: 'This line is not indented like those around it, or a bracket above it is not closed.',
};

/** A YAML file as plain data that can still tell the line of each value. */
export class YamlFile {
  readonly data: unknown;
  private readonly counter = new LineCounter();
  private readonly lines = new WeakMap<object, Map<string, number>>();
  private readonly anchors = new Map<string, { value: unknown; size: number }>();
  private size = 0;
  private aliased = 0;

  constructor(
    private readonly file: SourceFile,
    private readonly findings: Findings,
  ) {
    // Text copied from a web page has no-break spaces, which look like spaces to everyone but YAML.
    const text = file.text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
    // Duplicate keys are found below, because the library takes quadratic time over them.
    const [document, second] = new Composer({ uniqueKeys: false }).compose(this.syntaxOf(text), true, text.length);
    if (second)
      findings.fail(
        file.path,
        this.lineAt(second.range[0]),
        'A line of three dashes starts a second document. Remove it.',
      );
    // One slip of syntax sets off a string of errors, of which only the first is to be trusted.
    const [error] = document.errors;
    if (error) {
      const advice = SYNTAX_ADVICE[error.code] ?? `This is not valid YAML: ${error.message}. ${QUOTE_IT}`;
      findings.fail(file.path, this.lineAt(error.pos[0]), advice);
    }
    for (const { pos, code } of document.warnings) {
      if (code === 'TAG_RESOLVE_FAILED')
        this.warnAt(pos[0], `YAML drops a first word that starts with "!". ${QUOTE_IT}`);
    }
    this.data = this.read(document.contents, '');
  }

  /** The line of the value at this path, or of the nearest thing around it that exists. */
  lineOf(path: Path): number {
    let line = 1;
    let value = this.data;
    for (const key of path) {
      if (typeof value !== 'object' || value === null) break;
      line = this.lines.get(value)?.get(String(key)) ?? line;
      value = (value as Record<PropertyKey, unknown>)[key];
    }
    return line;
  }

  error(path: Path, message: string): void {
    this.findings.error(this.file.path, this.lineOf(path), message);
  }

  warn(path: Path, message: string): void {
    this.findings.warn(this.file.path, this.lineOf(path), message);
  }

  /** Read a token at a time, so that a hostile file is refused before it has filled the memory. */
  private *syntaxOf(text: string): Generator<CST.Token> {
    const parser = new Parser(this.counter.addNewLine);
    const fail = (message: string): never => this.findings.fail(this.file.path, this.lineAt(parser.offset), message);
    let tokens = 0;
    this.counter.addNewLine(0);
    for (const token of new Lexer().lex(text)) {
      for (const syntax of parser.next(token)) {
        yield syntax;
        if (syntax.type === 'error') return;
      }
      if (parser.stack.length > DEEPEST) fail(TOO_DEEP);
      if (++tokens > MOST_TOKENS)
        fail(`The file has more than ${withCommas(MOST_TOKENS)} keys, values and marks, which is the limit.`);
    }
    yield* parser.end();
  }

  private lineAt(offset: number): number {
    return Math.max(1, this.counter.linePos(offset).line);
  }

  private warnAt(offset: number, message: string): void {
    this.findings.warn(this.file.path, this.lineAt(offset), message);
  }

  private read(node: ParsedNode | null, key: string): unknown {
    if (!node) return null;
    const fail = (message: string): never => this.findings.fail(this.file.path, this.lineAt(node.range[0]), message);

    if (isAlias(node)) {
      const anchor = this.anchors.get(node.source) ?? fail(`"*${node.source}" names no anchor above it. ${QUOTE_IT}`);
      this.size += anchor.size;
      this.aliased += anchor.size;
      if (this.aliased > MOST_ALIASED)
        fail(`Aliases stand for more than ${withCommas(MOST_ALIASED)} values, which is the limit.`);
      return anchor.value;
    }
    const sizeBefore = this.size++;
    let value: unknown;
    if (isMap(node)) value = this.readMap(node);
    else if (isSeq(node)) {
      const items = node.items.map((item) => this.read(item, key));
      this.lines.set(items, new Map(node.items.map((item, at) => [String(at), this.lineAt((item ?? node).range[0])])));
      value = items;
    } else value = this.readScalar(node, key);
    if (node.anchor) this.anchors.set(node.anchor, { value, size: this.size - sizeBefore });
    return value;
  }

  private readMap(node: YAMLMap.Parsed): object {
    const map: Record<string, unknown> = Object.create(null);
    const lines = new Map<string, number>();
    for (const pair of node.items) {
      const line = this.lineAt((pair.key ?? node).range[0]);
      const complain = (message: string): void => this.findings.error(this.file.path, line, message);
      const key = isScalar(pair.key) ? pair.key.source : undefined;
      if (!key) complain('A key must be plain words.');
      else if (node.flow && pair.value === null) {
        complain(`"${key}" stands alone inside braces, where a comma ends a text and a { starts one. ${QUOTE_IT}`);
      } else if (lines.has(key)) complain(`"${key}" is given twice here. The first is on line ${lines.get(key)}.`);
      else {
        map[key] = this.read(pair.value, key);
        lines.set(key, line);
      }
    }
    this.lines.set(map, lines);
    return map;
  }

  private readScalar(node: Scalar.Parsed, key: string): unknown {
    const { value, comment, type, range } = node;
    if (type === 'PLAIN' && typeof value === 'string' && comment !== undefined && comment !== null) {
      const onSameLine = this.lineAt(range[1]) === this.lineAt(range[2] - 1);
      const endsMidSentence = PROSE_KEYS.includes(key) && !/[.!?"'’”)]$/.test(value);
      if (onSameLine && (/^\S/.test(comment) || endsMidSentence)) {
        this.warnAt(range[1], `The text stops at "#", which starts a comment, so "#${comment}" is lost. ${QUOTE_IT}`);
      }
    }
    return typeof value === 'string' ? value.trim() : value;
  }
}
