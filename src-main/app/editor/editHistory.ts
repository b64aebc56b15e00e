import * as z from 'zod/mini';
import { WORLD_FILES } from '../../engine/core/source';
import type { WorldBytes } from '../ports/editableFiles';
import { splicesBetween } from './splices';

/** The oldest edits are forgotten beyond this many, or this many bytes. */
const MOST_STEPS = 500;
const MOST_BYTES = 2_000_000;

const spliceSchema = z.object({ file: z.enum(WORLD_FILES), at: z.int(), removed: z.string(), inserted: z.string() });
const stepSchema = z.object({ label: z.string(), splices: z.array(spliceSchema) });
export const historySchema = z.object({ done: z.array(stepSchema), undone: z.array(stepSchema) });

type Splice = z.infer<typeof spliceSchema>;
type Step = z.infer<typeof stepSchema>;

/** Undo and redo, as changes to the files' bytes, so that undoing gives back exactly what was there. */
export class EditHistory {
  /** @param group that of the last step, while more of the same may join it */
  constructor(
    readonly steps: z.infer<typeof historySchema> = { done: [], undone: [] },
    private readonly group?: string,
  ) {}

  get undoLabel(): string | undefined {
    return this.steps.done.at(-1)?.label;
  }

  get redoLabel(): string | undefined {
    return this.steps.undone.at(-1)?.label;
  }

  with(label: string, before: WorldBytes, after: WorldBytes, group: string | undefined): EditHistory {
    const done = [...this.steps.done];
    const joined = group !== undefined && group === this.group ? done.pop() : undefined;
    const splices = changesBetween(joined ? spliced(before, inverse(joined)) : before, after);
    if (splices.length > 0) done.push({ label, splices });
    while (done.length > MOST_STEPS || (done.length > 1 && sizeOf(done) > MOST_BYTES)) done.shift();
    return new EditHistory({ done, undone: [] }, splices.length > 0 ? group : undefined);
  }

  /** Nothing, if there is no step to take that way. */
  travelled(way: 'undo' | 'redo', bytes: WorldBytes): { history: EditHistory; bytes: WorldBytes } | undefined {
    const [done, undone] = [[...this.steps.done], [...this.steps.undone]];
    const [from, to] = way === 'undo' ? [done, undone] : [undone, done];
    const step = from.pop();
    if (!step) return undefined;
    to.push(step);
    const splices = way === 'undo' ? inverse(step) : step.splices;
    return { history: new EditHistory({ done, undone }), bytes: spliced(bytes, splices) };
  }
}

function changesBetween(before: WorldBytes, after: WorldBytes): Splice[] {
  return WORLD_FILES.flatMap((file) => splicesBetween(before[file], after[file]).map((one) => ({ file, ...one })));
}

function spliced(bytes: WorldBytes, splices: readonly Splice[]): WorldBytes {
  const result = { ...bytes };
  for (const { file, at, removed, inserted } of splices)
    result[file] = result[file].slice(0, at) + inserted + result[file].slice(at + removed.length);
  return result;
}

function inverse({ splices }: Step): Splice[] {
  return splices.map((splice) => ({ ...splice, removed: splice.inserted, inserted: splice.removed })).reverse();
}

function sizeOf(steps: readonly Step[]): number {
  const splices = steps.flatMap((step) => step.splices);
  return splices.reduce((sum, { removed, inserted }) => sum + removed.length + inserted.length, 0);
}
