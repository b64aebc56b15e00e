import type { GameView } from '../../src-main/engine/game';
import type { Passage } from '../../src-main/engine/text/passage';

/** The passages that say no more than the room's own page does of the place and its exits. */
export function restatedBy(view: GameView, passages: readonly Passage[]): Passage[] {
  if (view.kind !== 'adventure' || view.ending) return [];
  const sentences = [view.room.description, ...view.room.notes, ...view.exits.map(({ sentence }) => sentence)];
  return passages.filter(
    ({ style, text }) =>
      style === 'prose' && sentences.reduce((rest, said) => rest.replace(said, ''), text).trim() === '',
  );
}
