import { parseDocument } from 'yaml';
import { countOf } from '../../core/text/english';
import { worldSchema } from './schema';

/** A slip of YAML's syntax, and the lines that mend it. */
export interface SyntaxSlip {
  /** Counted from 0. */
  readonly at: number;
  readonly message: string;
  /** To take the place of as many lines, from `at` on. */
  readonly mended: readonly string[];
}

/** YAML notices a slip up to a few lines from where it is. */
const REACH = 3;
const MOST_CHARACTERS_TRIED = 20_000;
const LONGEST_SHOWN = 70;
const KEYED = /^(\s*(?:- +)?[^\s:#"'{[-][^:#{[]*: +)(\S.*?)\s*$/;
const OPEN_QUOTE = /^"[^"]*$|^'[^']*$/;

/** An unquoted text with a comma and a quotation mark in it, up to the next key or the closing brace. */
const SPEECH_IN_BRACES = /([{,] *\w+: +)(\p{L}(?=[^:{}]*,[^:{}]*")[^:{}]*?)(?=, +\w+: | *\})/u;

/** The same with a {blank} in it. */
const BLANK_IN_BRACES = /([{,] *\w+: +)(\p{L}[^:{}"]*(?:\{[\w-]+\}[^:{}"]*?)+)(?=, +\w+: | *\})/u;

const isContent = (line: string): boolean => /^\s*[^\s#]/.test(line);
const indentOf = (line: string): number => line.search(/\S/);
const quoted = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;

export const CURLY_QUOTES = 'The quotation marks here are curly ones (“ ”), and only straight ones (") count.';

export const QUOTE_SPEECH = `Put the whole text in 'single quotes', and write each apostrophe in it twice.`;

/** A key with no space after its colon. */
export const CRAMPED = /^[\w-]+:(?=\S)/;

/** The slip behind an error that YAML reports at a line. A quotation mark left open may be any way above it. */
export function slipBehind(lines: readonly string[], errorAt: number): SyntaxSlip | undefined {
  const opened = lines.findLastIndex((line, at) => at <= errorAt && OPEN_QUOTE.test(KEYED.exec(line)?.[2] ?? ''));
  return (opened >= 0 ? slipNear(lines, opened) : undefined) ?? slipNear(lines, errorAt);
}

/**
 * Finds a slip by trying small repairs on the lines about one of them. The one
 * that is named is the one after which YAML reads furthest, and then the one that leaves the most of a world.
 */
function slipNear(lines: readonly string[], errorAt: number): SyntaxSlip | undefined {
  const content = lines.flatMap((line, at) => (isContent(line) ? at : []));
  const nearest = content.findLastIndex((at) => at <= errorAt);
  const suspects = content.slice(Math.max(0, nearest - REACH), nearest + REACH);
  if (suspects.length === 0) return undefined;
  const { heading, from, to } = excerptAround(lines, suspects[0], suspects[suspects.length - 1]);
  const excerpt = lines.slice(from, to);
  if (excerpt.join('').length > MOST_CHARACTERS_TRIED) return undefined;

  const before = scoreOf([heading, ...excerpt]);
  const indents = new Set(excerpt.filter(isContent).flatMap((line) => [indentOf(line), indentOf(line) + 2]));
  const slips = [
    ...suspects.flatMap((at) => slipsOfPunctuation(lines[at], at)),
    ...suspects.flatMap((at) => slipsOfIndentation(lines, at, to, [...indents].slice(0, 12))),
    ...suspects.flatMap((at) => slipsOfProse(lines, at)),
  ];
  return slips
    .map((slip) => ({
      slip,
      ...scoreOf([heading, ...excerpt.toSpliced(slip.at - from, slip.mended.length, ...slip.mended)]),
    }))
    .filter(({ linesRead }) => linesRead > before.linesRead)
    .sort((a, b) => b.linesRead - a.linesRead || a.faults - b.faults)[0]?.slip;
}

/** Whole entries of a list under their heading, so that each try takes no longer in a large world than in a small. */
function excerptAround(
  lines: readonly string[],
  first: number,
  last: number,
): { heading: string; from: number; to: number } {
  const isHeading = (line: string): boolean => /^\w+:/.test(line) && line.split(':')[0] in worldSchema.shape;
  const section = lines.findLastIndex((line, at) => at < first && isHeading(line));
  const dash = /^ *- /.exec(lines.find((line, at) => at > section && isContent(line)) ?? '')?.[0];
  const startsEntry = (line: string): boolean => isHeading(line) || (dash !== undefined && line.startsWith(dash));
  const from = Math.max(
    0,
    lines.findLastIndex((line, at) => at < first && startsEntry(line)),
  );
  const to = lines.findIndex((line, at) => at > last && startsEntry(line));
  return { heading: section >= 0 && from > section ? lines[section] : '', from, to: to < 0 ? lines.length : to };
}

function scoreOf(lines: readonly string[]): { linesRead: number; faults: number } {
  const document = parseDocument(lines.join('\n'), { uniqueKeys: false, logLevel: 'silent' });
  const errors = document.errors.map(({ linePos }) => linePos?.[0].line ?? 0);
  if (errors.length > 0) return { linesRead: Math.min(...errors), faults: errors.length };
  const linesRead = lines.length + 1;
  try {
    const issues = worldSchema.safeParse(document.toJS()).error?.issues ?? [];
    return { linesRead, faults: issues.reduce((sum, issue) => sum + ('keys' in issue ? issue.keys.length : 1), 0) };
  } catch {
    // An alias whose anchor is not in the excerpt.
    return { linesRead, faults: 0 };
  }
}

function slipOf(line: string, at: number, cause: string, mended: string): SyntaxSlip[] {
  const cure = mended.trim().length <= LONGEST_SHOWN ? ` Write: ${mended.trim()}` : '';
  return mended === line ? [] : [{ at, message: `${cause}${cure}`, mended: [mended] }];
}

function slipsOfPunctuation(line: string, at: number): SyntaxSlip[] {
  const slip = (cause: string, mended: string): SyntaxSlip[] => slipOf(line, at, cause, mended);
  const [, key = line, value = ''] = KEYED.exec(line) ?? [];
  const closers = [...value.replace(/"[^"]*"/g, '')].reduce(
    (open, mark) => ({ '{': `}${open}`, '[': `]${open}` })[mark] ?? (mark === open[0] ? open.slice(1) : open),
    '',
  );
  const isOpenQuote = OPEN_QUOTE.test(value);
  return [
    ...slip('A colon needs a space after it.', line.replace(/^(\s*(?:- +)?[\w-]+):(?=\S)/, '$1: ')),
    ...slip('A dash needs a space after it.', line.replace(/^(\s*)-(?=[^\s-])/, '$1- ')),
    ...slip('An entry of a list starts with a plain dash (-).', line.replace(/^(\s*)[–—•*] */, '$1- ')),
    ...slip('A key is followed by a colon and a space.', line.replace(/^(\s*(?:- +)?[\w-]+) *[=;：] */, '$1: ')),
    ...slip(
      CURLY_QUOTES,
      /^["“”„‘].*["“”’]$/.test(value) && /^[^"]|[^"]$/.test(value) ? key + quoted(value.slice(1, -1)) : line,
    ),
    ...slip(`The text has no closing ${value[0]} at its end.`, isOpenQuote ? key + value + value[0] : line),
    ...slip(
      `A bracket is opened here and never closed. Add ${closers} at the end.`,
      /^[{[]/.test(value) ? key + value + closers : line,
    ),
    ...slip('A brace is opened here and never closed. Add } at the end.', line.replace(/^(\s*- +\{.*)$/, '$1 }')),
    ...slip('This closes a bracket that was never opened. Take it out.', line.replace(/\s*[}\]]\s*$/, '')),
  ];
}

function slipsOfIndentation(lines: readonly string[], at: number, end: number, indents: number[]): SyntaxSlip[] {
  const has = indentOf(lines[at]);
  const hasTab = lines[at].slice(0, has).includes('\t');
  if (!hasTab && !/^\s*-|:(?: |$)/.test(lines[at])) return [];
  const after = lines.findIndex((line, next) => next > at && isContent(line) && indentOf(line) <= has);
  const block = lines.slice(at, after < 0 ? end : Math.min(after, end));
  return indents
    .filter((wants) => hasTab || wants !== has)
    .flatMap((wants) => {
      const shifted = (line: string): string =>
        isContent(line) ? ' '.repeat(indentOf(line) - has + wants) + line.trimStart() : line;
      const spaces = (count: number): string => (count === 0 ? 'no spaces' : countOf(count, 'space'));
      const message = hasTab
        ? `This line is indented with a tab. Start it with ${spaces(wants)} instead.`
        : `This line starts with ${spaces(has)}, and should start with ${spaces(wants)}, to line up with those that it belongs with.`;
      const alone = { at, message, mended: [shifted(lines[at])] };
      if (hasTab || block.filter(isContent).length < 2) return [alone];
      return [alone, { at, message: `${message} Move the lines under it along with it.`, mended: block.map(shifted) }];
    });
}

/** Quoting a text or commenting a line out would hide nearly any slip, so these come last. */
function slipsOfProse(lines: readonly string[], at: number): SyntaxSlip[] {
  const line = lines[at];
  const slip = (cause: string, mended: string): SyntaxSlip[] => slipOf(line, at, cause, mended);
  const [, key, value] = KEYED.exec(line) ?? [];
  if (SPEECH_IN_BRACES.test(line)) {
    const mended = line.replace(
      SPEECH_IN_BRACES,
      (_, lead: string, text: string) => `${lead}'${text.replaceAll("'", "''")}'`,
    );
    return slip(`Inside braces, a comma ends a text. ${QUOTE_SPEECH}`, mended);
  }
  if (BLANK_IN_BRACES.test(line)) {
    const mended = line.replace(BLANK_IN_BRACES, (_, lead: string, text: string) => lead + quoted(text));
    return slip('Inside braces, a text cannot have braces of its own. Put the whole text in "double quotes".', mended);
  }
  if (key === undefined) {
    const above = lines.findLast((other, before) => before < at && isContent(other)) ?? '';
    const indent = above.search(/[^\s-]/) + 2;
    const goesOn = `This has no key. If it goes on with the text above, start it with ${indent} spaces. If it is a note, start it with #.`;
    return [
      ...slip('A key needs a colon after it.', line.replace(/^(\s*(?:- +)?[a-z]\w*)(?= |$)/, '$1:')),
      ...(KEYED.test(above) ? [{ at, message: goesOn, mended: [' '.repeat(indent) + line.trimStart()] }] : []),
      ...slip('This line has no key. If it is a note, start it with #.', line.replace(/\S/, '# $&')),
    ];
  }
  const inQuotes = 'Put the whole text in "double quotes"';
  if (/^".*"$/.test(value)) {
    const cause = 'Inside "double quotes", write each " as \\" and each \\ as \\\\.';
    return slip(cause, key + quoted(value.slice(1, -1)));
  }
  if (/^'.*'$/.test(value))
    return slip(
      'An apostrophe ends a text in \'single quotes\'. Use "double quotes".',
      key + quoted(value.slice(1, -1)),
    );
  const cause = /^[^\p{L}\p{N}]/u.test(value)
    ? `A text that starts with ${[...value][0]} is misread. ${inQuotes}.`
    : `A text holds a colon and a space, which is how a key ends. ${inQuotes}.`;
  return /^[^\p{L}\p{N}]|:(?: |$)/u.test(value) ? slip(cause, key + quoted(value)) : [];
}
