import * as z from 'zod/mini';
import type { JsonFile } from './jsonFile';

const recordSchema = z.object({ steps: z.int().check(z.minimum(0)), guided: z.boolean() });
export type MazeRecord = Readonly<z.infer<typeof recordSchema>>;

/** The best win of each maze, by the name of its folder of saves. */
export class Records {
  constructor(private readonly file: JsonFile) {}

  all(): Map<string, MazeRecord> {
    return new Map(
      Object.entries(this.file.read()).flatMap(([maze, stored]) => {
        const record = recordSchema.safeParse(stored).data;
        return record ? [[maze, record] as const] : [];
      }),
    );
  }

  forget(maze: string): void {
    if (this.all().has(maze)) this.file.update({ [maze]: undefined });
  }

  /** Keeps a win that is shorter than the best, or as short and without the guide. Returns whether it did. */
  offer(maze: string, win: MazeRecord): boolean {
    const best = this.all().get(maze);
    const better = !best || win.steps < best.steps || (win.steps === best.steps && best.guided && !win.guided);
    if (better) this.file.update({ [maze]: win });
    return better;
  }
}
