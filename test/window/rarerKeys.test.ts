import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { scratchFolder } from '../support/scratch';
import { worldFolder } from '../support/worldFolder';
import { room, thing } from '../support/worlds';
import { audit } from './axe';
import { launch } from './launch';
import { eventually } from './player';

const WORLD = {
  rooms: [{ ...room('hall'), details: { moon: 'It is full.' } }],
  things: [thing('boat', 'hall', { fixed: true, vehicle: true }), thing('bell', 'cat')],
  characters: [thing('cat', 'hall', { kind: 'roamer', route: ['hall', 'hall'], replies: { talk: 'Mew.' } })],
  verbs: [{ id: 'frobble' }],
  rules: [{ on: 'frobble', do: [{ points: 5, for: 'noise' }], end: 'won' }],
};

test("the forms write a world's rarer keys, and keep a verb that a rule needs", async () => {
  const data = scratchFolder();
  const folder = join(data, 'worlds', 'test');
  cpSync(worldFolder(WORLD), folder, { recursive: true });
  const world = () => parse(readFileSync(join(folder, 'World.yaml'), 'utf8'));
  const { page, player } = await launch({ data, size: [1280, 800] });
  const unfold = (title) => page.locator('summary', { hasText: title }).click();
  const tab = (name) => page.getByRole('tab', { name }).click();
  const write = async (label, text) => {
    await page.getByRole('textbox', { name: label }).fill(text);
    await page.keyboard.press('Tab');
  };
  await player.button('Make your own').click();
  await player.button('Edit', page.getByRole('listitem', { name: 'Test' })).click();

  await unfold('Scenery');
  await player.button(/moon$/).click();
  await player.button('Give it a picture or replies').click();
  await player.button('Choose a picture').click();
  await player.button('full moon').click();
  await unfold('More');
  await player.button('Change the picture').click();
  await player.button('Pose and place').click();
  await page.getByRole('combobox', { name: 'What to draw' }).selectOption('boat');
  await player.button(/^Draw it differently/).press('Enter');
  await page.getByRole('menuitem', { name: /^the player is in …/ }).press('Enter');
  await page.getByRole('group', { name: 'Version 1' }).getByRole('spinbutton', { name: 'Across' }).fill('20');
  await page.keyboard.press('Tab');
  await eventually(() => world().rooms[0].art?.staging.boat[0].x).toBe(20);
  await player.settled();
  await player.button('Flip').click();
  await player.button('Add a note').press('Enter');
  await write(/^A note/, 'Where it begins.');
  await audit(player, 'the staging of a room');
  await player.button(/^Add a passage out of the world/).click();
  await page.getByRole('menuitem', { name: 'west', exact: true }).click();
  await page.getByText('the outside, which ends the game').waitFor();

  await tab('Things');
  await unfold('More');
  await page.getByRole('checkbox', { name: /It is a seat/ }).click();

  await tab('Characters');
  await player.button('Let the player ask for it').press('Enter');
  await page.getByText('No rule or topic hands over').waitFor({ state: 'detached' });
  await page.getByRole('checkbox', { name: /^They wait a turn/ }).click();
  await write('The second time', 'Mrr.');
  await write('Time 3', 'Zzz.');
  await unfold('More');
  await write('When they leave', 'The cat slinks {direction}.');

  await tab('Rules');
  await write(/^The game says$/, 'You frobble. It is over.');
  await player.button('Tell it in pictures').press('Enter');
  await player.button('Its picture').last().press('Enter');
  await page.getByRole('combobox', { name: 'Sound' }).selectOption('gong');
  await page.getByRole('combobox', { name: 'Bring on or change' }).selectOption('player');
  await player.button('Listen').click();
  await player.button('the player').press('+');
  await audit(player, 'a moment');

  await tab('Story');
  await player.button(/^Add a paragraph/, page.getByRole('group', { name: 'On losing' })).press('Enter');
  await write(/^Further paragraph 1/, 'The cat stays.');
  await unfold('More');
  await write('The points for “noise”', 'frobbling');
  await write('Something to try, 1', 'purring?');
  await page.getByRole('spinbutton', { name: 'The best score' }).fill('9');
  await unfold('Your own verbs');
  await write(/^Other words for/, 'ululate, warble');
  await unfold('own sentences');
  await page.getByRole('searchbox', { name: 'Find a sentence to reword' }).fill('now pitch');
  await player.button('It is now pitch dark.').click();
  await write(/^In place of/, 'Out go the lights.');
  await player.button('Remove the verb “frobble”').click();
  await page.getByText('still uses the verb “frobble”').waitFor();
  await audit(player, 'the rarer keys of the story');

  await eventually(world).toMatchObject({
    rooms: [{ exits: { west: 'outside' }, details: { moon: { text: 'It is full.', icon: 'full-moon' } } }],
    things: [{ vehicle: [] }, {}],
    characters: [
      {
        replies: { talk: [{ say: 'Mew.', again: ['Mrr.', 'Zzz.'] }] },
        topics: { bell: { needs: { at: { bell: 'cat' } }, do: [{ move: 'bell', to: 'bag' }] } },
        lingers: true,
        lines: { leaves: 'The cat slinks {direction}.' },
      },
    ],
    rules: [{ beats: [{ say: 'You frobble.' }, { sound: 'gong', staging: { player: { x: 30, size: 1.1 } } }] }],
    endingNotes: { lost: [[{ say: 'The cat stays.' }]] },
    amusing: ['purring?'],
    score: { maximum: 9, reasons: { noise: 'frobbling' } },
    replies: { 'now-dark': 'Out go the lights.' },
  });
  expect(world().rooms[0].art.staging.boat, 'the spot that is drawn is the one that is changed').toEqual([
    { when: { in: 'hall' }, x: 20, facing: 'west' },
  ]);
  expect(readFileSync(join(folder, 'World.yaml'), 'utf8')).toContain('# Where it begins.\n  - id: hall');
  expect(world().verbs).toEqual([{ id: 'frobble', words: ['ululate', 'warble'] }]);
});
