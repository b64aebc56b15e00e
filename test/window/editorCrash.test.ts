import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch';
import { launch, onFrame } from './launch';
import { eventually } from './player';

test('neither killing the program nor closing its window loses what is being typed, or the way to undo it', async () => {
  const data = scratchFolder();
  const folder = join(data, 'worlds', 'house');
  cpSync('resources/starter', folder, { recursive: true });
  const text = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');
  const edit = async () => {
    const window = await launch({ data });
    await window.player.button('Make your own').click();
    await window.player.button('Edit').click();
    return { ...window, name: window.page.getByRole('textbox', { name: 'Name', exact: true }) };
  };

  const killed = await edit();
  await killed.player.button('Add a room east of Dusty Hall').click();
  await killed.page.locator('input:focus').fill('Scullery');
  // A name is not saved until it is left, so only the note of it can bring it back.
  await eventually(() => text(join(data, 'edits', 'world-house.pending'))).toContain('Scullery');
  killed.app.process().kill('SIGKILL');
  await killed.app.waitForEvent('close');
  expect(text(join(folder, 'World.yaml'))).not.toContain('Scullery');

  const closed = await edit();
  await closed.page.getByText('Your last typing was kept').waitFor();
  expect(text(join(folder, 'World.yaml'))).toContain('name: Scullery');
  for (let step = 0; step < 2; step++) await closed.player.button('Undo').click();
  await eventually(() => text(join(folder, 'World.yaml'))).toBe(text('resources/starter/World.yaml'));
  await closed.name.fill('Porch');
  await Promise.all([closed.app.waitForEvent('close'), onFrame(closed.app, (frame) => frame.close())]);
  expect(text(join(folder, 'World.yaml'))).toContain('name: Porch');
});
