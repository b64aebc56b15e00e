import { expect, test } from 'vitest';
import { audit } from './axe';
import { launch } from './launch';
import { eventually } from './player';

test('talking shows the speaker beside topics that can be clicked, until something else is done', async () => {
  const { page, player } = await launch({ play: 'tower' });
  const topics = page.getByRole('group', { name: 'Say to gargoyle' });
  await player.choose(page.locator('button[data-noun="gargoyle"]').first(), 'Talk');
  await player.click(topics.getByRole('button', { name: /Will you let me in/ }));
  await eventually(() => page.getByRole('log').innerText()).toContain('You just be a delivery');
  expect(await topics.innerText()).toMatch(/let me in\?”\s*\(asked\)[^]*5\.\s*“How do you tell a hero/);
  await audit(player, 'a conversation');

  await player.type('drop sword');
  await topics.waitFor({ state: 'hidden' });
  await player.heading('Outside the Gate').waitFor();
});
