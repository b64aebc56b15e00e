import { Adventure } from '../../src-main/engine/adventure/adventure';
import { parseWorld } from '../../src-main/engine/adventure/loader/parseWorld';
import type { WorldData } from '../../src-main/engine/adventure/loader/schema';
import { WORLD_FILES, type WorldFile, type WorldSource } from '../../src-main/engine/core/source';

/** A world's files, from World.yaml's text and the number of its rooms. */
export function sourceOf(yaml: string, rooms: number, texts: Partial<Record<WorldFile, string>> = {}): WorldSource {
  const all: Record<WorldFile, string> = {
    'World.yaml': yaml,
    'Rooms.txt': Array.from({ length: rooms }, (_, index) => `Description ${index + 1}.`).join('\n'),
    'Start.txt': 'It begins.',
    'EndWin.txt': 'You have won.',
    'EndLose.txt': 'You have lost.',
    'EndDead.txt': 'You have died.',
    ...texts,
  };
  const files = Object.fromEntries(WORLD_FILES.map((path) => [path, { path, text: all[path] }]));
  return { kind: 'adventure', files: files as WorldSource['files'] };
}

export const adventureOf = (yaml: string, rooms: number): Adventure =>
  Adventure.load(parseWorld(sourceOf(yaml, rooms)));

/** A world straight from its data, with no YAML to parse. */
export function adventureOfData(data: WorldData): Adventure {
  const text = JSON.stringify(data);
  const yaml = { data: JSON.parse(text) as WorldData, lines: [1] as const, findings: [] };
  return Adventure.load({ ...sourceOf(text, data.rooms.length), yaml });
}
