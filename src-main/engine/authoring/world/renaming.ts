import type { CharacterData, ThingData, WorldData } from '../../adventure/loader/schema';
import { CPeriaError } from '../../core/errors';
import type { WorldFile } from '../../core/source';
import { capitalise } from '../../core/text/english';
import { isCompound } from '../yaml/yamlWriter';
import { GONE, renameKey, setAt, valueAt } from './dataPath';
import { PLACEHOLDERS } from './placeholders';
import { subjectAt } from './subject';
import { aftersIn, declarationsOf, firstName, type IdUse, usesIn } from './uses';
import { guessedFrom, idFrom, tidy, type WorkingCopy } from './workingCopy';
import type { DataPath } from './worldEdit';

// prettier-ignore
/** The texts under these keys are shown to the player, and so are those in a list or a map of the author's own there. */
const PROSE_KEYS = [
  'text', 'say', 'here', 'read', 'blocked', 'closed', 'label', 'notes', 'endingNotes', 'details', 'replies', 'topics', 'ask', 'again',
  'lines', 'nudge', 'goal', 'blurb', 'reply', 'reasons',
];
const NO_PROSE_KEYS = ['needs', 'when', 'done', 'do', 'after', 'staging'];

/**
 * Saves are keyed by ids, so an id changes only where it would otherwise mislead: if it was made from the old name, or
 * is a word that the name has lost.
 * @returns the path that it has now
 */
export function rename(copy: WorkingCopy, path: DataPath, given: string): DataPath {
  const name = tidy(given).replace(/\s+/g, ' ');
  if (name === '') throw new CPeriaError('It needs a name.');
  const subject = subjectAt(copy.data, path);
  if (!subject) return renameEntry(copy, path, name);
  const { id } = subject;
  if (typeof path[1] === 'string') return changeId(copy, path, copy.freeId(name, id));
  const [before, after] = [idFrom(String(valueAt(copy.data, [...path, 'name']))), idFrom(name)];
  const hasWord = (words: string): boolean => words.split('-').includes(id);
  if (subject.kind === 'room') setAt(copy.data, [...path, 'name'], name);
  else renameEntity(copy, valueAt(copy.data, path) as ThingData | CharacterData, name);
  const follows = id === before || id.replace(/-\d+$/, '') === before || (hasWord(before) && !hasWord(after));
  return follows && before !== after ? changeId(copy, path, copy.freeId(name, id)) : path;
}

/** @returns the path that it has now */
export function changeId(copy: WorkingCopy, path: DataPath, id: string): DataPath {
  const { data } = copy;
  const subject = subjectAt(data, path);
  if (!subject) throw new CPeriaError(GONE);
  if (id === subject.id) return path;
  if (!/^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u.test(id))
    throw new CPeriaError('An id is one word of letters, digits, - and _.');
  if (copy.freeId(id, subject.id) !== idFrom(id)) throw new CPeriaError(`“${id}” means something else already.`);

  const uses = usesIn(data).filter((use) => use.kind === subject.kind && use.id === subject.id);
  retarget(data, uses, id);
  if (subject.kind === 'variable') renameBlanks(copy, subject.id, id);

  if (typeof path[1] === 'number') setAt(data, [...path, 'id'], id);
  else renameKey(data, path, id);
  return typeof path[1] === 'number' ? path : [path[0], id];
}

function retarget(data: WorldData, uses: readonly IdUse[], id: string): void {
  for (const { path: at, form } of uses) {
    if (form === 'value') setAt(data, at, id);
    else if (form !== 'key') setAt(data, at, String(valueAt(data, at)).split(/\s+/).with(form, id).join(' '));
  }
  // Keys go last, because the paths of other uses lead through them.
  for (const use of uses) if (use.form === 'key') renameKey(data, use.path, id);
}

