import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { PersistentSession } from '../../src-main/app/play/persistentSession';
import { InlineSolver } from '../../src-main/app/search/inlineSolver';
import { DataFolder } from '../../src-main/files/dataFolder';
import { PACKAGE_FOLDER } from '../../src-main/files/places';
import { type Figure, percentile } from './figure';

const ROUNDS = 21;

const walks = (turns: number): string[] => Array.from({ length: turns }, (_, turn) => (turn % 2 ? 'w' : 'e'));
const GAMES: Record<string, string[]> = {
  '500 turns': walks(500),
  '50,000 turns': walks(50_000),
  '30 lines of 200 moves': Array<string>(30).fill(walks(200).join('. ')),
};

/** The first autosave after a castle game is continued, each time in a new process, as after a launch. */
export async function benchAutosave(folder: string): Promise<Figure[]> {
  // Two levels below the package, like the command, so that it finds the castle.
  const outDir = join(PACKAGE_FOLDER, 'out', 'bench');
  await build({
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: true },
    build: { ssr: 'build/bench/firstAutosave.ts', outDir, rollupOptions: { output: { chunkFileNames: '[hash].js' } } },
  });
  const runs = Object.keys(GAMES).map((name) => ({ name, path: join(folder, name), ms: [] as number[], megabytes: 0 }));
  for (const { name, path } of runs) {
    const { catalog } = new DataFolder(path, console.error);
    const game = await PersistentSession.open(catalog, catalog.find('castle'), {
      how: 'new',
      solver: new InlineSolver(),
    });
    for (const line of GAMES[name]) await game.submit(line);
    game.flush();
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const run of runs) {
      const copy = `${run.path} ${round}`;
      cpSync(run.path, copy, { recursive: true });
      const printed = execFileSync(process.execPath, [join(outDir, 'firstAutosave.js'), copy], { encoding: 'utf8' });
      const { ms, megabytes } = JSON.parse(printed) as { ms: number; megabytes: number };
      run.ms.push(ms);
      run.megabytes = Math.max(run.megabytes, megabytes);
    }
  }
  rmSync(outDir, { recursive: true });
  const [short, ...long] = runs.map((run) => ({ ...run, median: percentile(run.ms, 0.5) }));
  return [
    { name: `First autosave after ${short.name}`, value: short.median, unit: 'ms' },
    ...long.flatMap(({ name, median, megabytes }) => [
      {
        name: `The same after ${name} (${median.toFixed(1)} ms)`,
        value: median / short.median,
        unit: '×',
        target: { atMost: 2 },
      },
      { name: `Peak memory after ${name}`, value: megabytes, unit: 'MB', target: { atMost: 150 } },
    ]),
  ];
}
