// The kinds of game. A new kind is added here and in planners.ts.

import { Adventure } from './adventure/adventure';
import type { AdventureEvent } from './adventure/rules/events';
import type { MomentEvent } from './adventure/view/momentView';
import type { ParsedWorld } from './adventure/loader/loadWorld';
import type { AdventureView } from './adventure/view/view';
import type { Game } from './core/game';
import type { MazeSource } from './core/source';
import type { MazeEvent } from './maze/rules/events';
import { Rescue } from './maze/rescue';
import type { MazeView } from './maze/view';

export type AnyEvent = AdventureEvent | MomentEvent | MazeEvent;
export type AnyView = AdventureView | MazeView;
export type AnyGame = Game<unknown, unknown, AnyView>;
export type LoadableSource = ParsedWorld | MazeSource;

/** @throws ContentError */
export function loadGame(source: LoadableSource): AnyGame {
  return source.kind === 'maze' ? Rescue.load(source) : Adventure.load(source);
}
