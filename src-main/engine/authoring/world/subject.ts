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

/** How a message names the room, thing, rule or other entry that a path leads into. */
export function ownerName(data: WorldData, path: DataPath): string {
  const [section, key, part, direction] = path;
  const field = (name: string): string => String([valueAt(data, [section, key, name])].flat()[0]);
  if (section === 'rooms' && part === 'exits') return `the way ${direction} from “${field('name')}”`;
  if (section === 'rules') return `the rule on “${field('on')}”`;
  if (section === 'hints') return `the hint for “${field('for')}”`;
  if (section === 'journal') return `goal ${Number(key) + 1} of the journal`;
  if (!Object.hasOwn(KINDS, section)) return 'the world';
  return typeof key === 'number' ? `“${field('name')}”` : `the ${KINDS[section]} “${key}”`;
}
