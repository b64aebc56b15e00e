import type { SourceFile } from '../../core/source';
import { countOf, listOf } from '../../core/text/english';
import { didYouMean } from '../../core/text/spelling';
import type { Findings } from './findings';
import { type RoomsEntry, RoomsLines, withMore } from './roomsLines';

const LONGEST_TITLE = 8;
const ADD_LABELS = "Put each room's id and a colon before its description.";

/** One way to take the file: a description for each room, or so it is hoped. */
interface RoomsReading {
  readonly title?: RoomsEntry;
  readonly entries: readonly RoomsEntry[];
}

/** Rooms.txt: one description for each room, in order or by label. */
export class RoomsText {
  private readonly lines: RoomsLines;

  constructor(
    private readonly file: SourceFile,
    private readonly ids: readonly string[],
    private readonly findings: Findings,
    names: readonly string[] = [],
  ) {
    this.lines = new RoomsLines(ids, names);
  }

  /** In the rooms' order. A doubtful reading gets a warning, and a file that has none gets errors. */
  descriptions(): string[] {
    return this.entries().map((entry) => entry?.text ?? '');
  }

  /** The same, each with its line and its label. */
  entries(): (RoomsEntry | undefined)[] {
    const [named, plain] = [true, false].map((byName) => this.lines.entriesOf(this.file.text, byName));
    const runsOn = (entry: RoomsEntry, above: RoomsEntry): boolean =>
      !entry.isApart && !isClearTitle(above) && !/^\S+:/.test(entry.text);
    const [unwrapped, byParagraph] = [isWrapped, runsOn].map(
      (joins) => (entries: RoomsEntry[]) => this.readingOf(joined(entries, joins)),
    );
    const allLabelled = ({ entries }: RoomsReading): boolean => entries.every(({ label }) => label);
    const noneLabelled = ({ entries }: RoomsReading): boolean => !entries.some(({ label }) => label);
    const likeliestFirst = [
      ...[unwrapped(named), byParagraph(named)].filter(allLabelled),
      unwrapped(plain),
      ...[byParagraph(plain)].filter(
        (reading) => noneLabelled(reading) && plain.slice(1).some(({ isApart }) => isApart),
      ),
      this.readingOf(plain),
    ];
    const reading = likeliestFirst.find(({ entries }) => this.coversEveryRoom(entries));
    if (reading) this.warnOfDoubts(reading);
    else this.reportFaults(unwrapped(named));

    const byRoom = new Map(reading?.entries.map((entry, index) => [entry.room ?? index, entry]));
    return this.ids.map((_, index) => byRoom.get(index));
  }

  private readingOf(entries: readonly RoomsEntry[]): RoomsReading {
    const [first, ...rest] = entries;
    const labelsRule = rest.length > 0 && rest.every(({ label }) => label);
    const hasTitle = first && mayBeTitle(first) && (labelsRule || rest.length === this.ids.length);
    return hasTitle ? { title: first, entries: rest } : { entries };
  }

  private coversEveryRoom(entries: readonly RoomsEntry[]): boolean {
    if (entries.length !== this.ids.length || entries.some(({ text, room }) => !text || room === -1)) return false;
    return entries.every(({ label }) => label)
      ? new Set(entries.map(({ room }) => room)).size === entries.length
      : entries.every(({ label, room }, index) => !label || room === index);
  }

  private warnOfDoubts({ title, entries }: RoomsReading): void {
    const warn = ({ line }: RoomsEntry, message: string): void => this.findings.warn(this.file.path, line, message);
    if (entries.every(({ label }) => label)) return;
    const [first, ...rest] = entries;
    if (title && !isClearTitle(title) && !(first.isApart && !rest.some(({ isApart }) => isApart))) {
      warn(
        title,
        `This line is taken for a title, and describes no room. If it is one, write it in capitals. ${ADD_LABELS}`,
      );
    }
    const restAreSentences = rest.length > 0 && rest.every(({ text }) => endsSentence(text));
    if (!title && mayBeTitle(first) && restAreSentences) {
      warn(
        first,
        `This looks like a title, but describes room ${this.ids[0]}, because there is no line to spare. Is a description missing? If not, end this one with a full stop.`,
      );
    }
    for (const [index, entry] of entries.entries()) {
      if (entry.label) continue;
      const taken = `it is taken for the description of room ${this.ids[index]}`;
      const named = this.lines.leadingWords(entry.text)?.room ?? index;
      if (index > 0 && isWrapped(entry, entries[index - 1])) {
        warn(entry, `This line seems to go on from the one above, but ${taken}, which has no other. ${ADD_LABELS}`);
      } else if (named !== index) {
        warn(entry, `This line begins with the name of room ${this.ids[named]}, but ${taken}. ${ADD_LABELS}`);
      } else if (this.nearLabel(entry) || (/^\S+: /.test(entry.text) && entries.some(({ label }) => label))) {
        warn(entry, `This line's label names no room, so it stays in the text and ${taken}.${this.nearLabel(entry)}`);
      }
    }
  }

