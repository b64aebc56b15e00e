import type { Status } from '../core/game';

/** A save as a list shows it. Save.dat has no name. */
export type SlotSummary = { readonly name?: string } & (
  | {
      readonly place: string;
      readonly score: string;
      readonly turn: number;
      readonly status: Status;
      readonly savedAt: number;
    }
  | { readonly problem: string }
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
