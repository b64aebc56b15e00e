import { CPeriaError } from './errors';
import type { Game } from './game';
import { Rescue } from './maze/rescue';
import type { GameSource } from './source';

/** @throws ContentError */
export function loadGame(source: GameSource): Game {
  if (source.kind === 'maze') return Rescue.load(source);
  throw new CPeriaError('Adventures cannot be loaded yet.');
}
