import * as z from 'zod/mini';
import { checksumOf, readMap } from '../../engine/maze/format/mapFile';
import type { JsonFile } from './jsonFile';

const recordSchema = z.object({
  steps: z.int().check(z.minimum(0)),
  guided: z.boolean(),
  /** The commands of that game, where all of them were known. */
  moves: z.optional(z.array(z.string())),
});
export type MazeRecord = Readonly<z.infer<typeof recordSchema>>;

const asRecord = (stored: unknown): MazeRecord | undefined => recordSchema.safeParse(stored).data;

/** Help never outranks a win without it. */
const beats = (win: MazeRecord, best: MazeRecord | undefined): boolean =>
  !best || (win.guided === best.guided ? win.steps < best.steps : best.guided);

/**
 * What a map's record is kept under: its squares and its limit, whatever its file is called.
 * @throws ContentError
 */
export function mapIdOf(map: string): string {
  const { start } = readMap({ path: 'map', text: map });
  return `map ${checksumOf(start)} ${start.limit}`;
}

/** The best win on each map. */
export class Records {
  constructor(private readonly file: JsonFile) {}

  all(): Map<string, MazeRecord> {
    const entries = Object.entries(this.file.read()).map(([id, stored]) => [id, asRecord(stored)] as const);
    return new Map(entries.filter((entry): entry is [string, MazeRecord] => entry[1] !== undefined));
  }

  /** Keeps a win that beats the best so far. Returns whether it did. */
  offer(mapId: string, win: MazeRecord): boolean {
    if (!beats(win, asRecord(this.file.read()[mapId]))) return false;
    this.file.update((stored) => (beats(win, asRecord(stored[mapId])) ? { [mapId]: win } : {}));
    return true;
  }

  /** The first release kept a record under its maze's `saveName`. It passes to the map that the maze has now. */
  migrate(saveName: string, mapId: string): void {
    const old = asRecord(this.file.read()[saveName]);
    if (!old) return;
    this.file.update((stored) => ({
      [saveName]: undefined,
      ...(beats(old, asRecord(stored[mapId])) && { [mapId]: old }),
    }));
  }
}
