import * as z from 'zod/mini';
import { WORLD_FILES } from '../../engine/core/source';
import type { WorldBytes } from '../ports/editableFiles';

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
  /** That of the last step, while more of the same may join it. */
  private group: string | undefined;

  constructor(readonly steps: z.infer<typeof historySchema> = { done: [], undone: [] }) {}

  get undoLabel(): string | undefined {
    return this.steps.done.at(-1)?.label;
  }

  get redoLabel(): string | undefined {
    return this.steps.undone.at(-1)?.label;
  }

  record(label: string, before: WorldBytes, after: WorldBytes, group: string | undefined): void {
    const { done, undone } = this.steps;
    const joined = group !== undefined && group === this.group ? done.pop() : undefined;
    const splices = splicesBetween(joined ? spliced(before, inverse(joined)) : before, after);
    if (splices.length > 0) done.push({ label, splices });
    this.group = splices.length > 0 ? group : undefined;
    undone.length = 0;
    while (done.length > MOST_STEPS || (done.length > 1 && sizeOf(done) > MOST_BYTES)) done.shift();
  }

  /** The step is taken only if `apply` does not throw. */
  travel(way: 'undo' | 'redo', bytes: WorldBytes, apply: (bytes: WorldBytes) => void): void {
    const { done, undone } = this.steps;
    const [from, to] = way === 'undo' ? [done, undone] : [undone, done];
    const step = from.at(-1);
    if (!step) return;
    apply(spliced(bytes, way === 'undo' ? inverse(step) : step.splices));
    to.push(from.pop() as Step);
    this.group = undefined;
  }
}

function splicesBetween(before: WorldBytes, after: WorldBytes): Splice[] {
  return WORLD_FILES.filter((file) => before[file] !== after[file]).map((file) => {
    const [old, now] = [before[file], after[file]];
    const most = Math.min(old.length, now.length);
    let [at, rest] = [0, 0];
    while (at < most && old[at] === now[at]) at++;
    while (at + rest < most && old[old.length - 1 - rest] === now[now.length - 1 - rest]) rest++;
    return { file, at, removed: old.slice(at, old.length - rest), inserted: now.slice(at, now.length - rest) };
  });
}

function spliced(bytes: WorldBytes, splices: readonly Splice[]): WorldBytes {
  const result = { ...bytes };
  for (const { file, at, removed, inserted } of splices)
    result[file] = bytes[file].slice(0, at) + inserted + bytes[file].slice(at + removed.length);
  return result;
}

function inverse({ splices }: Step): Splice[] {
  return splices.map((splice) => ({ ...splice, removed: splice.inserted, inserted: splice.removed }));
}

function sizeOf(steps: readonly Step[]): number {
  const splices = steps.flatMap((step) => step.splices);
  return splices.reduce((sum, { removed, inserted }) => sum + removed.length + inserted.length, 0);
}
