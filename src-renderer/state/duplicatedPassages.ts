import type { GameSnapshot } from '../../src-main/app/protocol/play';
import type { Passage } from '../../src-main/engine/core/text/passage';

/** The passages that say no more than the rest of the screen does. */
export function duplicatedPassages({ view, title, standing }: GameSnapshot, passages: readonly Passage[]): Passage[] {
  if (view.kind === 'maze')
    return passages.filter(({ text }) => [title, view.blurb, standing.scoreSentence].includes(text));
  const { ending } = view;
  if (ending) return passages.filter(({ text }) => text === ending.title || ending.text.includes(text));
  const sentences = [view.room.description, ...view.room.notes, ...view.exits.map(({ sentence }) => sentence)];
  return passages.filter(
    ({ style, text }) =>
      style === 'prose' && sentences.reduce((rest, said) => rest.replace(said, ''), text).trim() === '',
  );
}
