/** A description in Rooms.txt, or a line that may be part of one. */
export interface RoomsEntry {
  readonly line: number;
  readonly text: string;
  /** As written: "Room 3". */
  readonly label?: string;
  /** The index of the room that the label names, or -1 when it names none. */
  readonly room?: number;
  readonly indent: number;
  /** A blank or a ruled line stands above it. */
  readonly isApart: boolean;
}

type Label = Pick<RoomsEntry, 'text' | 'label' | 'room'>;

// Without the flag for any case, which would take milliseconds to apply to all the letters of Unicode.
const HEADING = /^(?:#+ ?|\[)?([Rr][Oo][Oo][Mm] ?#?([\p{L}\p{N}_-]+)|([\p{L}\p{N}_-]+))[\]:.)]?$/u;
const LABELLED =
  /^[[(]?([Rr][Oo][Oo][Mm] ?#?([\p{L}\p{N}_-]+)|([\p{L}\p{N}_-]+))( ?[:=]| ?[.)\]](?!\d):?| [-–—] |\t| )\s*(\S.*)$/u;
/** A few words that stand alone, or before a colon or a dash. */
const NAMED = /^(?:#+ ?|\[)?([^:=\t\]]{1,60}?)(?:\]?$|(?:\]:?| ?[:=]| [-–—] |\t)\s*(.*))/;
const RULED_LINE = /^[-=_*~#\s]+$/;

const plainName = (name: string): string => name.toLowerCase().replace(/^the /, '');

/** Cuts Rooms.txt into entries, and finds the label of each. */
export class RoomsLines {
  private readonly indexById: ReadonlyMap<string, number>;
  /** A name that two rooms share names neither. */
  private readonly indexByName = new Map<string, number | undefined>();
  private readonly rooms: number;

  constructor(ids: readonly string[], names: readonly string[]) {
    this.rooms = ids.length;
    this.indexById = new Map(ids.map((id, index) => [id.toLowerCase(), index]));
    for (const [index, name] of names.map(plainName).entries()) {
      this.indexByName.set(name, this.indexByName.has(name) ? undefined : index);
    }
  }

  /** One for each line, but the lines under a heading are one. Ids and numbers are always labels. */
  entriesOf(file: string, namesAreLabels: boolean): RoomsEntry[] {
    const entries: RoomsEntry[] = [];
    let [isUnderHeading, isApart] = [false, false];
    for (const [index, written] of file.split(/\r\n|\r|\n/).entries()) {
      const text = written.trim();
      if (text === '' || RULED_LINE.test(text)) {
        isApart = true;
        continue;
      }
      const label = this.asHeading(text) ?? this.asLabelled(text) ?? (namesAreLabels ? this.asNamed(text) : undefined);
      if (label) isUnderHeading = label.text === '';
      if (label || !isUnderHeading)
        entries.push({ line: index + 1, indent: written.search(/\S/), isApart, text, ...label });
      else entries.push(withMore(entries.pop() as RoomsEntry, text));
      isApart = false;
    }
    return entries;
  }

  /** The words that begin a line in the manner of a label, and the room that has them for its name, if one has. */
  leadingWords(text: string): { words: string; room?: number; rest?: string } | undefined {
    const [, words, rest] = NAMED.exec(text) ?? [];
    return words ? { words, room: this.indexByName.get(plainName(words)), rest } : undefined;
  }

  private asHeading(text: string): Label | undefined {
    const [, label, afterRoom, bare] = HEADING.exec(text) ?? [];
    // "Cellar." is a short description, even in a world with a room of that id.
    if (bare && text.endsWith('.') && !/^\d+$/.test(bare)) return undefined;
    const room = this.roomLabelled(label, afterRoom ?? bare);
    return room === undefined ? undefined : { text: '', label, room };
  }

  private asLabelled(written: string): Label | undefined {
    const [, label, afterRoom, bare, mark, text] = LABELLED.exec(written) ?? [];
    const room = this.roomLabelled(label, afterRoom ?? bare);
    if (room === undefined) return undefined;
    // "3 ravens sit here", "Room 9 is dark" and "Cellar. It is cold" are prose; "3 Ravens sit here" has a label.
    if (mark === ' ' && !(/^\d+$/.test(afterRoom ?? bare) && room >= 0 && /^\p{Lu}/u.test(text))) return undefined;
    if (mark.trim() === '.' && bare && !/^\d+$/.test(bare)) return undefined;
    return { text, label, room };
  }

  private asNamed(text: string): Label | undefined {
    const { words, room, rest = '' } = this.leadingWords(text) ?? {};
    return room === undefined ? undefined : { text: rest, label: words, room };
  }

  /** The word "room" before an id is dropped, unless it is part of the id, as in `room-3` and `roomy-attic`. */
  private roomLabelled(label: string | undefined, withoutRoom: string | undefined): number | undefined {
    return this.indexById.get(label?.toLowerCase() ?? '') ?? this.roomWithId(withoutRoom);
  }

  /** An id wins over a position. Any number is a label, even one with no room. */
  private roomWithId(label: string | undefined): number | undefined {
    if (label === undefined) return undefined;
    const { indexById } = this;
    const byId = indexById.get(label.toLowerCase());
    if (byId !== undefined || !/^\d+$/.test(label)) return byId;
    return indexById.get(String(Number(label))) ?? (Number(label) <= this.rooms ? Number(label) - 1 : -1);
  }
}

export function withMore(entry: RoomsEntry, more: string): RoomsEntry {
  return { ...entry, text: `${entry.text} ${more}`.trim() };
}
