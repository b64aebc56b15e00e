import type { AnyView } from '../../src-main/engine/games';
import type { Passage } from '../../src-main/engine/core/text/passage';

/** The passages that say no more than the layout beside the console does of the room and its exits, or of the ending. */
export function duplicatedPassages(view: AnyView, passages: readonly Passage[]): Passage[] {
  if (view.kind !== 'adventure') return [];
  const { ending } = view;
  if (ending) return passages.filter(({ text }) => ending.text.includes(text));
  const sentences = [view.room.description, ...view.room.notes, ...view.exits.map(({ sentence }) => sentence)];
  return passages.filter(
    ({ style, text }) =>
      style === 'prose' && sentences.reduce((rest, said) => rest.replace(said, ''), text).trim() === '',
  );
}
