import type { SourceFile } from '../../core/source';
import { countOf, listOf } from '../../core/text/english';
import type { Findings } from './findings';

interface Entry {
  readonly line: number;
  text: string;
  /** As written: "Room 3". */
  label?: string;
  /** The index of the room that the label names, or -1 when it names none. */
  room?: number;
}

// Without the flag for any case, which would take milliseconds to apply to all the letters of Unicode.
const HEADING = /^(?:#+ ?|\[)?([Rr][Oo][Oo][Mm] ?#?([\p{L}\p{N}_-]+)|([\p{L}\p{N}_-]+))[\]:.)]?$/u;
const LABELLED =
  /^[[(]?([Rr][Oo][Oo][Mm] ?#?([\p{L}\p{N}_-]+)|([\p{L}\p{N}_-]+))( ?[:=]| ?[.)\]](?!\d):?| [-–—] |\t| )\s*(\S.*)$/u;
const RULED_LINE = /^[-=_*~#\s]+$/;
const LONGEST_TITLE = 8;

/** Rooms.txt: one description for each room, in order or by label. */
export class RoomsText {
  private readonly indexById: ReadonlyMap<string, number>;

  constructor(
    private readonly file: SourceFile,
    private readonly ids: readonly string[],
    private readonly findings: Findings,
  ) {
    this.indexById = new Map(ids.map((id, index) => [id.toLowerCase(), index]));
  }

  /** In the rooms' order. Where the file is ambiguous it reports why, and never guesses. */
  descriptions(): string[] {
    const entries = this.entries();
    const [first, ...rest] = entries;
    const labelsRule = rest.length > 0 && rest.every((entry) => entry.label);
    if (first && !first.label && isTitle(first.text) && (labelsRule || entries.length === this.ids.length + 1)) {
      entries.shift();
    }
    const labelled = entries.filter((entry) => entry.label);
    const inOrder = entries.every((entry, index) => !entry.label || entry.room === index);
    if (labelled.length > 0 && !(inOrder && entries.length === this.ids.length && entries.every(({ text }) => text))) {
      return this.byLabel(entries);
    }
    if (entries.length !== this.ids.length)
      this.error(entries[this.ids.length]?.line ?? 1, `${this.counts(entries.length)}.`);
    return entries.map((entry) => entry.text);
  }

  private entries(): Entry[] {
    const entries: Entry[] = [];
    let heading: Entry | undefined;
    for (const [index, written] of this.file.text.split(/\r\n|\r|\n/).entries()) {
      const text = written.trim();
      if (text === '' || RULED_LINE.test(text)) continue;
      const entry = this.asHeading(text, index + 1) ?? this.asLabelled(text, index + 1);
      if (entry) {
        entries.push(entry);
        heading = entry.text === '' ? entry : undefined;
      } else if (heading) heading.text = heading.text ? `${heading.text} ${text}` : text;
      else entries.push({ line: index + 1, text });
    }
    return entries;
  }

  private asHeading(text: string, line: number): Entry | undefined {
    const [, label, afterRoom, bare] = HEADING.exec(text) ?? [];
    // "Cellar." is a short description, even in a world with a room of that id.
    if (bare && text.endsWith('.') && !/^\d+$/.test(bare)) return undefined;
    const room = this.roomNamed(afterRoom ?? bare);
    return room === undefined ? undefined : { line, text: '', label, room };
  }

  private asLabelled(written: string, line: number): Entry | undefined {
    const [, label, afterRoom, bare, mark, text] = LABELLED.exec(written) ?? [];
    const room = this.roomNamed(afterRoom ?? bare);
    if (room === undefined) return undefined;
    // "3 ravens sit here", "Room 9 is dark" and "Cellar. It is cold" are prose; "3 Ravens sit here" has a label.
    if (mark === ' ' && !(/^\d+$/.test(afterRoom ?? bare) && room >= 0 && /^\p{Lu}/u.test(text))) return undefined;
    if (mark.trim() === '.' && bare && !/^\d+$/.test(bare)) return undefined;
    return { line, text, label, room };
  }

  /** An id wins over a position. Any number is a label, even one with no room. */
  private roomNamed(label: string | undefined): number | undefined {
    if (label === undefined) return undefined;
    const byId = this.indexById.get(label.toLowerCase());
    if (byId !== undefined || !/^\d+$/.test(label)) return byId;
    return this.indexById.get(String(Number(label))) ?? (Number(label) <= this.ids.length ? Number(label) - 1 : -1);
  }

  private byLabel(entries: readonly Entry[]): string[] {
    const found = new Map<number, Entry>();
    let isClean = true;
    for (const entry of entries) {
      const { line, label, room = -1, text } = entry;
      const earlier = found.get(room);
      let fault: string | undefined;
      if (!label) fault = 'This line has no label, but others do, so it is not clear which room it describes.';
      else if (room < 0)
        fault = `The label "${label}" names no room: the world has ${countOf(this.ids.length, 'room')}.`;
      else if (earlier) fault = `Room ${this.ids[room]} is described twice. The first is on line ${earlier.line}.`;
      else if (!text) fault = `The heading "${label}" has no description under it.`;
      else found.set(room, entry);
      if (fault) this.error(line, fault);
      isClean &&= !fault;
    }
    const missing = this.ids.filter((_, index) => !found.has(index));
    if (isClean && missing.length > 0) {
      const some = missing.length > 10 ? [...missing.slice(0, 10), 'more'] : missing;
      this.error(1, `${this.counts(found.size)}: there is none for room ${listOf(some)}.`);
    }
    return this.ids.map((_, index) => found.get(index)?.text ?? '');
  }

  private counts(descriptions: number): string {
    return `Rooms.txt has ${countOf(descriptions, 'description')}, but the world has ${countOf(this.ids.length, 'room')}`;
  }

  private error(line: number, message: string): void {
    this.findings.error(this.file.path, line, message);
  }
}

function isTitle(text: string): boolean {
  return text.split(/\s+/).length <= LONGEST_TITLE && !/[.!?]["'’”]?$/.test(text);
}
