import * as z from 'zod/mini';
import { ContentError } from '../core/errors';
import { LIMITS } from '../core/limits';
import { readMap, writeMap } from '../maze/format/mapFile';

const side = [z.minLength(1), z.maxLength(LIMITS.mapSide)] as const;
const row = z.string().check(...side, z.regex(/^[X.PHBoE0-9]*$/));
const isRectangle = (grid: readonly string[]): boolean => grid.every((line) => line.length === grid[0].length);

export const draftSchema = z.object({
  id: z.string().check(z.regex(/^[0-9a-f]{16}$/)),
  name: z.string().check(z.maxLength(200)),
  limit: z.int().check(z.minimum(1)),
  grid: z.readonly(z.array(row).check(...side, z.refine(isRectangle))),
  /** The name, without `.txt`, of the file in the maps folder that it was opened from or last saved as. */
  file: z.optional(z.string()),
});

/** A maze in the editor. Unlike a map it may be unfinished, with no player, no exit or half a pair of warps. */
export type MazeDraft = Readonly<z.infer<typeof draftSchema>>;

/** What keeps it from being a map, by row rather than by line of a file. */
export function faultsOf(draft: MazeDraft): string[] {
  try {
    readMap({ path: draft.name, text: writeMap(draft) });
    return [];
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return error.findings.map(({ line, message }) => (line > 1 ? `Row ${line - 1}: ${message}` : message));
  }
}
