import { Composer, isAlias, isCollection, isMap, isScalar, isSeq, Lexer, LineCounter, Parser } from 'yaml';
import type { CST, Document, ParsedNode, Scalar, YAMLError, YAMLMap } from 'yaml';
import type { SourceFile } from '../../core/source';
import { withCommas } from '../../core/text/english';
import { printable } from '../../core/text/passage';
import type { Findings } from './findings';
import { IGNORE } from './silencing';
import { CRAMPED, CURLY_QUOTES, slipBehind, QUOTE_SPEECH } from './syntaxSlips';
import type { LineTree } from './yamlFile';
import { yamlTextOf } from './yamlText';

const DEEPEST = 32;
/** Enough for the largest world at 300 a room. */
const MOST_TOKENS = 600_000;
/** How many values all the aliases of a file may stand for. */
const MOST_ALIASED = 50_000;
const MOST_SLIPS = 20;
/** In characters. The file is read again after each slip, so fewer are reported of a large one. */
const MOST_REREAD = 300_000;
const TOO_DEEP = `This is nested more than ${DEEPEST} deep, which is the limit.`;
const PROSE_KEYS = ['say', 'text', 'here', 'read', 'blocked', 'closed', 'nudge', 'goal', 'blurb', 'reply'];

const QUOTE_IT = 'Put the text in "double quotes".';
const UNREADABLE =
  'This line cannot be read. Check that it lines up with its neighbours, and that each bracket and quotation mark on it or just above it is closed.';
/** For when no small repair is found. */
const SYNTAX_ADVICE: Partial<Record<YAMLError['code'], string>> = {
  BLOCK_AS_IMPLICIT_KEY: `A text holds a colon and a space, or a line is indented wrongly. ${QUOTE_IT}`,
  TAB_AS_INDENT: 'This line is indented with a tab. Use spaces.',
  BAD_INDENT: 'This line is not indented like those around it, or a bracket above it is not closed.',
};

/** Turns the text of a YAML file into plain data, and notes the line of each value. */
export class YamlReader {
  readonly data: unknown;
  readonly lines: LineTree;
  private counter = new LineCounter();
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
    const text = yamlTextOf(file.text).replace(/\r\n?/g, '\n');
    const document = this.compose(text);
    if (document.errors.length > 0) this.reportSyntax(text, document.errors);
    for (const { pos, code } of document.warnings) {
      if (code === 'TAG_RESOLVE_FAILED')
        this.warnAt(pos[0], `YAML drops a first word that starts with "!". ${QUOTE_IT}`);
    }
    this.data = this.read(document.contents, '');
    this.lines = this.treeOf(1, this.data);
  }

  private compose(text: string): Document.Parsed {
    // Duplicate keys are found below, because the library takes quadratic time over them.
    const [document, second] = new Composer({ uniqueKeys: false }).compose(this.syntaxOf(text), true, text.length);
    if (!second || document.errors.length > 0) return document;
    const message = 'A line of three dashes starts a second document. Remove it.';
    return this.findings.fail(this.file.path, this.lineAt(second.range[0]), message);
  }

  /** One slip sets off a string of errors, of which only the first is to be trusted. So each is mended to find the next. */
  private reportSyntax(text: string, errors: readonly YAMLError[]): void {
    const lines = text.split('\n');
    const mostSlips = Math.min(MOST_SLIPS, MOST_REREAD / text.length);
    for (let slips = 1; errors.length > 0; slips++) {
      const error = errors.reduce((first, other) => (other.pos[0] < first.pos[0] ? other : first));
      const line = this.lineAt(error.pos[0]);
      const slip = slipBehind(lines, line - 1);
      if (!slip) this.findings.fail(this.file.path, line, SYNTAX_ADVICE[error.code] ?? UNREADABLE);
      this.findings.error(this.file.path, slip.at + 1, slip.message, slip.mended);
      lines.splice(slip.at, slip.mended.length, ...slip.mended);
      errors = slips < mostSlips ? this.compose(lines.join('\n')).errors : [];
    }
    this.findings.throwIfErrors();
  }

  private treeOf(line: number, value: unknown): LineTree {
    const within = typeof value === 'object' && value !== null ? this.linesWithin.get(value) : undefined;
    return within ? [line, within] : [line];
  }

  /** Read a token at a time, so that a hostile file is refused before it has filled the memory. */
  private *syntaxOf(text: string): Generator<CST.Token> {
    this.counter = new LineCounter();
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
    this.findings.warn(this.file.path, this.lineAt(offset), message, 'misread');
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
    let lacksDash = false;
    for (const pair of node.items) {
      const line = this.lineAt((pair.key ?? node).range[0]);
      const complain = (message: string): void => this.findings.error(this.file.path, line, message);
      const key = isScalar(pair.key) ? pair.key.source : undefined;
      if (!key) complain('A key must be plain words.');
      else if (node.flow && pair.value === null) {
        const cramped = CRAMPED.exec(key)?.[0];
        const alone = `"${key}" stands alone inside braces, where a comma ends a text and a { starts one.`;
        if (cramped)
          this.findings.fail(this.file.path, line, `A colon needs a space after it. Put one after "${cramped}".`);
        complain(`${alone} ${key.endsWith('”') ? CURLY_QUOTES : key.includes('"') ? QUOTE_SPEECH : QUOTE_IT}`);
      } else if (key in lines) {
        const isEntry = key === 'id' || key === 'on';
        const cure =
          isCollection(pair.value) && !isEntry
            ? 'Move what is under this one to the end of that, and delete this line.'
            : isEntry
              ? 'If a new entry starts here, put a dash before it.'
              : 'Keep only one.';
        lacksDash ||= isEntry;
        if (isEntry || !lacksDash)
          complain(`"${key}" is given twice here. The first is on line ${lines[key][0]}. ${cure}`);
      } else {
        map[key] = this.read(pair.value, key);
        // "north:hall" under a key is read as that key's text, but its fault is on its own line.
        const cramped = isScalar(pair.value) && CRAMPED.test(pair.value.source) ? pair.value : undefined;
        lines[key] = this.treeOf(cramped ? this.lineAt(cramped.range[0]) : line, map[key]);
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
    if (type === 'PLAIN' && typeof value === 'string' && typeof comment === 'string' && !comment.includes(IGNORE)) {
      const onSameLine = this.lineAt(range[1]) === this.lineAt(range[2] - 1);
      const endsMidSentence = PROSE_KEYS.includes(key) && !/[.!?"'’”)]$/.test(value);
      if (onSameLine && (/^\S/.test(comment) || endsMidSentence)) {
        this.warnAt(range[1], `The text stops at "#", which starts a comment, so "#${comment}" is lost. ${QUOTE_IT}`);
      }
    }
    return typeof value === 'string' ? printable(value).trim() : value;
  }
}
