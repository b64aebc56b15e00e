import type { SaveFile } from './saveFormat';

type Summary = Readonly<SaveFile['summary']>;

/** A save as a list shows it. Save.dat has no name. `previous` is the save that this one replaced. */
export type SlotSummary = { readonly name?: string; readonly previous?: Summary } & (
  (Summary & { readonly savedAt: number }) | { readonly problem: string }
);

/** Where one game's saves are kept. Each method throws a SaveError when it fails. */
export interface SaveStore {
  read(slot: string | undefined): string;
  /** The save that the last `write` to this slot replaced. */
  readBackup(slot: string | undefined): string;
  write(slot: string | undefined, text: string): void;
  remove(slot: string | undefined): void;
  /** Newest first. `savedAt` is in milliseconds since 1970. */
  list(): { readonly name?: string; readonly savedAt: number }[];
}
