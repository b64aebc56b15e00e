import type { IdKind } from '../../adventure/loader/references';
import type { WorldData } from '../../adventure/loader/schema';
import { valueAt } from './dataPath';
import type { DataPath } from './worldEdit';

// prettier-ignore
const KINDS: Readonly<Record<string, IdKind>> = {
  rooms: 'room', things: 'thing', characters: 'character', variables: 'variable', endings: 'ending', flags: 'flag',
  fuses: 'fuse', kinds: 'kind',
};

/** What has its id at this path, if anything has. */
export function subjectAt(data: WorldData, path: DataPath): { kind: IdKind; id: string } | undefined {
  const [section, key] = path;
  if (path.length !== 2 || !Object.hasOwn(KINDS, section)) return undefined;
  const id = typeof key === 'number' ? valueAt(data, [...path, 'id']) : key;
  return id === undefined ? undefined : { kind: KINDS[section], id: String(id) };
}

/** What the author calls each room, thing and character, by id. */
export function namesIn({ rooms, things = [], characters = [] }: WorldData): Map<string, string> {
  return new Map([...rooms, ...things, ...characters].map(({ id, name }) => [String(id), name]));
}

/** How a message names the room, thing, rule or other entry that a path leads into. */
export function ownerName(data: WorldData, path: DataPath, names = namesIn(data)): string {
  const [section, key, part, direction] = path;
  const field = (name: string): string => String([valueAt(data, [section, key, name])].flat()[0]);
  if (section === 'rooms' && part === 'exits') return `the passage ${direction} from “${field('name')}”`;
  if (section === 'rules')
    return `the rule on “${field('on').replace(/ (\S+)/g, (_, word) => ` ${names.get(word) ?? word}`)}”`;
  if (section === 'hints') return `the hint “${field('goal')}”`;
  if (section === 'journal') return `goal ${Number(key) + 1} of the journal`;
  if (!Object.hasOwn(KINDS, section)) return 'the world';
  return typeof key === 'number' ? `“${field('name')}”` : `the ${KINDS[section]} “${key}”`;
}
