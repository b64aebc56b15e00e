import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { CLI } from '../support/cperia';
import { put } from '../support/disk';
import { scratchFolder } from '../support/scratch';

const isWine = process.platform !== 'win32';
const NODE = isWine ? ['wine', process.env.CPERIA_WINDOWS_NODE] : [process.execPath];

/** A path as the Windows program sees it. */
export const windowsPath = (path) => (isWine ? `Z:${path.replaceAll('/', '\\')}` : path);

export const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 25 });

/** Starts Windows Node. Its input and output are files, because under wine it cannot use a pipe. */
function startNode(args, input = '') {
  const folder = scratchFolder();
  const [from, to] = [put(join(folder, 'in.txt'), input), join(folder, 'out.txt')];
  const [stdin, stdout] = [openSync(from, 'r'), openSync(to, 'a')];
  const child = spawn(NODE[0], [...NODE.slice(1), ...args], { stdio: [stdin, stdout, stdout] });
  [stdin, stdout].forEach((file) => closeSync(file));
  onTestFinished(() => void child.kill());
  const output = () => readFileSync(to, 'utf8');
  return { output, ended: once(child, 'exit').then(([status]) => ({ status, output: output() })) };
}

export const node = (...args) => startNode(args).ended;

export const cperia = (args, lines = []) => startNode([windowsPath(CLI), ...args], lines.join('\r\n')).ended;

/** The last object that `cperia play --json` prints for these lines. */
export async function lastReply(game, data, ...lines) {
  const { output } = await cperia(['play', game, '--json', '--data', windowsPath(data)], lines);
  return JSON.parse(output.trimEnd().split('\n').at(-1));
}

/** Plays as a person does at a terminal, where there is an autosave. */
export function playAtTerminal(game, data) {
  const keys = scratchFolder();
  const driver = windowsPath(join(import.meta.dirname, 'keyboard.cjs'));
  const { output, ended } = startNode(
    ['-r', driver, windowsPath(CLI), 'play', game, '--data', windowsPath(data)],
    windowsPath(keys),
  );
  let count = 0;
  const replies = () => output().split('[answered]').length - 1;
  return {
    output,
    opened: until(() => expect(replies()).toBe(1)),
    async type(...lines) {
      for (const line of lines) {
        put(join(keys, `${++count}`), `${line}\n`);
        await (line === 'exit' ? ended : until(() => expect(replies()).toBe(count + 1)));
      }
    },
  };
}

/**
 * Has another Windows program open a file: as a reader does, which stops a rename, or `exclusively`, which stops
 * everything. With `ms`, it lets go by itself that long after a temporary file appears beside it.
 */
export async function hold(path, { exclusively = false, ms = undefined } = {}) {
  const signal = join(scratchFolder(), 'release');
  const script = `const fs = require('fs'), [, , path, signal, ms] = process.argv;
    fs.openSync(path, ${exclusively ? '0x10000000' : "'r'"});
    console.log('holding');
    setInterval(() => {
      if (fs.existsSync(signal)) process.exit();
      if (ms && fs.readdirSync(path + '/..').some((name) => name.endsWith('.tmp'))) setTimeout(process.exit, Number(ms));
    }, 10);`;
  const holder = put(join(scratchFolder(), 'hold.cjs'), script);
  const { output, ended } = startNode([holder, path, signal].map(windowsPath).concat(ms ? `${ms}` : []));
  await until(() => expect(output()).toBe('holding\n'));
  const release = async () => {
    put(signal, '');
    await ended;
  };
  onTestFinished(release);
  return release;
}
