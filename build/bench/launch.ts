import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { DataFolder } from '../../src-main/files/dataFolder';
import { type ElectronRuntime, rootFlags } from '../../src-main/files/electronRuntime';
import { InlineSolver } from '../../src-main/app/search/inlineSolver';
import { PACKAGE_FOLDER, RESOURCES_FOLDER } from '../../src-main/files/places';
import { PersistentSession } from '../../src-main/app/play/persistentSession';
import { solutionOf } from './command';
import { type Figure, percentile } from './figure';
import { memoryMegabytes } from './processes';

/** One launch varies by a fifth on a shared machine, and its memory hardly at all. */
const ROUNDS = { timed: Number(process.env.CPERIA_LAUNCHES ?? 45), weighed: 5 };
/** For the processes of one launch to be gone before the next. */
const BETWEEN_MS = 200;
const SETTLE_MS = 3000;
const WORLDS = 50;
const CROWDED = `title screen with ${WORLDS} more towers`;
const UNCACHED = 'tower, for the first time';

/** What can be used first: the command line below the story so far, the title screen's games, or the bare text box. */
const USABLE = 'body > input, body:has([role=log] p) input, [aria-label=Games] button';

/** Put before every program alike: says "usable" once a frame with that in it has been painted. */
const PROBE = `import { app } from 'electron';
app.once('web-contents-created', (_, page) => page.once('dom-ready', async () => {
  await page.mainFrame.executeJavaScript(\`new Promise((resolve) => {
    const look = () => requestAnimationFrame(document.querySelector('${USABLE}') ? () => setTimeout(resolve) : look);
    look();
  })\`);
  console.log('usable');
}));`;

const BARE = `import { app, BrowserWindow } from 'electron';
app.setPath('userData', import.meta.dirname + '/bare-profile');
app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 800 }).loadFile(import.meta.dirname + '/bare.html'));`;

/** Takes one figure from a program that has just become usable. */
type Measure = (pid: number, milliseconds: number) => Promise<number> | number;

const time: Measure = (_, milliseconds) => milliseconds;

const weigh: Measure = async (pid) => {
  await pause(SETTLE_MS);
  return memoryMegabytes(pid);
};

const untilAllRead =
  (data: string): Measure =>
  async () => {
    const [worlds, summaries] = [
      new DataFolder(data, console.error).files.worlds(),
      join(data, 'cache', 'summaries.json'),
    ];
    while (!existsSync(summaries) || (JSON.parse(readFileSync(summaries, 'utf8')) as unknown[]).length < worlds.length)
      await pause(500);
    return 0;
  };

async function launch(electron: ElectronRuntime, args: readonly string[], measure: Measure): Promise<number> {
  const started = performance.now();
  const child = spawn(electron.program, [...args, ...rootFlags(), '--disable-gpu'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(child, 'exit');
  await Promise.race([once(child.stdout, 'data'), exited.then(() => Promise.reject(new Error('Electron stopped.')))]);
  const value = await measure(child.pid as number, performance.now() - started);
  child.kill();
  await exited;
  await pause(BETWEEN_MS);
  return value;
}

/** A copy of the tower whose World.yaml is like no other. */
function editedTower(path: string): string {
  cpSync(join(RESOURCES_FOLDER, 'worlds/tower'), path, { recursive: true });
  appendFileSync(join(path, 'World.yaml'), `# ${path}\n`);
  return path;
}

/** A data folder in which the tower has been played nearly to its end. */
async function withTowerUnderWay(path: string): Promise<string> {
  const { catalog } = new DataFolder(path, console.error);
  const game = await PersistentSession.open(catalog, catalog.find('tower'), { how: 'new', solver: new InlineSolver() });
  for (const line of solutionOf('tower').slice(0, -5)) await game.submit(line);
  game.flush();
  return path;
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
  const ours = probed('ours.mjs', join(PACKAGE_FOLDER, 'out/main/index.js'));
  const fresh = [ours, `--data=${join(folder, 'fresh')}`];
  const underWay = [ours, `--data=${await withTowerUnderWay(join(folder, 'under-way'))}`];
  const targeted: Record<string, string[]> = {
    'title screen': underWay,
    castle: [...fresh, '--play=castle'],
    tower: [...fresh, '--play=tower'],
    'tower continued': [...underWay, '--play=tower'],
    "a player's edited tower": [...fresh, `--play=${editedTower(join(folder, 'copy'))}`],
    'largest maze': [...fresh, '--play=rescue/23'],
  };
  const crowded = await withTowerUnderWay(join(folder, 'crowded'));
  for (let count = 1; count <= WORLDS; count++) editedTower(join(crowded, 'worlds', `tower-${count}`));
  const programs = {
    bare: [probed('bare.mjs', write('bare-main.mjs', BARE))],
    ...targeted,
    [CROWDED]: [ours, `--data=${crowded}`],
    [UNCACHED]: [ours, `--data=${join(folder, 'uncached')}`, '--play=tower'],
  };

  const compared = async (what: string, measure: Measure, rounds: number, unit: string, atMost: number) => {
    const runs = Object.entries(programs).map(([name, args]) => ({ name, args, values: [] as number[] }));
    for (let round = 0; round < rounds; round++) {
      rmSync(join(folder, 'uncached', 'cache'), { recursive: true, force: true });
      for (const { args, values } of runs) values.push(await launch(electron, args, measure));
    }
    const [bare, ...rest] = runs.map(({ name, values }) => ({ name, median: percentile(values, 0.5) }));
    return [
      { name: `${what}, bare Electron window`, value: bare.median, unit },
      ...rest.map(({ name, median }): Figure => {
        const label = `${what}, ${name} (${Math.round(median)} ${unit})`;
        if (name !== CROWDED || measure !== time)
          return {
            name: label,
            value: median / bare.median,
            unit: '× bare',
            target: name in targeted ? { atMost } : undefined,
          };
        return { name: label, value: median / rest[0].median, unit: '× none', target: { atMost: 1.2 } };
      }),
    ];
  };

  // A first launch makes the profile and fills the caches, which for the title screen takes until every world is read.
  for (const args of Object.values(programs)) {
    const isTitle = args.length === 2;
    await launch(electron, args, isTitle ? untilAllRead(args[1].slice('--data='.length)) : time);
  }
  return [
    ...(await compared('Launch', time, ROUNDS.timed, 'ms', 1.3)),
    ...(await compared('Memory', weigh, ROUNDS.weighed, 'MB', 1.15)),
  ];
}
