import type { Passage } from '../../engine/core/text/passage';
import type { AnyEvent, AnyView } from '../../engine/games';
import type { ClickAction, ClickPreview } from '../../engine/maze/clickPreview';
import type { Square } from '../../engine/maze/view';

/** Where a replay begins: at the start of the game, or at the player's position. */
export type ReplayOrigin = 'start' | 'here';

export interface ReplayFrame {
  readonly view: AnyView;
  /** Those of the last command. */
  readonly events: readonly AnyEvent[];
  readonly passages: readonly Passage[];
}

/** What would happen in the open game. No call changes the game. */
export interface PreviewCalls {
  previewClick(square: Square, action: ClickAction): ClickPreview;
  /** A recorded win of the open maze as single keys, or nothing if it no longer wins. */
  keysOfWin(commands: readonly string[]): string[] | undefined;
  /** The position that these commands lead to. */
  replayFrame(origin: ReplayOrigin, commands: readonly string[]): ReplayFrame;
}