  private reportFaults({ entries }: RoomsReading): void {
    const error = (line: number, message: string): void => this.findings.error(this.file.path, line, message);
    const counts = `Rooms.txt has ${countOf(entries.length, 'description')}, but the world has ${countOf(this.ids.length, 'room')}`;
    if (!entries.some(({ label }) => label)) return error(entries[this.ids.length]?.line ?? 1, `${counts}.`);

    const found = new Map<number, RoomsEntry>();
    for (const entry of entries) {
      const { line, label, room = -1, text } = entry;
      const earlier = found.get(room);
      if (!label) {
        error(
          line,
          `This line has no label, but others do, so it is not clear which room it describes.${this.nearLabel(entry)}`,
        );
      } else if (room < 0)
        error(line, `The label "${label}" names no room: the world has ${countOf(this.ids.length, 'room')}.`);
      else if (earlier) error(line, `Room ${this.ids[room]} is described twice. The first is on line ${earlier.line}.`);
      else if (!text) error(line, `The heading "${label}" has no description under it.`);
      else found.set(room, entry);
    }
    if (found.size < entries.length) return;
    const missing = this.ids.filter((_, index) => !found.has(index));
    error(
      1,
      `${counts}: there is none for room ${listOf(missing.length > 10 ? [...missing.slice(0, 10), 'more'] : missing)}.`,
    );
  }

  /** ` Did you mean "lab"?` for a line that begins with "labb:". */
  private nearLabel({ text }: RoomsEntry): string {
    const { words, rest } = this.lines.leadingWords(text) ?? {};
    return words && rest !== undefined ? didYouMean(words.replace(/^room /i, ''), this.ids) : '';
  }
}

function joined(
  entries: readonly RoomsEntry[],
  joins: (entry: RoomsEntry, above: RoomsEntry) => boolean,
): RoomsEntry[] {
  const result: RoomsEntry[] = [];
  for (const entry of entries) {
    const above = result.at(-1);
    if (above && !entry.label && joins(entry, above)) result[result.length - 1] = withMore(above, entry.text);
    else result.push(entry);
  }
  return result;
}

/** Whether it is indented under a label, or goes on in small letters with a sentence that began with a capital. */
function isWrapped(entry: RoomsEntry, above: RoomsEntry): boolean {
  if (entry.isApart || isClearTitle(above) || /^\S+:/.test(entry.text)) return false;
  if (above.label && entry.indent > above.indent) return true;
  return !endsSentence(above.text) && /^\p{Ll}/u.test(entry.text) && /^\P{Ll}/u.test(above.text);
}

const endsSentence = (text: string): boolean => /[.!?]["'’”]?$/.test(text.slice(-2));

function mayBeTitle({ label, text }: RoomsEntry): boolean {
  return !label && text.split(/\s+/, LONGEST_TITLE + 1).length <= LONGEST_TITLE && !endsSentence(text);
}

/** A Markdown heading, a line with its longer words in capitals, or one that speaks of the file itself. */
function isClearTitle(entry: RoomsEntry): boolean {
  if (!mayBeTitle(entry)) return false;
  const { text } = entry;
  const isCapitalised = /^\P{Ll}/u.test(text) && !/ \p{Ll}\S{3}| \p{Ll}\S*$/u.test(text);
  return isCapitalised || /^#|\b(?:rooms|descriptions)(?:\.txt)?:?$/i.test(text);
}