/** The key of a topic, a detail or a reply. A room's picture knows a detail by its first name, and so do topics each other. */
function renameEntry({ data }: WorkingCopy, path: DataPath, name: string): DataPath {
  if (typeof path.at(-1) !== 'string' || valueAt(data, path) === undefined) throw new CPeriaError(GONE);
  const [old, first] = [String(path.at(-1)), name].map(firstName);
  const inBeats = usesIn(data).filter(({ kind, id }) => kind === 'detail' && id === old);
  renameKey(data, path, name);
  if (!declarationsOf(data).detail.has(old)) retarget(data, inBeats, first);
  if (path[2] === 'topics') {
    const topics = path.slice(0, 3);
    for (const [after, at] of aftersIn(valueAt(data, topics) as CharacterData['topics'], topics))
      if (after === old) setAt(data, at, first);
    const ask = [...path.with(-1, name), 'ask'];
    const isUnwritten = [PLACEHOLDERS.question, questionAbout(old)].includes(String(valueAt(data, ask)));
    if (isUnwritten && first !== old) setAt(data, ask, questionAbout(first));
  }
  if (path[0] === 'rooms' && path[2] === 'details' && path.length === 4) {
    const room = path.slice(0, 2);
    const staging = data.rooms[Number(path[1])].art?.staging ?? {};
    for (const spot of Object.values(staging).flat()) if (spot.on === old) spot.on = first;
    for (const at of [['art', 'staging'], ['hotspots']]) renameKey(data, [...room, ...at, old], first);
  }
  return path.with(-1, name);
}

/** What a topic's button says until the author writes something. */
function questionAbout(subject: string): string {
  const needsArticle = !/^(?:\p{Lu}|(?:an?|the|this|that|my|your|his|her|their|yourself|me)\b)/u.test(subject);
  return `Tell me about ${needsArticle ? 'the ' : ''}${subject}.`;
}

/** Prose that says "the iron key" goes on naming it, unless that could mean something else too. */
function renameEntity(copy: WorkingCopy, entity: ThingData | CharacterData, name: string): void {
  const { name: old, proper: wasProper } = entity;
  entity.name = name;
  if ('kind' in entity) {
    const [before, after] = [guessedFrom(old), guessedFrom(name)];
    const isGuessed = (key: keyof typeof before): boolean => entity[key] === before[key];
    if (isGuessed('proper')) entity.proper = after.proper;
    if (before.art === undefined && isGuessed('art') && isGuessed('pronoun'))
      Object.assign(entity, { art: after.art, pronoun: after.pronoun });
  }
  const { things = [], characters = [] } = copy.data;
  if ([...things, ...characters].some((other) => other !== entity && `${other.name} `.startsWith(`${old} `))) return;
  const article = wasProper ? '()' : '([Tt]he|[Aa]n?) ';
  const mention = new RegExp(
    `(?<![\\p{L}-])${article}${old.replace(/[^\p{L}\p{N} ]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`)}(?![\\p{L}-])`,
    'gu',
  );
  const withArticle = (was: string): string => {
    if (entity.proper) return name;
    const word = /^a/i.test(was) ? was[0] + (/^[aeiou]/i.test(name) ? 'n' : '') : was || 'the';
    return `${word} ${name}`;
  };
  rewriteProse(copy, (text) => text.replace(mention, (_, was: string) => withArticle(was)));
}

function renameBlanks(copy: WorkingCopy, old: string, id: string): void {
  rewriteProse(copy, (text) =>
    text.replace(/\{([^{}]+)\}/g, (blank, name: string) =>
      name === old ? `{${id}}` : name.toLowerCase() === old ? `{${capitalise(id)}}` : blank,
    ),
  );
}

function rewriteProse({ data, descriptions, texts }: WorkingCopy, renamed: (text: string) => string): void {
  const visit = (value: unknown, isProse: boolean): unknown => {
    if (typeof value === 'string') return isProse ? renamed(value) : value;
    if (!isCompound(value)) return value;
    for (const [key, part] of Object.entries(value)) {
      if (NO_PROSE_KEYS.includes(key)) continue;
      const holdsProse =
        PROSE_KEYS.includes(key) || (isProse && (Array.isArray(value) || !('say' in value || 'text' in value)));
      value[key] = visit(part, holdsProse);
    }
    return value;
  };
  visit(data, false);
  visit(descriptions, true);
  for (const file of Object.keys(texts) as WorldFile[]) texts[file] = renamed(texts[file]);
}
