import * as z from 'zod/mini';
import type { JsonFile } from './jsonFile';

const idsIn = (stored: unknown): string[] => z.array(z.string()).safeParse(stored).data ?? [];

/** The endings that the player has reached in each adventure, in any game of it. */
export class EndingsFound {
  constructor(private readonly file: JsonFile) {}

  /** Their ids, by the adventure's `saveName`. */
  all(): Map<string, string[]> {
    return new Map(Object.entries(this.file.read()).map(([saveName, stored]) => [saveName, idsIn(stored)]));
  }

  /** @returns whether it is a new one */
  add(saveName: string, ending: string): boolean {
    if (this.all().get(saveName)?.includes(ending)) return false;
    this.file.update((stored) => ({ [saveName]: [...new Set([...idsIn(stored[saveName]), ending])] }));
    return true;
  }
}
