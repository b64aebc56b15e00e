import { expect, test } from 'vitest';
import { previewOfMoment } from '../../src-main/engine/authoring/momentPreview';
import { asBeats, asText, MOST_BEATS } from '../../src-renderer/editor/forms/beatsAndText';
import { likelyRoom } from '../../src-renderer/editor/picture/likelyRoom';
import { editing } from '../support/editor';

test('a text becomes a beat for each sentence, and the beats become the same text again', () => {
  const say = [{ when: { set: 'shy' }, say: 'No.' }, { say: '"Stop!" says he. You stop.\n\nHe goes.' }];
  const told = asBeats({ say });
  expect(told).toEqual({
    say: [say[0]],
    beats: [{ say: '"Stop!" says he.' }, { say: 'You stop.' }, { say: 'He goes.', paragraph: true }],
  });
  expect(asText(told)).toEqual({ say });
});

test('a text with more sentences than a moment has beats loses none', () => {
  const say = 'Tick. '.repeat(MOST_BEATS + 5).trim();
  expect(asBeats({ say }).beats).toHaveLength(MOST_BEATS);
  expect(asText(asBeats({ say }))).toEqual({ say });
});

test('a moment is previewed where its things are, lit, with its effects from the beat that shows them', () => {
  const { set, editor, data } = editing();
  set(['rooms', 1, 'dark'], true);
  set(['rules', 1], {
    on: 'rub key',
    needs: { carrying: 'key' },
    do: [{ move: 'key', to: 'nowhere' }],
    beats: [{ say: 'It glows,' }, { say: 'and is gone.' }],
    otherwise: { beats: [{ say: 'It squeaks.' }] },
  });
  const path = ['rules', 1, 'beats'];
  const shown = (at) =>
    previewOfMoment(editor.document.game, at, 1)?.map(({ text, picture }) => [text, picture.items.length]);
  expect(likelyRoom(data(), path)).toBe(1);
  expect(shown(path)).toEqual([
    ['It glows,', 1],
    ['and is gone.', 0],
  ]);
  expect(shown(['rules', 1, 'otherwise', 'beats'])).toEqual([['It squeaks.', 1]]);
  expect(shown(['rules', 0, 'beats'])).toBeUndefined();
});
