// npm run screenshots: makes the README's pictures from the real window.

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import type { ElectronRuntime } from '../src-main/files/electronRuntime';
import { PACKAGE_FOLDER } from '../src-main/files/places';
import { provideElectron } from './electron';
import { build, moveToScreen } from './tools';
import { openWindow } from './window';

const SIZE = { width: 1280, height: 800 };
const MAZE = '19-cell-block';

interface Shot {
  readonly game: string;
  readonly lines: readonly string[];
  /** A last touch, such as opening a menu. */
  readonly pose?: (page: Page) => Promise<void>;
}

const read = (path: string): string => readFileSync(join(PACKAGE_FOLDER, path), 'utf8');
const upTo = (lines: string[], last: RegExp, more = 0): string[] =>
  lines.slice(0, lines.findIndex((line) => last.test(line)) + 1 + more);

const towerWin = read('test/transcripts/tower/full-score.txt').match(/(?<=^> ).*/gm) ?? [];
const mazeWin: string[] = JSON.parse(read('resources/maps/notes.json'))[MAZE].solution.split(' ');

const SHOTS: Readonly<Record<string, Shot>> = {
  castle: {
    game: 'castle',
    lines: ['s', 'pick chalice', 'n', 'e', 'pick egg', 'e', 'pick shield', 'w', 'move south', 'examine statues'],
    pose: (page) => page.locator('svg [data-noun=medusa]').click(),
  },
  tower: { game: 'tower', lines: upTo(towerWin, /^(give|show) .*flower to/, -1) },
  rescue: { game: `rescue/${MAZE}`, lines: upTo(mazeWin, /^b/, 2) },
};

async function take(electron: ElectronRuntime, name: string, { game, lines, pose }: Shot): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), 'cperia-picture-'));
  const app = await openWindow(electron, data, game);
  try {
    const page = await app.firstWindow();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await app.evaluate(
      ({ BrowserWindow }, { width, height }) => BrowserWindow.getAllWindows()[0].setContentSize(width, height),
      SIZE,
    );
    const commandLine = page.getByRole('textbox', { name: 'Command' });
    for (const [index, line] of lines.entries()) {
      await commandLine.fill(line);
      await commandLine.press('Enter');
      await page.locator(`[data-exchange="${index + 1}"]`).waitFor();
    }
    await pose?.(page);
    await page.waitForTimeout(1000);
    await page.screenshot({ path: join(PACKAGE_FOLDER, 'docs', 'pictures', `${name}.png`) });
    console.log(`docs/pictures/${name}.png`);
  } finally {
    await app.close();
    rmSync(data, { recursive: true, force: true, maxRetries: 5 });
  }
}

const electron = moveToScreen() && provideElectron();
if (!electron) {
  console.error('The pictures need Electron, and a display or Xvfb.');
  process.exit(1);
}
build();
for (const [name, shot] of Object.entries(SHOTS)) await take(electron, name, shot);
