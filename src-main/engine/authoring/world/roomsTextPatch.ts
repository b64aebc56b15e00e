// Brings Rooms.txt into line with new descriptions, in whichever layout it has.

import { dequal } from 'dequal';
import { Findings } from '../../adventure/loader/findings';
import type { RoomsEntry } from '../../adventure/loader/roomsLines';
import { RoomsText } from '../../adventure/loader/roomsText';

export interface DescribedRoom {
  readonly id: string;
  readonly name: string;
  readonly description: string;
}

const NO_WORDS = /^[-=_*~#\s]*$/;

/** Only the lines of the rooms that changed are touched, unless the file could then be misread. Then all get labels. */
export function patchRoomsText(
  text: string,
  before: readonly DescribedRoom[],
  after: readonly DescribedRoom[],
): string {
  if (dequal(before, after)) return text;
  const old = read(text, before);
  const isTrue = (candidate: string): boolean => {
    const { entries, doubts } = read(candidate, after);
    return doubts <= old.doubts && after.every(({ description }, at) => entries[at]?.text === description);
  };
  const modest = rewrite(text, old.entries, before, after, false);
  return isTrue(modest) ? modest : rewrite(text, old.entries, before, after, true);
}

function read(text: string, rooms: readonly DescribedRoom[]): { entries: (RoomsEntry | undefined)[]; doubts: number } {
  const findings = new Findings();
  const [ids, names] = [rooms.map(({ id }) => id), rooms.map(({ name }) => name)];
  const entries = new RoomsText({ path: 'Rooms.txt', text }, ids, findings, names).entries();
  return { entries, doubts: findings.sorted().length };
}

function rewrite(
  text: string,
  entries: readonly (RoomsEntry | undefined)[],
  before: readonly DescribedRoom[],
  after: readonly DescribedRoom[],
  labelsAll: boolean,
): string {
  const lines = text.split('\n');
  const byId = new Map(after.map((room) => [room.id, room]));
  const inFile = entries
    .flatMap((entry, at) => (entry ? { entry, at } : []))
    .sort((a, b) => b.entry.line - a.entry.line);
  const isAiry = inFile.length > 1 && inFile[0].entry.isApart;
  const isLabelled = labelsAll || inFile.every(({ entry }) => entry.label);
  const added = after.slice(before.length).map(({ id, description }) => (isLabelled ? `${id}: ` : '') + description);

  // From the foot of the file upwards, so that the numbers of the lines still to come stay true.
  let next = lines.length;
  for (const { entry, at } of inFile) {
    const first = entry.line - 1;
    let end = next;
    while (end > first + 1 && NO_WORDS.test(lines[end - 1])) end--;
    lines.splice(end, 0, ...added.splice(0).flatMap((line) => (isAiry ? ['', line] : line)));
    const room = after.length < before.length ? byId.get(before[at].id) : after[at];
    const own = lines.slice(first, end);
    if (!room) lines.splice(first, own.length + (isAiry && lines[end] === '' ? 1 : 0));
    else if (labelsAll && entry.label !== room.id) lines.splice(first, own.length, `${room.id}: ${room.description}`);
    else lines.splice(first, own.length, ...linesOf(own, entry, before[at], room));
    next = first;
  }
  return lines.join('\n');
}

function linesOf(
  own: string[],
  { label = '', text }: RoomsEntry,
  before: DescribedRoom,
  after: DescribedRoom,
): string[] {
  const [first] = own;
  const labelEnd = first.indexOf(label) + label.length;
  const start = [...first].findIndex(
    (_, at) => at >= labelEnd && first[at].trim() && text.startsWith(first.slice(at).trimEnd()),
  );
  const isNamed = (name: string): boolean => label.toLowerCase() === name.toLowerCase();
  const newLabel = isNamed(before.id) ? after.id : isNamed(before.name) ? after.name : label;
  const relabelled = (line: string): string => (isNamed(newLabel) ? line : line.replace(label, () => newLabel));
  if (after.description === before.description) return own.with(0, relabelled(first));
  return start < 0 ? [relabelled(first), after.description] : [relabelled(first.slice(0, start)) + after.description];
}
