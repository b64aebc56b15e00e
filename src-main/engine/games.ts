import { Adventure } from './adventure/adventure';
import type { Game } from './game';
import { Rescue } from './maze/rescue';
import type { GameSource } from './source';

/** @throws ContentError */
export function loadGame(source: GameSource): Game {
  return source.kind === 'maze' ? Rescue.load(source) : Adventure.load(source);
}
