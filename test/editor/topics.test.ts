import { expect, test } from 'vitest';
import { PLACEHOLDERS } from '../../src-main/engine/authoring/world/placeholders';
import { editing } from '../support/editor';

function questionsAfter(ask, names) {
  const { edit, data } = editing(undefined, {
    'World.yaml': `format: 2
id: w
title: W
rooms:
  - { id: hall, name: Hall }
characters:
  - { id: cook, kind: bystander, name: cook, in: hall, text: Hot., topics: { this place: { ask: ${ask}, say: Hm. } } }
`,
    'Rooms.txt': 'hall: A hall.\n',
  });
  return names.map((name) => {
    edit({ kind: 'rename', path: ['characters', 0, 'topics', Object.keys(data().characters[0].topics)[0]], name });
    return data().characters[0].topics[name].ask;
  });
}

test("a topic's button follows its subject until the author writes one", () => {
  expect(questionsAfter(`"${PLACEHOLDERS.question}"`, ['hat, cap', 'Mabel', 'your ship'])).toEqual([
    'Tell me about the hat.',
    'Tell me about Mabel.',
    'Tell me about your ship.',
  ]);
  expect(questionsAfter('Nice hat.', ['hat'])).toEqual(['Nice hat.']);
});
