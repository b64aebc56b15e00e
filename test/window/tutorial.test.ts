import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch';
import { launch } from './launch';
import { eventually } from './player';

const tutorial = readFileSync('docs/tutorial.md', 'utf8');
const commands = /```commands\n([^]*?)\n```/.exec(tutorial)[1].split('\n');
const inBold = [...tutorial.matchAll(/\*\*(.+?)\*\*/g)].map(([, words]) => words);

test('the tutorial, followed as printed, builds five rooms that are won and exported', async () => {
  const { app, page, player } = await launch({ size: [1280, 800] });
  const exported = join(scratchFolder(), 'lighthouse.html');
  await app.evaluate(({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ filePath })), exported);

  const used = new Set();
  const control = (role, name) => {
    used.add(name);
    return page.getByRole(role, { name, exact: !['radio', 'menuitem'].includes(role) });
  };
  const click = (name, role = 'button') => control(role, name).click();
  const choose = (name, label) => control('combobox', name).selectOption({ label });
  const write = async (name, text) => {
    expect(tutorial).toContain(`\`${text}\``);
    await control('textbox', name).fill(text);
    await control('textbox', name).blur();
  };
  const card = (title) => (used.add(title), page.getByRole('dialog').getByText(title, { exact: true }).click());
  const verdict = (text) => (used.add(text), player.region('Verdict').getByText(text).waitFor());
  const onMap = (name) => player.button(name, page.getByRole('group', { name: 'Map' }));
  const inList = (name) => player.button(name, page.getByRole('navigation', { name: 'List' }));
  /** What has just been made has the cursor in its name. */
  const name = async (text) => {
    await eventually(() => player.hasFocus(control('textbox', 'Name'))).toBe(true);
    await write('Name', text);
  };
  const addPuzzle = async (title, ...answers) => {
    await click('Map', 'tab');
    await click('Add a puzzle');
    await card(title);
    for (const [index, answer] of answers.entries()) {
      const field = page.getByRole('dialog').locator('input, select').nth(index);
      await (/^[A-Z]/.test(answer) ? field.selectOption({ label: answer }) : field.fill(answer));
    }
    await click('Add it');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
  };

  await click('Make your own');
  await click('New world');
  await write('Title', 'The Dark Lighthouse');
  expect(await control('radio', 'An empty room').isChecked()).toBe(true);
  await click('Make it');
  await player.heading('Tutorial: a world of your own').waitFor();
  await click('Help');

  await write('Name', 'Yard');
  await write('Description', 'Above you stands the lighthouse, as dark as a boot.');
  await click('Add a room west of Yard');
  await name('Beach');
  await click('Add a room north of Yard');
  await name('Kitchen');
  await click('Room below');
  await name('Cellar');
  await click('Ground floor');
  await click('Room above');
  await name('Lamp Room');

  await click('Ground floor');
  await onMap(/^Beach/).click();
  await click('Change the picture');
  await click('Places');
  await click('shore');
  await click('Furniture');
  await control('button', 'lighthouse').dragTo(player.region('Picture of Beach').locator('.frame'));
  await player.button('Bigger').waitFor();
  await click('Back to the map');

  await onMap(/^From Yard, north/).click();
  await control('radio', 'A locked door').locator('..').click();
  await choose('The key starts', 'in Beach');

  await addPuzzle('A dark room', 'Cellar', 'lantern', 'Yard');
  await addPuzzle('A locked chest', 'sea chest', 'Cellar', 'box of matches', 'small key', 'Kitchen');
  await addPuzzle('A swap', 'cat', 'Kitchen', 'herring', 'Beach', 'small key');
  await click('Rules', 'tab');
  await write('The game says', 'The cat rises for the herring. She was sitting on a key.');
  await click('Characters', 'tab');
  await write('What they say when talked to, version 1', 'She looks at her empty dish, and then at you.');
  await control('button', 'Add a topic').waitFor();

  await verdict('Cannot be won yet');
  await click('Things', 'tab');
  await click('New thing');
  await name('great lamp');
  await choose('It starts', 'in Lamp Room');
  await click('It can be carried', 'checkbox');
  await write('Its sentence in the room', 'The great lamp stands cold.');
  await click('Add a rule');
  await click('Add a condition');
  await click('the player has …', 'menuitem');
  await choose('Which', 'the box of matches');
  await control('button', 'Add an effect').first().click();
  await click('end the game: win, lose or die', 'menuitem');
  await write('The game says', 'The third match catches, and a beam swings out across the sea.');
  await verdict('Can be won');
  await verdict('No dead end found');

  await click('Things', 'tab');
  await inList(/^herring/).click();
  await click('It can be eaten', 'checkbox');
  await click('Proof', 'tab');
  await click('Play into it');
  await eventually(() => player.lines()).toContain('eat herring');
  await click('Back to the editor');
  await click('Undo');
  await verdict('No dead end found');

  await click('Story', 'tab');
  await write('The opening', 'A ship is coming, and the lighthouse is dark.');
  await write('On winning', 'The ship turns away from the rocks. The cat takes the credit.');
  await click('Play');
  await player.commandLine.waitFor();
  expect(await player.type(...commands)).toContain('The cat takes the credit.');
  await click('Back to the editor');
  await click('Share');
  await card('Save as a web page');
  await eventually(() => existsSync(exported)).toBe(true);

  expect(inBold.filter((words) => !used.has(words))).toEqual([]);
});
