import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cperia, playJson } from '../support/cperia';
import { castleCopy, put } from '../support/disk';
import { scratchFolder } from '../support/scratch';
import { edit } from '../support/workshop';
import { eventually } from '../window/player';
import { exported, profile } from './browser';

const solutionOf = (game) => cperia(['solve', game]).stdout.trimEnd().split('\n');
const turnOf = (page) =>
  page.evaluate(async () => (await globalThis.cperia.call('send', 'score')).snapshot.standing.turn);

async function reload({ page, player }) {
  await page.reload();
  await player.commandLine.waitFor();
}

it('the tower is won offline, with the guide on a worker and a reload half way', async () => {
  const tab = await (await profile()).open(exported('tower'));
  const { page, player } = tab;
  const plan = solutionOf('tower');
  const half = plan.length >> 1;
  for (let at = 0; at < half; at += 10) await player.type(plan.slice(at, Math.min(half, at + 10)).join('. '));
  const turn = await turnOf(page);
  await reload(tab);
  expect([turn > 0, await turnOf(page)]).toEqual([true, turn]);
  expect(await player.type('winnable')).toContain('Yes, you can still win.');
  expect(page.workers()).toHaveLength(1);
  expect(await player.type('invnetory')).toContain('inventory');
  await player.type('undo', 'redo');
  for (let at = half; at < plan.length; at += 10) await player.type(plan.slice(at, at + 10).join('. '));
  expect(await player.type('winnable')).toContain('You have already won.');
});

it('each game keeps its own progress, and two tabs of one lose nothing', async () => {
  const { open } = await profile();
  const [castle, other] = [exported('castle'), exported('resources/starter')];
  const [first, second] = [await open(castle), await open(castle)];
  await first.page.bringToFront();
  await first.player.type('east. east. pick shield', 'exit');
  await first.page.close({ runBeforeUnload: true });
  await second.player.type('south');
  await second.page.getByRole('alert').getByText('LOAD KEPT GAME').waitFor();
  expect(await second.player.type('load kept game')).toContain('Armoury');
  expect(await turnOf((await open(other)).page)).toBe(0);
});

it('Save.dat passes from the page to the desktop and back, and any other file is refused with the cause', async () => {
  const { page, player } = await (await profile()).open(exported('castle'));
  const data = scratchFolder();
  const saveDat = join(data, 'saves/castle/Save.dat');
  await player.type('east. pick egg');
  await player.button('Load').click();
  const [download] = await Promise.all([page.waitForEvent('download'), player.button('Save to a file').click()]);
  expect(download.suggestedFilename()).toBe('Save.dat');
  await download.saveAs(saveDat);
  expect(playJson('castle', ['load', 'east', 'save'], { data }).at(-1)).toMatchObject({ room: '3', bag: ['egg'] });

  const choose = async (path) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), player.button('Load a file').click()]);
    await chooser.setFiles(path);
  };
  await player.button('Load').click();
  await choose(put(join(data, 'notes.dat'), 'milk, eggs'));
  await page.getByText('That file was not loaded, because the file is not a CPeria save.').waitFor();
  await choose(saveDat);
  await eventually(() => player.room()).toBe('Armoury');
});

describe('the player is told, and play goes on,', () => {
  it('when storage is full', async () => {
    const { page, player } = await (await profile()).open(exported('castle'));
    await page.evaluate(() => {
      for (let [size, count] = [2 ** 20, 0]; size >= 1; size >>= 1) {
        try {
          for (;;) localStorage.setItem(`${count++}`, 'x'.repeat(size));
        } catch {
          continue;
        }
      }
    });
    await player.type('east');
    await page.getByRole('alert').getByText("not being saved, because this browser's storage is full").waitFor();
    expect(await player.type('save')).toContain('storage is full');
    expect(await player.type('east')).toContain('Armoury');
  });

  it('when a sandboxed frame refuses storage, where the guide still works', async () => {
    const game = exported('castle');
    const site = put(
      join(game, '../site.html'),
      '<iframe src="game.html" sandbox="allow-scripts" width="1200" height="750"></iframe>',
    );
    const frame = (await (await profile()).open(site, game)).page.frameLocator('iframe');
    await frame.getByRole('alert').getByText('nowhere to keep your progress').waitFor();
    await frame.getByRole('textbox', { name: 'Command' }).fill('east. save. winnable');
    await frame.getByRole('textbox', { name: 'Command' }).press('Enter');
    await frame.getByRole('log').getByText('Yes, you can still win.').waitFor();
  });
});

it("a world's text stays text, and its pictures travel with it", async () => {
  const nasty = `</script><script>globalThis.ran = 1</script><!-- $& $' {{contents}} {{title}} <img src=x> &amp;`;
  const world = castleCopy();
  put(join(world, 'Start.txt'), nasty);
  edit(
    world,
    'World.yaml',
    /^title: .*/m.exec(readFileSync(join(world, 'World.yaml'), 'utf8'))[0],
    () => `title: "</title>${nasty}"`,
  );
  edit(world, 'World.yaml', '    name: Gatehouse', '    name: Gatehouse\n    picture: gate.png');
  put(join(world, 'gate.png'), readFileSync('build/icon.png'));
  const path = exported(world);
  expect(readFileSync(path, 'utf8')).not.toContain(world);
  const { page } = await (await profile()).open(path);
  await page.getByRole('log').getByText(nasty, { exact: true }).waitFor();
  await page.locator('[href^="data:image/png"], [src^="data:image/png"]').first().waitFor();
  expect([await page.title(), await page.evaluate(() => globalThis.ran)]).toEqual([
    expect.stringContaining(nasty),
    undefined,
  ]);
});

it('the page runs no script but its own, and carries its licences', async () => {
  const path = exported('rescue/1');
  const html = readFileSync(path, 'utf8');
  expect(html).toMatch(/Content-Security-Policy" content="default-src 'none'; script-src( 'sha256-[^']+'){3};/);
  const { player } = await (await profile()).open(path);
  await player.type(solutionOf('rescue/1').join(' '));
  const licences = await player.page.locator('#cperia-notices').textContent();
  expect(licences).toMatch(/MIT License[^]*Kevin Atkinson[^]*SIL Open Font License[^]*svelte/);
  expect(await player.type('winnable')).toContain('You have already won.');
});
