import { Adventure } from '../../src-main/engine/adventure/adventure';
import { WORLD_FILES, type WorldSource } from '../../src-main/engine/source';

/** An adventure from the text of its World.yaml, with a line of filler for every other text. */
export function adventureOf(yaml: string, rooms: number): Adventure {
  const texts: Record<string, string> = { 'World.yaml': yaml, 'Rooms.txt': 'It is bare.\n'.repeat(rooms) };
  const files = Object.fromEntries(WORLD_FILES.map((path) => [path, { path, text: texts[path] ?? 'So it goes.' }]));
  return Adventure.load({ kind: 'adventure', files: files as WorldSource['files'] });
}
