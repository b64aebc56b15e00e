import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { type ElectronRuntime, rootFlags } from '../../src-main/files/electronRuntime';
import { PACKAGE_FOLDER } from '../../src-main/files/places';
import { type Figure, percentile } from './figure';
import { cpuSeconds, memoryMegabytes } from './processes';

const ROUNDS = 9;
const SETTLE_MS = 3000;
const IDLE_MS = 20_000;

/** Put before both programs alike: says "usable" once a frame with the command line in it has been painted. */
const PROBE = `import { app } from 'electron';
app.once('web-contents-created', (_, page) => page.once('dom-ready', async () => {
  await page.mainFrame.executeJavaScript(\`new Promise((resolve) => {
    const look = () => requestAnimationFrame(document.querySelector('input') ? () => setTimeout(resolve) : look);
    look();
  })\`);
  console.log('usable');
}));`;

const BARE = `import { app, BrowserWindow } from 'electron';
app.setPath('userData', import.meta.dirname + '/bare-profile');
app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 800 }).loadFile(import.meta.dirname + '/bare.html'));`;

interface Launch {
  readonly milliseconds: number;
  readonly megabytes: number;
  readonly idlePercent: number;
}

async function launch(electron: ElectronRuntime, args: readonly string[], idleMs: number): Promise<Launch> {
  const started = performance.now();
  const child = spawn(electron.program, [...args, ...rootFlags(), '--disable-gpu'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(child, 'exit');
  await Promise.race([once(child.stdout, 'data'), exited.then(() => Promise.reject(new Error('Electron stopped.')))]);
  const milliseconds = performance.now() - started;
  const pid = child.pid as number;
  await pause(SETTLE_MS);
  const [megabytes, busy] = [memoryMegabytes(pid), cpuSeconds(pid)];
  await pause(idleMs);
  const idlePercent = (100 * (cpuSeconds(pid) - busy)) / (idleMs / 1000);
  child.kill();
  await exited;
  return { milliseconds, megabytes, idlePercent };
}

/** CPeria beside a bare Electron window with one text box, taking turns so that both meet the same machine. */
export async function benchLaunch(electron: ElectronRuntime, folder: string): Promise<Figure[]> {
  const write = (name: string, text: string): string => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  const probed = (name: string, main: string): string =>
    write(name, `import './probe.mjs';\nimport '${pathToFileURL(main)}';`);
  write('probe.mjs', PROBE);
  write('bare.html', '<!doctype html><input autofocus>');
  const ours = [probed('ours.mjs', join(PACKAGE_FOLDER, 'out/main/index.js')), `--data=${join(folder, 'data')}`];
  const programs: Record<string, string[]> = {
    bare: [probed('bare.mjs', write('bare-main.mjs', BARE))],
    castle: [...ours, '--play=castle'],
    tower: [...ours, '--play=tower'],
  };

  const runs = new Map(Object.keys(programs).map((name) => [name, [] as Launch[]]));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [name, args] of Object.entries(programs)) {
      const run = await launch(electron, args, round === ROUNDS && name === 'castle' ? IDLE_MS : 0);
      // The first round fills the disk's cache and makes the profiles.
      if (round > 0) runs.get(name)?.push(run);
    }
  }
  const median = (name: string, field: keyof Launch): number =>
    percentile(
      (runs.get(name) ?? []).map((run) => run[field]),
      0.5,
    );
  const compared = (what: string, field: keyof Launch, unit: string, atMost: number): Figure[] => [
    { name: `${what}, bare Electron window`, value: median('bare', field), unit },
    ...['castle', 'tower'].flatMap((game) => [
      { name: `${what}, ${game}`, value: median(game, field), unit },
      {
        name: `${what}, ${game} against bare`,
        value: median(game, field) / median('bare', field),
        unit: '×',
        target: { atMost },
      },
    ]),
  ];
  return [
    ...compared('Launch to a usable command line', 'milliseconds', 'ms', 1.3),
    ...compared('Memory (PSS, all processes)', 'megabytes', 'MB', 1.15),
    { name: 'Idle', value: runs.get('castle')?.at(-1)?.idlePercent ?? NaN, unit: '% of a core', target: { atMost: 1 } },
  ];
}
