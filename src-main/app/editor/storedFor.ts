import type * as z from 'zod/mini';
import { SaveError } from '../../engine/core/errors';
import type { FileStore } from '../ports/fileStore';

/** What the editor has stored about a world is of use only while the world's files still have this digest. */
export function storedFor<Value>(
  store: FileStore,
  path: string,
  digest: string,
  schema: z.ZodMiniType<Value>,
): Value | undefined {
  try {
    const stored = JSON.parse(store.read(path));
    return stored?.digest === digest ? schema.safeParse(stored).data : undefined;
  } catch (error) {
    if (error instanceof SaveError || error instanceof SyntaxError) return undefined;
    throw error;
  }
}
