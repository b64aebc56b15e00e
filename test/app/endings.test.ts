import { expect, test } from 'vitest';
import { plainText } from '../../src-main/engine/core/text/passage';
import { HOUSE, MemoryGameFiles, startInMemory } from '../support/memory';

const HAUNTED = `${HOUSE}  - { on: eat bell, end: tin }
endings:
  tin: { result: dead, title: Tin Ear, text: It disagrees with you. }
amusing: [eating the bell?]
`;
const start = () => startInMemory({ files: new MemoryGameFiles({ house: HAUNTED }) });
const reply = async (game, line) => plainText((await game.submit(line)).passages);
const card = async (program) => (await program.mainMenu()).worlds[0];

test('each ending is counted once, out of those that the world uses, and is kept for the title screen', async () => {
  const program = start();
  const game = await program.open('house');
  expect(await reply(game, 'north. eat bell')).toContain('You have found 1 of the 2 endings.');
  expect(await reply(game, 'undo. north. eat bell')).not.toContain('endings');
  expect(await card(startInMemory(program))).toMatchObject({ endingsFound: ['Tin Ear'], endings: { length: 2 } });
  expect(await reply(game, 'restart. north. ring bell')).toContain('You have found all 2 endings.');
});

test("a script's endings are not the player's", async () => {
  const program = start();
  await (await program.open('house', 'scripted')).submit('north. ring bell');
  expect((await card(program)).endingsFound).toEqual([]);
});

test('AMUSING is offered after a win, and gives nothing away before one', async () => {
  const game = await start().open('house');
  expect(await reply(game, 'amusing')).not.toContain('bell');
  expect(await reply(game, 'north. eat bell')).not.toContain('AMUSING');
  expect(await reply(game, 'amusing')).not.toContain('bell');
  expect(await reply(game, 'restart. north. ring bell')).toContain('AMUSING lists');
  expect(await reply(game, 'amusing')).toBe('Have you tried…\n• eating the bell?');
});

const NOTED = `${HOUSE}  - { on: rub bell, do: [{ set: rubbed }], say: It shines. }
endingNotes:
  won:
    - - { when: { set: rubbed }, say: The bell is bright. }
      - { say: The bell is dull. }
    - - { when: { set: rubbed }, say: Your sleeve is black. }
    - So it ends.
`;

test.each([
  ['north. ring bell', '\n\nThe bell is dull.\n\nSo it ends.'],
  ['north. rub bell. ring bell', '\n\nThe bell is bright.\n\nYour sleeve is black.\n\nSo it ends.'],
])('after "%s", the ending has the notes that hold, in the log and on the last page', async (line, notes) => {
  const game = await startInMemory({ files: new MemoryGameFiles({ house: NOTED }) }).open('house');
  const { passages } = await game.submit(line);
  expect(passages.find(({ style }) => style === 'ending').text.slice(-notes.length)).toBe(notes);
  expect(game.session.view.ending.text.slice(-notes.length)).toBe(notes);
});
