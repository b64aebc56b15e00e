// npm run bench -- [--only PART,PART] [MAP…]

import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { ElectronRuntime } from '../src-main/files/electronRuntime';
import { benchAdventures } from './bench/adventures';
import { benchAutosave } from './bench/autosave';
import { benchEditor } from './bench/editor';
import { benchEngine } from './bench/engine';
import type { Figure } from './bench/figure';
import { benchIdle } from './bench/idle';
import { benchLaunch } from './bench/launch';
import { benchMazes } from './bench/mazes';
import { benchPages } from './bench/pages';
import { benchSound } from './bench/sound';
import { benchTurns } from './bench/turns';
import { provideElectron } from './electron';
import { build, moveToScreen } from './tools';

const { values, positionals: maps } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true });

const hasScreen = moveToScreen();

function inWindow(measure: (electron: ElectronRuntime, folder: string) => Promise<Figure[]>) {
  return (folder: string): Promise<Figure[]> | Figure[] => {
    const electron = hasScreen && process.platform === 'linux' ? provideElectron() : undefined;
    if (!electron) console.log('Not measured: this part needs Linux, a display or Xvfb, and Electron.');
    return electron ? measure(electron, folder) : [];
  };
}

const PARTS: Record<string, (folder: string) => Figure[] | Promise<Figure[]>> = {
  launch: inWindow(benchLaunch),
  turns: inWindow(benchTurns),
  idle: inWindow(benchIdle),
  sound: benchSound,
  editor: inWindow(benchEditor),
  engine: benchEngine,
  pages: benchPages,
  autosave: benchAutosave,
  adventures: benchAdventures,
  mazes: () => benchMazes(maps),
};

function row({ name, value, unit, target }: Figure): string {
  const round = (figure: number): string => String(Number.isInteger(figure) ? figure : Number(figure.toPrecision(3)));
  const measured = `${name.padEnd(68)} ${round(value).padStart(7)} ${unit}`;
  if (!target) return measured;
  const [met, bound] =
    'atMost' in target
      ? [value <= target.atMost, `at most ${round(target.atMost)}`]
      : [value >= target.atLeast, `at least ${round(target.atLeast)}`];
  if (!met) process.exitCode = 1;
  return `${measured.padEnd(90)} ${met ? 'met' : 'MISSED'}: ${bound}`;
}

const chosen = values.only?.split(',') ?? Object.keys(PARTS);
if (chosen.some((part) => !Object.hasOwn(PARTS, part))) {
  console.error(`--only takes some of: ${Object.keys(PARTS).join(',')}`);
  process.exit(2);
}

build();
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
const folder = mkdtempSync(join(tmpdir(), 'cperia-bench-'));
try {
  for (const part of chosen) {
    console.log(`\n${part}`);
    for (const figure of await PARTS[part](folder)) console.log(row(figure));
  }
} finally {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
