import { Composer, isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, Parser } from 'yaml';
import type { CST, ParsedNode, Scalar, YAMLError, YAMLMap } from 'yaml';
import type { SourceFile } from '../../core/source';
import { withCommas } from '../../core/text/english';
import { printable } from '../../core/text/passage';
import type { Findings } from './findings';
import type { LineTree } from './yamlFile';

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

/** Turns the text of a YAML file into plain data, and notes the line of each value. */
export class YamlReader {
  readonly data: unknown;
  readonly lines: LineTree;
  private readonly counter = new LineCounter();
  /** For each list and map, the lines of its entries. An alias shares those of its anchor. */
  private readonly linesWithin = new WeakMap<object, Record<string, LineTree>>();
  private readonly anchors = new Map<string, { value: unknown; size: number }>();
  /** The anchors that some alias names. */
  private readonly aliases = new Set<string>();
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
    this.lines = this.treeOf(1, this.data);
  }

  private treeOf(line: number, value: unknown): LineTree {
    const within = typeof value === 'object' && value !== null ? this.linesWithin.get(value) : undefined;
    return within ? [line, within] : [line];
  }

  /** Read a token at a time, so that a hostile file is refused before it has filled the memory. */
  private *syntaxOf(text: string): Generator<CST.Token> {
    const parser = new Parser(this.counter.addNewLine);
    const fail = (message: string): never => this.findings.fail(this.file.path, this.lineAt(parser.offset), message);
    let tokens = 0;
    this.counter.addNewLine(0);
    for (const token of new Lexer().lex(text)) {
      if (token.startsWith('*')) this.aliases.add(token.slice(1));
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
      const lines = node.items.map((item, at) => [at, this.treeOf(this.lineAt((item ?? node).range[0]), items[at])]);
      this.linesWithin.set(items, Object.fromEntries(lines));
      value = items;
    } else value = this.readScalar(node, key);
    if (node.anchor) this.anchors.set(node.anchor, { value, size: this.size - sizeBefore });
    return value;
  }

  private readMap(node: YAMLMap.Parsed): object {
    const map: Record<string, unknown> = Object.create(null);
    const lines: Record<string, LineTree> = Object.create(null);
    for (const pair of node.items) {
      const line = this.lineAt((pair.key ?? node).range[0]);
      const complain = (message: string): void => this.findings.error(this.file.path, line, message);
      const key = isScalar(pair.key) ? pair.key.source : undefined;
      if (!key) complain('A key must be plain words.');
      else if (node.flow && pair.value === null) {
        complain(`"${key}" stands alone inside braces, where a comma ends a text and a { starts one. ${QUOTE_IT}`);
      } else if (key in lines) complain(`"${key}" is given twice here. The first is on line ${lines[key][0]}.`);
      else {
        map[key] = this.read(pair.value, key);
        lines[key] = this.treeOf(line, map[key]);
      }
    }
    this.linesWithin.set(map, lines);
    return map;
  }

  private readScalar(node: Scalar.Parsed, key: string): unknown {
    const { value, comment, type, range, source } = node;
    if (typeof value === 'number' && Number.isInteger(value) && source.replace(/^\+/, '') !== String(value)) {
      this.warnAt(
        range[0],
        `"${source}" is read as the number ${value}. Write a number in plain digits, and a text in "double quotes".`,
      );
    }
    if (node.anchor && !this.aliases.has(node.anchor)) {
      this.warnAt(range[0], `YAML drops a first word that starts with "&", so "&${node.anchor}" is lost. ${QUOTE_IT}`);
    }
    if (type === 'PLAIN' && typeof value === 'string' && comment !== undefined && comment !== null) {
      const onSameLine = this.lineAt(range[1]) === this.lineAt(range[2] - 1);
      const endsMidSentence = PROSE_KEYS.includes(key) && !/[.!?"'’”)]$/.test(value);
      if (onSameLine && (/^\S/.test(comment) || endsMidSentence)) {
        this.warnAt(range[1], `The text stops at "#", which starts a comment, so "#${comment}" is lost. ${QUOTE_IT}`);
      }
    }
    return typeof value === 'string' ? printable(value).trim() : value;
  }
}
